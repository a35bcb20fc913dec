/** Finds what a bundled style sheet uses that is too new. */
import { type CssNode, type Declaration, parse, walk } from "css-tree";
import { browsersLacking, COMPAT, type Feature, type Findings, membersOf } from "./support.ts";

const { "at-rules": atRules, properties, selectors, types } = COMPAT.css;

/** A function is listed as a type, or under the type that it gives. */
const FUNCTIONS = new Map([
  ...membersOf(types).flatMap(([, type]) => membersOf(type)),
  ...membersOf(types),
]);

function featureOf(node: CssNode, within: Declaration | null): [string, Feature | undefined] {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules?.[node.name]];
    case "Feature":
      return [`@media (${node.name})`, atRules?.media?.[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, selectors?.[node.name]];
    case "NestingSelector":
      return ["nesting", selectors?.nesting];
    case "Declaration":
      return [node.property, properties?.[node.property]];
    case "Function":
      return [`${node.name}()`, FUNCTIONS.get(node.name)];
    case "Dimension":
      return [`the unit ${node.unit}`, types?.length?.[node.unit]];
    case "Identifier":
      return [
        `${within?.property}: ${node.name}`,
        properties?.[within?.property ?? ""]?.[node.name],
      ];
    default:
      return ["", undefined];
  }
}

export function tooNewInStyles(sheet: string): Findings {
  const findings: Findings = new Map();
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    // What stands under a test for it is an extra, for the browsers that have it.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const [name, feature] = featureOf(node, this.declaration);
    // The bundler adds the prefixed form of a property where one is needed.
    const property = node.type === "Declaration" ? node.property : this.declaration?.property;
    const prefixes = sheet.includes(`-webkit-${property}:`) ? ["-webkit-"] : [];
    const lacking = browsersLacking(feature, prefixes);
    // A prefixed name is meant for one browser alone.
    if (lacking.length > 0 && !/^:?-(webkit|moz)-/.test(name)) findings.set(name, lacking);
  });
  return findings;
}
