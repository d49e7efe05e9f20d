// src/lib/memoize.ts
function memoize(make) {
  const made = /* @__PURE__ */ new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}
function memoizeRecent(make, room) {
  const made = /* @__PURE__ */ new Map();
  let held = 0;
  return (text) => {
    if (made.has(text)) return made.get(text);
    held += text.length;
    if (held > room) {
      made.clear();
      held = text.length;
    }
    return made.set(text, make(text)).get(text);
  };
}

export {
  memoize,
  memoizeRecent
};
