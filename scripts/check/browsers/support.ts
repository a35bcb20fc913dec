/** What MDN's compatibility data says of the oldest browsers that we promise. */
import data from "@mdn/browser-compat-data" with { type: "json" };
import type {
  CompatData,
  Identifier,
  SimpleSupportStatement,
} from "@mdn/browser-compat-data/types";
import { OLDEST_BROWSERS } from "../../build/browsers.ts";

export const COMPAT = data as unknown as CompatData;

export type { Identifier as Feature };

const { Chrome, Firefox, Safari } = OLDEST_BROWSERS;
const BROWSERS = { chrome: Chrome, firefox: Firefox, safari: Safari, safari_ios: Safari };

function isAtMost(version: string | false | undefined, limit: string): boolean {
  return typeof version === "string" &&
    version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}

/** The feature's own sub-features, by name. */
export function membersOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {})
    .filter((entry): entry is [string, Identifier] => entry[0] !== "__compat");
}

/** Which of the browsers lack `feature`, when it is written plainly or with one of `prefixes`. */
export function browsersLacking(
  feature: Identifier | undefined,
  prefixes: readonly string[] = [],
): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(BROWSERS).flatMap(([browser, version]) => {
    const covers = (range: SimpleSupportStatement) =>
      isAtMost(range.version_added, version) && !isAtMost(range.version_removed, version) &&
      !range.flags && !range.alternative_name && (!range.prefix || prefixes.includes(range.prefix));
    const ranges = [support[browser as keyof typeof BROWSERS] ?? []].flat();
    return ranges.some(covers) ? [] : `${browser} ${version}`;
  });
}

/** Features in use that some of the browsers lack, each with those browsers. */
export type Findings = Map<string, readonly string[]>;
