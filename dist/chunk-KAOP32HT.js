import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";

// src/workers/locate.ts
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

// src/workers/scripts.ts
var SCRIPT_EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
var NODE_MEGABYTES = 300;

// src/workers/locate.ts
var ENDINGS = {
  python: [".py", "/__init__.py"],
  node: SCRIPT_EXTENSIONS.flatMap((extension) => [extension, `/index${extension}`])
};
function locateFunction(root, { name: dotted, searchPath, place, instance }) {
  const module = dotted.slice(0, dotted.lastIndexOf("."));
  const address = { module, name: dotted.slice(module.length + 1), searchPath };
  if (instance?.source) return { language: "python", address: { ...address, source: instance.source }, place };
  for (const folder of searchPath) {
    const stem = join(folder, ...module.split("."));
    const [python, node] = [ENDINGS.python, ENDINGS.node].map(
      (endings) => endings.map((ending) => stem + ending).find(existsSync)
    );
    if (python && node && !instance) {
      throw InputError.of(
        `"${dotted}" could be in ${root.show(python)} or in ${root.show(node)}. Rename one.`,
        place
      );
    }
    const file = python ?? node;
    if (!file) continue;
    if (python && /[\\/]/.test(module)) {
      const meant = dotted.replace(/^\.[\\/]/, "").replaceAll(/[\\/]/g, ".");
      throw InputError.of(`"${dotted}" is a path. Python names a module with dots: "${meant}".`, place);
    }
    return {
      language: python ? "python" : "node",
      address: { ...address, root: folder, file: realpathSync(file) },
      place: { file: root.show(file), line: lineOfDefinition(file, address.name) }
    };
  }
  if (module.startsWith("agent.")) {
    const inAgent = locateFunction(root, { name: dotted.slice("agent.".length), searchPath, place });
    if (inAgent.address.file) return inAgent;
  }
  const isPackage = foldersUpFrom(root.path).some(
    (folder) => existsSync(join(folder, "node_modules", module))
  );
  return { language: isPackage ? "node" : "python", address, place };
}
function lineOfDefinition(file, name) {
  const defined = (line) => /\b(?:def|function|const|let|var)\s+([\w$]+)/.exec(line)?.[1];
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.findIndex((line) => defined(line) === name) + 1 || void 0;
}

export {
  SCRIPT_EXTENSIONS,
  NODE_MEGABYTES,
  locateFunction
};
