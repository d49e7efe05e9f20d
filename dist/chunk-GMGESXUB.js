// src/lib/url.ts
var isHttpUrl = (text) => /^https?:\/\//i.test(text);

export {
  isHttpUrl
};
