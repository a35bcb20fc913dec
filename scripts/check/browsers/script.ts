/**
 * Finds what a bundled script uses that is too new. The bundler lowers syntax, but adds no missing
 * function. A bundle has no types, so a member counts only if nothing old has the same name.
 */
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import { browsersLacking, COMPAT, type Feature, type Findings, membersOf } from "./support.ts";

const { api, javascript, webassembly } = COMPAT;

const GLOBALS = new Map<string, Feature>([
  ...membersOf(api),
  ...membersOf(api.Window),
  ...membersOf(javascript.builtins),
  ...membersOf(webassembly.api).map(([name, feature]) => [`WebAssembly.${name}`, feature] as const),
]);

const GLOBAL_OBJECTS = ["globalThis", "window", "self"];
const INSTANCES: Readonly<Record<string, string>> = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
};

/** Methods that give an iterator, and the helpers that arrays have always had but it has not. */
const MAKES_ITERATOR = ["keys", "values", "entries", "matchAll"];

/** For each member's name, the browsers that have it nowhere. */
const MEMBERS = new Map<string, string[]>();
const ALL_TYPES = [...membersOf(api), ...membersOf(javascript.builtins)];
for (const [name, feature] of ALL_TYPES.flatMap(([, type]) => membersOf(type))) {
  const lacking = browsersLacking(feature);
  MEMBERS.set(name, MEMBERS.get(name)?.filter((browser) => lacking.includes(browser)) ?? lacking);
}

/** The types whose members are looked for on any object. Others are reached through a global. */
const EVERYDAY_TYPE =
  /^(Array|TypedArray|Uint8Array|ArrayBuffer|String|Map|WeakMap|Set|Iterator|Promise|Element|HTML(Dialog|Input|Canvas)?Element|Blob|Response|Audio(Param|Context)|CanvasRenderingContext2D)$/;
const EVERYDAY_MEMBERS = new Set(
  ALL_TYPES.filter(([type]) => EVERYDAY_TYPE.test(type))
    .flatMap(([, type]) => membersOf(type).map(([name]) => name)),
);

function propertyOf(node: AnyNode): string | undefined {
  const isNamed = node.type === "MemberExpression" && !node.computed;
  return isNamed && node.property.type === "Identifier" ? node.property.name : undefined;
}

function globalOf(node: AnyNode): string | undefined {
  // The minifier hands out names of two letters, and one of them, ML, is also a global's.
  if (node.type === "Identifier") return node.name.length > 2 ? node.name : undefined;
  const isOnGlobal = node.type === "MemberExpression" &&
    GLOBAL_OBJECTS.includes(globalOf(node.object) ?? "");
  return isOnGlobal ? propertyOf(node) : undefined;
}

function isIterator(node: AnyNode): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  return MAKES_ITERATOR.includes(propertyOf(node.callee) ?? "") &&
    globalOf(node.callee.object) !== "Object";
}

/** The features that `node` may stand for, each with the browsers that lack it. */
function* usesIn(node: AnyNode): Generator<[string, readonly string[]]> {
  const global = globalOf(node);
  if (global) yield [global, browsersLacking(GLOBALS.get(global))];
  const member = propertyOf(node);
  if (member && node.type === "MemberExpression") {
    const owner = globalOf(node.object) ?? "";
    const type = GLOBALS.get(INSTANCES[owner] ?? owner);
    const feature = type?.[`${member}_static`] ?? type?.[member] ??
      GLOBALS.get(`${owner}.${member}`);
    if (feature) yield [`${owner}.${member}`, browsersLacking(feature)];
    if (isIterator(node.object) && member !== "next") {
      yield [`Iterator.${member}`, browsersLacking(GLOBALS.get("Iterator")?.[member])];
    }
  }
  if (node.type === "CallExpression" || node.type === "NewExpression") {
    const method = propertyOf(node.callee) ?? "";
    if (EVERYDAY_MEMBERS.has(method)) yield [`.${method}()`, MEMBERS.get(method) ?? []];
    // The bundler hands on a literal that it cannot lower as a call of the constructor.
    const flags = globalOf(node.callee) === "RegExp" ? node.arguments[1] : undefined;
    if (flags?.type === "Literal" && String(flags.value).includes("v")) {
      yield ["RegExp's v flag", browsersLacking(GLOBALS.get("RegExp")?.unicodeSets)];
    }
  }
}

/** The name of the method that `node` defines, if it defines one. */
function methodDefinedBy(node: AnyNode): string | undefined {
  if (node.type === "AssignmentExpression") return propertyOf(node.left);
  const isMember = node.type === "MethodDefinition" || node.type === "Property";
  const isMethod = isMember && node.value.type.includes("Function");
  return isMethod && node.key.type === "Identifier" ? node.key.name : undefined;
}

/** `scripts` are one program. They must be minified, so that no local name is a global's too. */
export function tooNewInScripts(scripts: readonly string[]): Findings {
  const findings: Findings = new Map();
  const ownMethods = new Set<string | undefined>();
  for (const script of scripts) {
    full(parse(script, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
      ownMethods.add(methodDefinedBy(node));
      for (const [name, lacking] of usesIn(node)) {
        if (lacking.length > 0) findings.set(name, lacking);
      }
    });
  }
  for (const name of ownMethods) findings.delete(`.${name}()`);
  return findings;
}
