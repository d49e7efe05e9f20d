import {
  readText
} from "./chunk-YGFORSRB.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  collectProblems
} from "./chunk-I4S5G36R.js";

// src/formats/env-file.ts
import { statSync } from "node:fs";
import { join } from "node:path";
var BINDING = new RegExp(
  String.raw`^[ \t]*(?:export[ \t]+)?(?:'(?<quotedName>[^'\n]+)'|(?<name>[^=#\s]+))[ \t]*=` + String.raw`(?:[ \t]*(?<quote>['"])(?<quoted>(?:\\[^]|(?!\k<quote>)[^\\])*)\k<quote>[ \t]*(?:#.*)?$|(?![ \t]*['"])(?<bare>.*))`,
  "gm"
);
var CONTROLS = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
function valueOf({ quote, quoted = "", bare = "" }) {
  if (!quote) return bare.replace(/(?<!\s)\s+#.*/, "").trim();
  const escapes = quote === '"' ? /\\([\\'"abfnrtv])/g : /\\([\\'])/g;
  return quoted.replaceAll(escapes, (_, letter) => CONTROLS[letter] ?? letter);
}
function parseEnvFile(text, env) {
  const variables = /* @__PURE__ */ new Map();
  for (const { groups = {} } of text.replaceAll(/\r\n?/g, "\n").matchAll(BINDING)) {
    const value = valueOf(groups).replaceAll(
      /\$\{([^}:]*)(?::-([^}]*))?\}/g,
      (_, used, fallback) => variables.get(used) ?? env[used] ?? fallback ?? ""
    );
    variables.set(groups.quotedName ?? groups.name ?? "", value);
  }
  return Object.fromEntries(variables);
}
function readEnvFile(root, folder, env) {
  const candidates = foldersUpFrom(root.resolve(folder)).map((one) => join(one, ".env"));
  const file = candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return file ? parseEnvFile(readText(root, file), env) : {};
}
var readEnvironment = (root, folder, env = process.env) => /^(1|true)$/i.test(env.ADK_DISABLE_LOAD_DOTENV ?? "") ? env : { ...readEnvFile(root, folder, env), ...env };
function withKeyFile(root, variables) {
  const file = variables.GOOGLE_APPLICATION_CREDENTIALS?.trim();
  const text = file && collectProblems([], () => readText(root, file));
  return text ? { ...variables, GOOGLE_KEY_FILE_CREDENTIALS: text } : variables;
}
function withAbsoluteFiles(root, env) {
  const files = ["GOOGLE_APPLICATION_CREDENTIALS", "SSL_CERT_FILE"].flatMap((name) => {
    const file = env[name]?.trim();
    return file ? [[name, root.resolve(file)]] : [];
  });
  return { ...env, ...Object.fromEntries(files) };
}

export {
  parseEnvFile,
  readEnvFile,
  readEnvironment,
  withKeyFile,
  withAbsoluteFiles
};
