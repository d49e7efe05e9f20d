// The package has no types. These are the quantile functions that we call.
declare module 'jstat' {
  const jStat: {
    beta: { inv(chance: number, alpha: number, beta: number): number }
    normal: { inv(chance: number, mean: number, deviation: number): number }
    studentt: { inv(chance: number, degreesOfFreedom: number): number }
  }
  export default jStat
}
