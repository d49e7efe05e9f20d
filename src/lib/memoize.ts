export function memoize<Value, Key = string>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>()
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as Value
}

/** The same for texts, of which it forgets all once they hold more than `room` characters. */
export function memoizeRecent<Value>(make: (text: string) => Value, room: number): (text: string) => Value {
  const made = new Map<string, Value>()
  let held = 0
  return (text) => {
    if (made.has(text)) return made.get(text)!
    held += text.length
    if (held > room) {
      made.clear()
      held = text.length
    }
    return made.set(text, make(text)).get(text)!
  }
}
