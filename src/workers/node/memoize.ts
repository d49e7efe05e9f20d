export function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>()
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key) as T
}
