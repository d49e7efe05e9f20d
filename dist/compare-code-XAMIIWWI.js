import {
  isName,
  outsideBrackets,
  pythonLines,
  stringIn,
  withoutLayout
} from "./chunk-ETEZGUM6.js";
import {
  conditionOf,
  isInstalled,
  manifestAbove,
  resolver
} from "./chunk-BG4IC5FG.js";
import {
  isEvalSet
} from "./chunk-A7SRRP36.js";
import {
  together
} from "./chunk-DU7AHFUZ.js";
import {
  locateFunction
} from "./chunk-KAOP32HT.js";
import "./chunk-YZUMRROZ.js";
import {
  canBlock
} from "./chunk-U5PCJQ3F.js";
import {
  CONFIG_NAMES
} from "./chunk-37LRIESM.js";
import {
  expand
} from "./chunk-NVH6INNC.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import {
  exportOf
} from "./chunk-LNLC6BHV.js";
import {
  canonicalText,
  changesBetween,
  distinct,
  fromTo,
  groupBy
} from "./chunk-5235OBWG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import {
  foldersUpFrom,
  isWithin
} from "./chunk-LV3CQKP4.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  isObject,
  listSome,
  parseJson
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/review/weakening/code/compare-code.ts
import { dirname as dirname5, join as join4, relative as relative2 } from "node:path";

// src/review/weakening/code/data-files.ts
import { basename, dirname, join } from "node:path";

// src/review/weakening/code/modules.ts
import { extname } from "node:path";
var LONGEST_PATH = 32;
var isSource = (file) => /\.(py|[cm]?[jt]sx?)$/.test(file);
var isEffect = ({ meaning, defines, imports }) => meaning !== "" && defines.length === 0 || imports.some(({ isForEffect }) => isForEffect);
function meaningOfData(file, content) {
  try {
    if (extname(file) === ".json") return canonicalText(parseJson(content.toString()), true);
  } catch {
  }
  return digestOf(content.toString("latin1").replaceAll("\r\n", "\n"));
}
var NO_CODE = {
  line: 1,
  source: "",
  defines: [],
  imports: [],
  sharesImports: false,
  mentions: [],
  alters: [],
  evaluates: [],
  writes: [],
  strings: []
};
var Modules = class {
  version;
  /** A file of data is one statement. */
  statementsOf = memoize(async (file) => {
    const content = await this.version.read(file);
    if (!content) return void 0;
    if (!isSource(file)) return [{ ...NO_CODE, file, meaning: meaningOfData(file, content) }];
    return this.version.language.parse(content.toString(), file).map((one) => ({ ...one, file }));
  });
  constructor(version) {
    this.version = version;
  }
  /** A file and all that importing it may load. */
  async loadedWith(entry) {
    const files = /* @__PURE__ */ new Set([entry]);
    for (const from of files) {
      for (const { module, path } of (await this.statementsOf(from))?.flatMap(({ imports }) => imports) ?? [])
        for (const { file } of module ? await this.version.language.resolve(module, path, from) : [])
          files.add(file);
    }
    return [...files];
  }
  /** What a name means at the top of a file. Scopes are not told apart, so this may be more than it does mean. */
  async lookUp(file, path, seen = /* @__PURE__ */ new Set()) {
    const key = [file, ...path].join("\0");
    if (seen.has(key) || path.length > LONGEST_PATH) return [];
    seen.add(key);
    const [name, ...rest] = path;
    const found = [];
    for (const statement of await this.statementsOf(file) ?? []) {
      const imports = statement.sharesImports ? statement.imports.filter(({ local }) => local && (!name || local === name || local === "*")) : [];
      if (statement.meaning && (!name || statement.defines.includes(name) || imports.length > 0))
        found.push(statement);
      for (const one of imports)
        found.push(...await this.#follow(file, one, one.local === "*" ? path : rest, seen));
    }
    return found;
  }
  /** What a name means inside a statement, which may have imports of its own. */
  async referentsOf(statement, path) {
    const found = await this.lookUp(statement.file, path);
    for (const one of statement.imports.filter(({ local }) => local === path[0]))
      found.push(...await this.#follow(statement.file, one, path.slice(1)));
    return found;
  }
  /** What a statement takes from modules that it imports where it stands. */
  async unnamedIn({ file, imports }) {
    const found = [];
    for (const one of imports.filter(({ local }) => local === void 0))
      found.push(...await this.#follow(file, one, []));
    return found;
  }
  async #follow(from, { module, path, isForEffect }, rest, seen) {
    if (!module) return this.lookUp(from, [...path, ...rest], seen);
    const way = await this.version.language.resolve(module, [...path, ...rest], from);
    const last = way.at(-1);
    const statements = last && await this.statementsOf(last.file);
    if (!statements) return [[module, ...path].join(".")];
    const found = [];
    for (const step of isForEffect ? [] : way) found.push(...await this.lookUp(step.file, step.path, seen));
    return found.length > 0 ? found : statements.filter((one) => isEffect(one) || one.defines.includes("__getattr__"));
  }
};

// src/review/weakening/code/data-files.ts
var MAY_READ = /open|read|load|glob|parse|Path|URL/i;
var READING = /\b(open|read_text|read_bytes|read_csv|readFile|readFileSync)\(/g;
var readingsIn = (statements) => statements.flatMap(({ source }) => source.match(READING) ?? []).length;
var patternOf = (text) => text.replace(/^\{[^{}]*\}\//, "").replaceAll(/\{[^{}]*\}|%s|^(?=\.\w+$)/g, "*");
var isPattern = (text) => /\.\w+$/.test(text) && (text.includes("*") || patternOf(text) !== text);
function entriesAt(folder, path, { list }) {
  return path.split("/").reduce(
    (folders, part) => {
      if (["", ".", ".."].includes(part)) return folders.map((one) => join(one, part));
      const pieces = part.split(/\*+/).map((piece) => piece.replaceAll(/[^\w\s]/g, "\\$&"));
      const pattern = new RegExp(`^${pieces.join(".*")}$`);
      return folders.flatMap(
        (one) => list(one).filter((name) => pattern.test(name)).map((name) => join(one, name))
      );
    },
    [folder]
  );
}
var namesFile = (text) => /^[\w./-]+$/.test(text);
var isData = (file) => !isEvalSet(file) && !CONFIG_NAMES.includes(basename(file));
function dataFilesOf(statements, version) {
  const mayRead = statements.some(({ source }) => MAY_READ.test(source));
  const texts = [...new Set(statements.flatMap(({ strings }) => strings))].filter(
    (text) => /^[^\0\n]{1,200}$/.test(text) && /\w/.test(text) && (mayRead || namesFile(text))
  );
  const literal = texts.filter((text) => !text.includes("*"));
  const isFolder = (path) => version.list(path).length > 0;
  const within = (folders, paths) => [
    ...new Set(folders.flatMap((folder) => paths.flatMap((path) => entriesAt(folder, path, version))))
  ];
  const beside = [...new Set(statements.map(({ file }) => dirname(file)))];
  const near = [...beside, ...beside.map((folder) => dirname(folder)), version.folder];
  const once = within(near, literal).filter(isFolder);
  const named = [...once, ...within(once, literal).filter(isFolder)];
  return texts.flatMap((text) => {
    const places = patternOf(text).startsWith("*") ? named.length > 0 ? named : beside : [...near, ...named];
    const found = [
      ...literal.includes(text) ? within([...near, ...named], [text]) : [],
      ...isPattern(text) ? within(places, [patternOf(text)]).filter((file) => !isSource(file)) : []
    ];
    const files = [...new Set(found)].filter((path) => !isFolder(path) && isData(path));
    return files.length > 0 ? { text, files } : [];
  });
}

// src/review/weakening/code/dependencies.ts
var isAgent = ({ defines }) => defines.some((name) => /^root(_a|A)gent$/.test(name));
var inRepository = (referents) => referents.filter((one) => typeof one !== "string");
async function referentsOfAll(modules, statement, paths) {
  const found = await Promise.all(paths.map((path) => modules.referentsOf(statement, path)));
  return inRepository(found.flat()).filter((one) => !isAgent(one));
}
async function reachedFrom(modules, statement, paths, leadsOn = () => true) {
  const reached = new Set(await referentsOfAll(modules, statement, paths));
  for (const one of reached)
    for (const next of await referentsOfAll(modules, one, leadsOn(one) ? one.mentions : [])) reached.add(next);
  return [...reached];
}
async function alteredBy(modules, statement) {
  const called = await reachedFrom(modules, statement, statement.evaluates);
  const written = await Promise.all(called.map((one) => referentsOfAll(modules, one, one.writes)));
  const leadsOn = ({ isFunction: isFunction2 }) => !isFunction2 || !isEffect(statement);
  return [...await reachedFrom(modules, statement, statement.alters, leadsOn), ...written.flat()];
}
async function withData(modules, code, named) {
  const paths = named.map(({ text }) => text).filter((text) => /[./]/.test(text));
  const withoutPaths = (statement) => ({
    ...statement,
    meaning: paths.reduce(
      (meaning, path) => meaning.replaceAll(JSON.stringify(path), "a path"),
      statement.meaning
    )
  });
  const data = await Promise.all(named.flatMap(({ files }) => files).map(modules.statementsOf));
  return [...code.map(withoutPaths), ...data.flatMap((one) => one ?? [])];
}
async function dependenciesOf(modules, { file, path }, packages) {
  const used = /* @__PURE__ */ new Map();
  const wiring = [];
  async function use(referents, { withAgent }) {
    const taken = [...new Set(referents)].filter(
      (one) => typeof one === "string" || withAgent || !isAgent(one)
    );
    const fresh = inRepository(taken).filter((one) => !used.has(one));
    for (const statement of fresh) used.set(statement, used.size);
    wiring.push(taken.map((one) => typeof one === "string" ? one : used.get(one)));
    for (const statement of fresh) {
      for (const name of statement.mentions)
        await use(await modules.referentsOf(statement, name), { withAgent });
      await use(await modules.unnamedIn(statement), { withAgent });
    }
  }
  const entry = await modules.lookUp(file, path);
  await use(entry.length > 0 ? entry : await modules.lookUp(file, []), { withAgent: true });
  const files = new Set((await Promise.all([file, ...packages].map((one) => modules.loadedWith(one)))).flat());
  const loaded = (await Promise.all([...files].map(modules.statementsOf))).flatMap((all) => all ?? []);
  const targetsOf = memoize((statement) => alteredBy(modules, statement));
  async function bearsOnUsed(statement) {
    if ((await targetsOf(statement)).some((one) => used.has(one))) return true;
    if (statement.file !== file || statement.isFunction) return false;
    const mentioned = await referentsOfAll(modules, statement, statement.mentions);
    return isEffect(statement) || mentioned.some((one) => used.has(one) && !one.isFunction);
  }
  for (let known = 0; known < used.size; ) {
    known = used.size;
    for (const statement of loaded)
      if (!used.has(statement) && !isAgent(statement) && await bearsOnUsed(statement))
        await use([statement], { withAgent: false });
  }
  const code = [...used.keys()];
  const named = dataFilesOf(code, modules.version);
  const statements = await withData(modules, code, named);
  return {
    statements,
    readsUnknownFiles: readingsIn(code) > named.length,
    digest: digestOf(JSON.stringify([wiring, statements.map(({ meaning }) => meaning)]))
  };
}

// src/review/weakening/code/describe-edit.ts
var MOST_NAMED = 3;
var nameOf = ({ defines, line }) => defines[0] ?? `line ${line}`;
var missingFrom = (others, statements) => statements.filter(({ meaning }) => meaning && !others.some((other) => other.meaning === meaning));
var finding = (message, place) => ({
  kind: "edited metric code",
  message,
  place,
  cases: []
});
var inOneLine = ({ source }) => source.replaceAll(/\s+/g, " ");
function describeEdit({ was, is }, before, after) {
  if (!before || !after) {
    const [old, now] = [before, after].map((statements) => statements?.[0]?.file ?? "outside the repository");
    return [finding(`${was.name} (${old}) gave way to ${is.name} (${now}).`, is.place)];
  }
  const [lost, gained] = [missingFrom(after, before), missingFrom(before, after)];
  if (gained.length === 0) {
    const how = lost[0] ? `no longer runs ${listSome(
      lost.map((one) => `${nameOf(one)} of ${one.file}`),
      MOST_NAMED
    )}` : "takes a name from another import";
    return [finding(`${is.name} ${how}.`, after[0] ? { file: after[0].file, line: after[0].line } : is.place)];
  }
  return groupBy(gained, ({ file }) => file).map((edited) => {
    const [first] = edited;
    const { file, line } = first;
    if (!isSource(file)) return finding(`${is.name} reads ${file}, which changed.`, { file });
    const former = edited.length === 1 && lost.find((one) => nameOf(one) === nameOf(first));
    const how = former ? ` ${fromTo(inOneLine(former), inOneLine(first))}` : "";
    return finding(
      `The code of ${is.name} changed: ${listSome(edited.map(nameOf), MOST_NAMED)} in ${file}${former ? " went" : ""}${how}.`,
      { file, line }
    );
  });
}

// src/review/weakening/code/languages.ts
import { existsSync } from "node:fs";
import { dirname as dirname2, join as join2, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// src/review/weakening/code/statement.ts
var MUTATORS = /^(push|pop|popitem|shift|unshift|splice|append|extend|insert|remove|discard|add|set|delete|clear|update|setdefault|fill)$/;
var SETTERS = /^(setattr|delattr|patch|Object\.(assign|definePropert\w+))$/;
var alteredAmong = (evaluated) => evaluated.some((path) => SETTERS.test(path.join("."))) ? evaluated : evaluated.filter((path) => path.length > 1 && MUTATORS.test(path.at(-1)));

// src/review/weakening/code/python-statements.ts
var CONTINUES = ["else", "elif", "except", "finally"];
var IMPORTERS = ["import_module", "__import__", "spec_from_file_location", "run_path"];
var NEVER_RUNS = /^if (__name__ == "__main__"|(typing \. )?TYPE_CHECKING) :$/;
function splitImports(tokens) {
  const at = tokens.indexOf("import");
  if (at < 0) return { imports: [], rest: tokens };
  const from = tokens.indexOf("from");
  const items = tokens.slice(at + 1).filter((token) => token !== "(" && token !== ")").join(" ").split(",");
  const imports = items.filter((item) => item.trim()).map((item) => {
    const [name = "", alias] = item.split(" as ").map((part) => part.replaceAll(" ", ""));
    const [top = "", ...below] = name.split(".");
    if (from >= 0)
      return {
        local: alias ?? name,
        module: tokens.slice(from + 1, at).join(""),
        path: name === "*" ? [] : [name]
      };
    return { local: alias ?? top, module: top, path: alias ? below : [] };
  });
  const loaded = from >= 0 ? [] : items.filter((item) => item.includes(".")).map((item) => ({ local: "", module: item.split(" as ")[0].replaceAll(" ", ""), path: [] }));
  return { imports: [...imports, ...loaded], rest: tokens.slice(0, from < 0 ? at : from) };
}
function mentionsIn(tokens) {
  const outside = new Set(outsideBrackets(tokens));
  return tokens.flatMap((token, index) => {
    const string = stringIn(token);
    if (string && /[ft]/.test(string.prefix)) {
      const fields = string.text.slice(string.text.indexOf("{") + 1, string.text.lastIndexOf("}") + 1);
      return (fields.match(/[\p{ID_Continue}.]+/gu) ?? []).map((name) => name.split("."));
    }
    const isKeywordArgument = tokens[index + 1] === "=" && !outside.has(index) && tokens[index - 1] !== ":";
    if (!isName(token) || [".", "def", "class"].includes(tokens[index - 1] ?? "") || isKeywordArgument)
      return [];
    const path = [token];
    for (let at = index + 1; tokens[at] === "." && isName(tokens[at + 1]); at += 2) path.push(tokens[at + 1]);
    return [path];
  });
}
function definedBy(tokens) {
  const [keyword, name = ""] = tokens[0] === "async" ? tokens.slice(1) : tokens;
  if (keyword === "def" || keyword === "class") return [name];
  const outside = outsideBrackets(tokens);
  const end = outside.findLast((index) => tokens[index] === "=");
  if (end === void 0) return [];
  const targets = tokens.slice(
    0,
    tokens[1] === ":" && !["else", "try", "except", "finally"].includes(keyword) ? 1 : end
  );
  return targets.every((token) => isName(token) || ",=*".includes(token)) ? targets.filter(isName) : [];
}
function writtenBy(tokens) {
  if (tokens[0] === "global") return mentionsIn(tokens.slice(1));
  const assigns = outsideBrackets(tokens).some((index) => /^(?![=!<>]=$).*=$/.test(tokens[index]));
  return assigns && [".", "["].includes(tokens[1] ?? "") ? mentionsIn(tokens).slice(0, 1) : [];
}
var boundIn = (tokens) => [
  ...definedBy(tokens),
  ...definedBy(
    tokens.slice((outsideBrackets(tokens).find((index) => tokens[index] === ":") ?? tokens.length) + 1)
  ),
  ...tokens.filter(
    (token, index) => isName(token) && (["for", "as"].includes(tokens[index - 1] ?? "") || tokens[index + 1] === ":=")
  )
];
var alteredBy2 = (tokens) => definedBy(tokens).length > 0 || tokens.at(-1) === ":" ? alteredAmong(mentionsIn(tokens)) : mentionsIn(tokens);
function readStatement(all, source) {
  const lines = all.map(({ depth, tokens: tokens2 }) => ({ depth, ...splitImports(tokens2) }));
  const tokens = lines.flatMap(({ rest }) => rest);
  const decorators = lines.filter(({ depth, rest }) => depth === 0 && rest[0] === "@");
  const head = lines[decorators.length]?.rest ?? [];
  const isDefinition = head.slice(0, 2).some((token) => token === "def" || token === "class");
  const own = definedBy(head);
  const handles = head[0] === "with" ? head.filter((_, index) => head[index - 1] === "as") : [];
  const mentions = lines.flatMap(({ rest }) => mentionsIn(rest)).filter(([name]) => !handles.includes(name));
  const loading = tokens.flatMap((token, index) => {
    if (!IMPORTERS.includes(token) || tokens[index + 1] !== "(") return [];
    const string = token === "import_module" && tokens[index + 3] === ")" ? stringIn(tokens[index + 2]) : void 0;
    return { module: string?.prefix === "" ? string.text : void 0, path: [] };
  });
  const isBlockOfImports = lines.every(({ rest }) => rest.length === 0);
  return {
    line: source.slice(0, all[0].start).split("\n").length,
    source: source.slice(all[0].start, all.at(-1).end),
    meaning: isBlockOfImports ? "" : lines.map(({ depth, rest }) => `${depth} ${withoutLayout(rest).join(" ")}`).join("\n"),
    defines: own.length > 0 ? own : lines.flatMap(({ rest }) => boundIn(rest)),
    imports: [...lines.flatMap(({ imports }) => imports), ...loading.filter(({ module }) => module)],
    isFunction: head.slice(0, 2).includes("def"),
    sharesImports: !isDefinition,
    // An empty path stands for the whole module.
    mentions: tokens.includes("globals") ? [...mentions, []] : mentions,
    alters: isDefinition ? decorators.flatMap(({ rest }) => mentionsIn(rest)) : lines.flatMap(({ rest }) => alteredBy2(rest)),
    evaluates: isDefinition ? [] : mentions,
    writes: [...alteredAmong(mentions), ...lines.flatMap(({ rest }) => writtenBy(rest))],
    strings: tokens.flatMap((token) => stringIn(token)?.text ?? []),
    importsByComputedName: loading.some(({ module }) => !module)
  };
}
function pythonStatements(written) {
  const source = written.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n");
  const isDocstring = ({ tokens }) => tokens.length === 1 && /^[ru]?$/.test(stringIn(tokens[0])?.prefix ?? "none") && !source.includes("__doc__");
  const groups = [];
  for (const line of pythonLines(source).filter((one) => !isDocstring(one))) {
    const last = groups.at(-1);
    const isDecorated = last?.at(-1)?.tokens[0] === "@";
    if (last && (line.depth > 0 || isDecorated || CONTINUES.includes(line.tokens[0]))) last.push(line);
    else groups.push([line]);
  }
  const neverRuns = ([first, ...rest]) => NEVER_RUNS.test(withoutLayout(first.tokens).join(" ")) && rest.every(({ depth }) => depth > 0);
  return groups.filter((lines) => !neverRuns(lines)).map((lines) => readStatement(lines, source));
}

// src/review/weakening/code/script-statements.ts
import ts from "./vendor/typescript-6.js";
var { SyntaxKind } = ts;
var TYPE_SLOTS = ["type", "typeParameters", "typeArguments"];
function declaredImports(node) {
  const named = (elements, module2) => elements.filter(({ isTypeOnly }) => !isTypeOnly).map(({ name, propertyName = name }) => ({ local: name.text, module: module2, path: [propertyName.text] }));
  if (ts.isImportEqualsDeclaration(node) && ts.isExternalModuleReference(node.moduleReference))
    return [
      { local: node.name.text, module: node.moduleReference.expression.text, path: [] }
    ];
  if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node)) return void 0;
  const module = node.moduleSpecifier?.text;
  const clause = ts.isImportDeclaration(node) ? node.importClause : node;
  if (!clause) return [{ module, path: [], isForEffect: true }];
  if (ts.isTypeOnlyImportOrExportDeclaration(clause) || "isTypeOnly" in clause && clause.isTypeOnly)
    return [];
  const [first, rest] = ts.isImportClause(clause) ? [clause.name, clause.namedBindings] : [void 0, clause.exportClause];
  const imports = first ? [{ local: first.text, module, path: ["default"] }] : [];
  if (!rest) return first ? imports : [{ local: "*", module, path: [] }];
  return [
    ...imports,
    ..."elements" in rest ? named(rest.elements, module) : [{ local: rest.name.text, module, path: [] }]
  ];
}
var isImportCall = (node) => ts.isCallExpression(node) && (node.expression.kind === SyntaxKind.ImportKeyword || node.expression.getText() === "require");
function attributesReadFrom(node) {
  const { parent } = node;
  if (ts.isAwaitExpression(parent) || ts.isParenthesizedExpression(parent)) return attributesReadFrom(parent);
  return ts.isPropertyAccessExpression(parent) ? [parent.name.text, ...attributesReadFrom(parent)] : [];
}
function takenFrom(call) {
  const holder = ts.isAwaitExpression(call.parent) ? call.parent.parent : call.parent;
  if (ts.isVariableDeclaration(holder) && ts.isObjectBindingPattern(holder.name)) {
    return holder.name.elements.map(
      ({ dotDotDotToken, name, propertyName = name }) => !dotDotDotToken && ts.isIdentifier(propertyName) ? [propertyName.text] : []
    );
  }
  const path = attributesReadFrom(call);
  return [path[0] === "then" ? [] : path];
}
function targetOf(node) {
  if (ts.isIdentifier(node)) return [[node.text, ...attributesReadFrom(node)]];
  return "expression" in node ? targetOf(node.expression) : [];
}
var boundBy = (name) => ts.isIdentifier(name) ? [name.text] : name.elements.flatMap((one) => "name" in one ? boundBy(one.name) : []);
function definedBy2(node) {
  if (ts.isVariableStatement(node))
    return node.declarationList.declarations.flatMap(({ name: name2 }) => boundBy(name2));
  if (ts.isExportAssignment(node)) return node.isExportEquals ? [] : ["default"];
  const { name, modifiers } = node;
  const isDefault = modifiers?.some(({ kind }) => kind === SyntaxKind.DefaultKeyword);
  return [...name ? [name.text] : [], ...isDefault ? ["default"] : []];
}
var isFunction = (node) => ts.isFunctionDeclaration(node) || ts.isVariableStatement(node) && node.declarationList.declarations.every(({ initializer }) => ts.isFunctionLike(initializer));
function readStatement2(top) {
  const declared = declaredImports(top);
  const read = {
    imports: declared ?? [],
    sharesImports: true,
    mentions: [],
    strings: []
  };
  if (declared) return { ...read, meaning: "", defines: [], alters: [], evaluates: [], writes: [] };
  const evaluated = [];
  const altered = [];
  const assigned = [];
  let importsByComputedName = false;
  function spell(node, slot, into) {
    if (ts.isParenthesizedExpression(node) || ts.isAssertionExpression(node) || ts.isSatisfiesExpression(node) || ts.isNonNullExpression(node))
      return spell(node.expression, slot, into);
    if (isImportCall(node)) {
      const [module] = node.arguments;
      if (module && ts.isStringLiteralLike(module)) {
        read.imports.push(...takenFrom(node).map((path) => ({ module: module.text, path })));
        return `${slot}:import`;
      }
      importsByComputedName = true;
    }
    if (ts.isStringLiteralLike(node)) read.strings.push(node.text);
    if (ts.isTemplateExpression(node))
      read.strings.push(
        [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text: text2 }) => text2).join("{}")
      );
    const isLabel = ["name", "propertyName"].includes(slot) && !ts.isShorthandPropertyAssignment(node.parent);
    if (ts.isIdentifier(node) && !isLabel)
      for (const list of [read.mentions, into]) list?.push([node.text, ...attributesReadFrom(node)]);
    const isAssignment = ts.isBinaryExpression(node) && node.operatorToken.kind >= SyntaxKind.FirstAssignment && node.operatorToken.kind <= SyntaxKind.LastAssignment;
    if (isAssignment) assigned.push(...targetOf(node.left));
    const inner = ts.isFunctionLike(node) ? void 0 : into && (ts.isDecorator(node) || isAssignment) ? altered : into;
    const parts = [];
    const add = (held) => {
      const key = Object.entries(node).find(([, value]) => value === held)[0];
      const children = TYPE_SLOTS.includes(key) ? [] : "kind" in held ? [held] : held;
      for (const child of children)
        if (child.kind !== SyntaxKind.ExportKeyword) parts.push(spell(child, key, inner));
    };
    ts.forEachChild(node, add, add);
    const { text, operator } = node;
    const flags = ts.isVariableDeclarationList(node) ? node.flags & ts.NodeFlags.BlockScoped : void 0;
    const kind = ts.isStringLiteralLike(node) || isLabel && ts.isIdentifier(node) ? SyntaxKind.StringLiteral : node.kind;
    return `${slot}:${JSON.stringify([kind, text, operator, flags])}(${parts.join()})`;
  }
  const meaning = spell(top, "", evaluated);
  const defines = definedBy2(top);
  const alters = defines.length > 0 ? [...altered, ...alteredAmong(evaluated)] : read.mentions;
  const writes = [...assigned, ...alteredAmong(read.mentions)];
  return { ...read, meaning, defines, alters, evaluates: evaluated, writes, importsByComputedName };
}
function scriptStatements(source, file) {
  const parsed = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  return parsed.statements.filter(
    (node) => !ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node) && !ts.isEmptyStatement(node)
  ).map((node) => ({
    line: parsed.getLineAndCharacterOfPosition(node.getStart()).line + 1,
    source: node.getText(),
    isFunction: isFunction(node),
    ...readStatement2(node)
  }));
}

// src/review/weakening/code/languages.ts
function scripts() {
  const resolverFor = memoize((from) => resolver(from, conditionOf(from)));
  return {
    parse: scriptStatements,
    async resolve(module, path, from) {
      const resolve = resolverFor(from);
      try {
        const file = fileURLToPath(resolve(module));
        return isInstalled(file) || module === "adk-gate" ? [] : [{ file, path }];
      } catch {
        return [];
      }
    }
  };
}
function walk(stem, path) {
  const below = path[0] && existsSync(stem) ? walk(join2(stem, path[0]), path.slice(1)) : [];
  const init = join2(stem, "__init__.py");
  if (existsSync(init)) return [{ file: init, path }, ...below];
  return existsSync(`${stem}.py`) ? [{ file: `${stem}.py`, path }] : below;
}
function python(searchPath, files, read) {
  const foldersWith = memoize((top) => {
    const holding = files.flatMap(
      (file) => foldersUpFrom(file).filter((path) => path.endsWith(sep + top) || path.endsWith(`${sep}${top}.py`))
    );
    return [...new Set(holding.map((path) => dirname2(path)))].filter(
      (folder) => !existsSync(join2(folder, "__init__.py"))
    );
  });
  return {
    parse: pythonStatements,
    async resolve(module, path, from) {
      const dots = /^\.*/.exec(module)[0].length;
      const names = [...module.slice(dots).split(".").filter(Boolean), ...path];
      if (dots > 0) return walk(foldersUpFrom(from)[dots] ?? from, names);
      const [top = "", ...rest] = names;
      const distance = (folder) => relative(from, folder).split(sep).length;
      const guessed = foldersWith(top).toSorted((a, b) => distance(a) - distance(b));
      const foundIn = (folders) => folders.map((folder) => walk(join2(folder, top), rest));
      const certain = foundIn([...new Set(searchPath)]).flat();
      if (certain.length > 0) return certain;
      for (const found of foundIn(guessed).filter(({ length }) => length > 0)) {
        const {
          file,
          path: [name = ""]
        } = found.at(-1);
        const source = (await read(file))?.toString() ?? "";
        if (source.includes(name) || source.includes("import *")) return found;
      }
      return [];
    }
  };
}

// src/review/weakening/code/unfollowed.ts
import { dirname as dirname3 } from "node:path";
var readsEnvironment = (statements) => statements.some(({ source }) => /\b(environ|getenv|process\.env)\b/.test(source));
async function computedImport({ root, base }, { file, line }) {
  const folder = dirname3(file);
  const near = [...expand(root, folder, ["**"]), ...base.goneFrom(folder)].filter(isSource);
  for (const other of near) {
    if (base.isUnchanged(other) || await base.isLeftOut(other)) continue;
    return {
      gaps: [
        `${file}:${line} imports a module by a computed name, and ${root.show(other)} has changed. Import it by a literal name.`
      ]
    };
  }
  return { notCompared: [`what ${file} imports by a computed name`] };
}
async function outsideRepository({ base }, file) {
  return await base.isInMovedSubmodule(file) ? {
    gaps: [`A custom metric uses ${file}, whose submodule is now at another commit. Review that change.`]
  } : { notCompared: [file] };
}
async function redirectedPackage({ root, base }, folder) {
  const file = root.show(`${folder}/package.json`);
  const written = await base.read(file);
  const [before, after] = [written && parseJson(written.toString().trim()), manifestAbove(root.resolve(file))];
  const entriesOf = (manifest) => isObject(manifest) ? { main: manifest.main, exports: manifest.exports } : {};
  const isRedirected = changesBetween(entriesOf(before), entriesOf(after)).some(
    (change) => written && (change.before !== void 0 || change.path.length === 1)
  );
  return {
    gaps: isRedirected ? [`A custom metric imports the package of ${file}, whose entry points changed. Review that file.`] : []
  };
}
async function beyondFollowing(sides, used) {
  const packageOf = ({ file }) => file.endsWith(".py") ? void 0 : manifestAbove(sides.root.resolve(file), "name");
  const imported = new Set(
    used.slice(1).flatMap((one) => packageOf(one) === packageOf(used[0]) ? [] : packageOf(one)?.folder ?? [])
  );
  return together(
    await Promise.all([
      ...used.filter((one) => one.importsByComputedName).map((one) => computedImport(sides, one)),
      ...[...imported].map((folder) => redirectedPackage(sides, folder))
    ])
  );
}

// src/review/weakening/code/versions.ts
import { existsSync as existsSync2, readdirSync, readFileSync, statSync } from "node:fs";
import { basename as basename2, dirname as dirname4, join as join3 } from "node:path";
var isManifest = (file) => /^(package|tsconfig.*)\.json$/.test(basename2(file));
function workingTree({ root, base }, leftOut) {
  return {
    root,
    pythonFiles: memoize(
      () => expand(root, base.checkout, ["**/*.py"]).map((file) => root.resolve(file))
    ),
    show: (file) => root.show(file),
    list: memoize((folder) => {
      const isFolder = isWithin(base.checkout, folder) && existsSync2(folder) && statSync(folder).isDirectory();
      return isFolder ? readdirSync(folder).sort() : [];
    }),
    read: memoize(async (file) => {
      if (!existsSync2(file) || !statSync(file).isFile()) return void 0;
      if (!await base.isLeftOut(file)) return readFileSync(file);
      leftOut.add(root.show(file));
      return void 0;
    })
  };
}
async function baseVersion({ root, base, copy }) {
  const files = base.filesUnder(base.checkout).map((file) => root.show(file));
  copy.outline(files.filter((file) => isSource(file) || file.endsWith(".json")));
  const manifests = files.filter(isManifest);
  for (const file of manifests) await copy.bring(file);
  for (const folder of /* @__PURE__ */ new Set([root.show(base.checkout), ...manifests.map((file) => dirname4(file))])) {
    const installed = foldersUpFrom(root.resolve(folder)).map((one) => join3(one, "node_modules")).find(existsSync2);
    if (installed) copy.link(join3(folder, "node_modules"), installed);
  }
  const show = (file) => (copy.holds(file) ? copy.root : root).show(file);
  const entries = /* @__PURE__ */ new Map();
  for (const file of files) {
    for (const path of foldersUpFrom(root.resolve(file)).filter(
      (one) => one !== base.checkout && isWithin(base.checkout, one)
    ))
      entries.set(dirname4(path), (entries.get(dirname4(path)) ?? /* @__PURE__ */ new Set()).add(basename2(path)));
  }
  return {
    list: memoize((folder) => [...entries.get(root.resolve(show(folder))) ?? []].sort()),
    root: copy.root,
    pythonFiles: () => files.filter((file) => file.endsWith(".py")).map((file) => copy.root.resolve(file)),
    show,
    read: (file) => copy.bring(show(file))
  };
}

// src/review/weakening/code/compare-code.ts
var functionsOf = ({ criteria, repeats, setup = [] }) => new Map([
  ...criteria.filter(canBlock).map(({ name, code }) => [`metric ${name}`, code]),
  ...Object.entries(repeats.customMethods).map(([name, { code }]) => [`method ${name}`, code]),
  ...setup.map((code, index) => [`setup ${index}`, code])
]);
var functionPairs = (pairs) => distinct(
  pairs.flatMap(
    ({ before, after }) => [...functionsOf(before)].flatMap(([name, was]) => {
      const is = after && functionsOf(after).get(name);
      return was && is && exportOf(was) === exportOf(is) ? { was, is } : [];
    })
  )
);
function reader(version, folder) {
  const read = (file) => version.read(file);
  const { list } = version;
  const ofScripts = new Modules({ language: scripts(), folder, read, list });
  const ofPython = memoize(
    (searchPath) => new Modules({
      language: python(searchPath.split("\0"), version.pythonFiles(), read),
      folder,
      read,
      list
    })
  );
  return async (code) => {
    const searchPath = [...code.searchPath, folder];
    const { language, address } = locateFunction(version.root, { ...code, searchPath });
    const { file, root = folder, name } = address;
    if (!file || !await read(file)) return void 0;
    const modules = language === "node" ? ofScripts : ofPython([root, ...searchPath].join("\0"));
    const around = foldersUpFrom(dirname5(file)).filter((one) => isWithin(root, one) && relative2(root, one));
    const packages = language === "node" ? [] : around.map((one) => join4(one, "__init__.py"));
    const { statements, ...rest } = await dependenciesOf(modules, { file, path: [name] }, packages);
    return { ...rest, statements: statements.map((one) => ({ ...one, file: version.show(one.file) })) };
  };
}
async function compareCode(sides, pairs, folders) {
  const leftOut = /* @__PURE__ */ new Set();
  const readBefore = reader(await baseVersion(sides), sides.copy.root.resolve(folders.before));
  const readAfter = reader(workingTree(sides, leftOut), sides.root.resolve(folders.after));
  const parts = [];
  for (const { was, is } of functionPairs(pairs)) {
    if (was.instance?.source ?? is.instance?.source) {
      parts.push({ notCompared: [`what ${is.name} imports or reads`] });
      continue;
    }
    const [before, after] = [await readBefore(was), await readAfter(is)];
    parts.push(await beyondFollowing(sides, after?.statements ?? []));
    const isSame = before || after ? before?.digest === after?.digest : was.name === is.name;
    if (!isSame) parts.push({ findings: describeEdit({ was, is }, before?.statements, after?.statements) });
    else if (!after) parts.push({ notCompared: [`the code of ${is.name}`] });
    else
      parts.push({
        notCompared: [
          ...after.readsUnknownFiles ? [`the files that ${is.name} reads`] : [],
          ...readsEnvironment(after.statements) ? [`the environment variables that ${is.name} reads`] : []
        ]
      });
  }
  return together([
    ...parts,
    ...await Promise.all([...leftOut].map((file) => outsideRepository(sides, file)))
  ]);
}
export {
  compareCode
};
