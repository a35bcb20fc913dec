import { fromRoot } from "../paths.ts";

/** The pictures are drawn ahead by screenshots/draw_icons.ts, so a build needs no browser. */
export const ICONS_DIR: string = fromRoot("data/icons");

/** Every address in it is relative, so the app installs from any path. */
export function makeManifest(iconsFolder: string): string {
  const icon = (name: string, size: number, purpose: string) => ({
    src: `${iconsFolder}/${name}_${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    name: "Letter Rain",
    short_name: "Letter Rain",
    description: "Catch falling letters and make words before they sink.",
    lang: "en",
    categories: ["games", "education"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#070d28",
    theme_color: "#070d28",
    icons: [192, 512].flatMap((size) => [
      icon("icon", size, "any"),
      icon("maskable", size, "maskable"),
    ]),
    shortcuts: ["Rain", "Hand", "Falldown"].map((name) => ({
      name: `Play ${name}`,
      url: `./?game=${name.toLowerCase()}`,
    })),
  });
}
