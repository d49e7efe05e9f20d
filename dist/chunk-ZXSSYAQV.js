// src/lib/digest.ts
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
var digestOf = (text) => createHash("sha256").update(text).digest("hex");
var shortDigestOf = (text) => digestOf(text).slice(0, 16);
async function digestOfFile(path) {
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(path)) hash.update(bytes);
  return hash.digest("hex");
}

export {
  digestOf,
  shortDigestOf,
  digestOfFile
};
