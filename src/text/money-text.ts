/** To the cent, or to two digits where a cent would hide the amount. */
export const formatDollars = (dollars: number): string =>
  dollars.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    ...(dollars > 0 && dollars < 0.1 && { maximumSignificantDigits: 2 }),
  })
