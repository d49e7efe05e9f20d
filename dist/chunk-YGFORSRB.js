import {
  InputError
} from "./chunk-I4S5G36R.js";
import {
  messageOf
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/formats/binary-file.ts
import { closeSync, openSync, readSync } from "node:fs";
var SQLITE = "SQLite format 3\0";
var KINDS = [
  [SQLITE, 'an SQLite database, not text. "adk-gate capture --from" turns its sessions into cases.'],
  [
    "7\x7F",
    "the write-ahead log of an SQLite database, not text. Name the database, which lies beside it."
  ],
  ["PK", "a zip archive or an office document, not text. Unpack it, or export it as text."],
  ["\x8B", "a gzip archive, not text. Unpack it."],
  ["%PDF-", "a PDF document, not text. Name a text file."],
  ["\x89PNG", "a PNG image, not text. Name a text file."],
  ["\xFF\xD8\xFF", "a JPEG image, not text. Name a text file."],
  ["\0GITCRYPT", "encrypted by git-crypt. Unlock the repository."]
];
function whyNotText(bytes) {
  const start = bytes.toString("latin1", 0, 1024);
  const [, what] = KINDS.find(([signature]) => start.startsWith(signature)) ?? [];
  if (what) return `This is ${what}`;
  if (!start.includes("\0")) return void 0;
  return /^(?:(?:[^\0]\0){2}|(?:\0[^\0]){2})/.test(start) ? "The file has null bytes, as UTF-16 does. Save it with the encoding UTF-8." : "This file holds binary data, not text. Name a text file.";
}
function isSqlite(path) {
  const start = Buffer.alloc(SQLITE.length);
  try {
    var _stack = [];
    try {
      const descriptor = openSync(path, "r");
      const _2 = __using(_stack, { [Symbol.dispose]: () => closeSync(descriptor) });
      readSync(descriptor, start);
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  } catch {
    return false;
  }
  return start.toString("latin1") === SQLITE;
}

// src/formats/text-file.ts
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync
} from "node:fs";
import { dirname } from "node:path";
import { getBOMEncoding } from "./vendor/exodus-bytes-encoding-lite.js";
var MAX_MEGABYTES = 64;
function readText(root, path, maxMegabytes = MAX_MEGABYTES) {
  const place = { file: root.show(path) };
  const bytes = readBytes(root, path, maxMegabytes);
  const encoding = getBOMEncoding(bytes);
  const binary = !encoding && whyNotText(bytes);
  if (binary) throw InputError.of(binary, { ...place, line: 1 });
  try {
    return new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw InputError.of("This file is not in UTF-8. Save it again with the encoding UTF-8.", place);
  }
}
function writeText(root, given, text) {
  const path = root.resolve(given);
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    if (exists) accessSync(target, constants.W_OK);
    const hasMark = exists && getBOMEncoding(readFileSync(target)) === "utf-8";
    writeFileSync(draft, hasMark ? `\uFEFF${text}` : text);
    if (exists) chmodSync(draft, statSync(target).mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    const message = `This file cannot be written (${messageOf(error)}). Make room or allow writing there.`;
    throw InputError.of(message, { file: root.show(path) });
  }
}
function statFile(root, path) {
  const place = { file: root.show(path) };
  const stats = existsSync(root.resolve(path)) && statSync(root.resolve(path));
  if (!stats)
    throw InputError.of(`There is no such file. Paths start from the working directory, ${root.path}.`, place);
  if (stats.isDirectory()) throw InputError.of("This is a folder. Name a file in it.", place);
  return stats;
}
function readBytes(root, given, maxMegabytes) {
  const path = root.resolve(given);
  root.onRead?.(path);
  const refuse = (message) => InputError.of(message, { file: root.show(path) });
  if (statFile(root, path).size > maxMegabytes * 2 ** 20) {
    throw refuse(`This file is larger than the limit of ${maxMegabytes} MiB. Split it into several.`);
  }
  try {
    return readFileSync(path);
  } catch (error) {
    throw refuse(`This file cannot be read (${messageOf(error)}). Check its permissions.`);
  }
}

export {
  isSqlite,
  readText,
  writeText,
  statFile
};
