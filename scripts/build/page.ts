import { type Release, RELEASE_ELEMENT } from "../../game/client/platform/offline/release.ts";
import { fromRoot } from "../paths.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import type { Bundle } from "./bundle.ts";

const LINKS_GO_HERE = "<!-- The build links the scripts and styles here. -->";

/** index.html with its blanks filled in, all but the release. */
export function makePage({ script, gate, preloads, styles }: Bundle, iconsFolder: string): string {
  const tags = [
    `<link rel="stylesheet" href="${styles}">`,
    ...preloads.map((path) => `<link rel="modulepreload" href="${path}">`),
    `<script defer src="${gate}"></script>`,
    `<script type="module" src="${script}"></script>`,
  ];
  const browsers = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(" "));
  return Deno.readTextFileSync(fromRoot("index.html"))
    .replace(LINKS_GO_HERE, tags.join("\n    "))
    .replace(
      "{{ browsers }}",
      new Intl.ListFormat("en-GB", { type: "disjunction" }).format(browsers),
    )
    .replaceAll("{{icons}}", iconsFolder)
    .replaceAll("{{address}}", () => siteAddress(Deno.env.get("LETTER_RAIN_URL")));
}

export function withRelease(page: string, release: Release): string {
  const json = JSON.stringify(release);
  const tag = `<script type="application/json" id="${RELEASE_ELEMENT}">${json}</script>`;
  return page.replace("</body>", `  ${tag}\n  </body>`);
}

/** Most chat programs show a link's picture only if the page gives its whole address. */
export function siteAddress(given: string | undefined): string {
  if (!given) return "";
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`LETTER_RAIN_URL must start with https:// or http://, but is "${given}".`);
  }
  return url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, "/");
}
