import { browsersLacking, COMPAT, membersOf } from "../check/browsers/support.ts";

/** A script for a page, which takes away each built-in that `browser`'s oldest version lacks. */
export function asOldest(browser: "firefox" | "safari"): string {
  const { builtins } = COMPAT.javascript;
  const paths = membersOf(builtins).flatMap(([name, type]) => [
    [name, type] as const,
    ...membersOf(type).flatMap(([member, feature]) =>
      [[`${name}.${member}`, feature], [`${name}.prototype.${member}`, feature]] as const
    ),
  ]);
  const deletions = paths
    .filter(([, feature]) =>
      browsersLacking(feature).some((name) => name.startsWith(`${browser} `))
    )
    .map(([path]) => path.split("."))
    // A constructor is listed as its own member, and members go before the type that holds them.
    .filter((path) => path.length === 1 || path[0] !== path.at(-1))
    .sort((a, b) => b.length - a.length);
  return `for (const path of ${JSON.stringify(deletions)}) {
    const name = path.pop();
    const owner = path.reduce((object, key) => object?.[key], globalThis);
    if (owner) Reflect.deleteProperty(owner, name);
  }`;
}
