import { advance, type Site } from "../../test/page.ts";

const FRAMES_WATCHED = 6;

/** Draws frames from the instant of the next key, and leaves a picture of each in `filmed`. */
const FILM_ON_KEY = `addEventListener("keydown", () => {
  globalThis.filmed = Array.from({ length: ${FRAMES_WATCHED} }, () => {
    advanceClock(17, 17);
    return document.querySelector("#stage canvas").toDataURL();
  });
}, { once: true })`;

async function film(site: Site, path: string, key: string): Promise<string[]> {
  const page = await site.open(path, { viewport: { width: 640, height: 480 } });
  await advance(page, 7000);
  await page.evaluate(FILM_ON_KEY);
  await page.keyboard.press(key);
  const frames = await page.evaluate<string[]>("filmed");
  await page.context().close();
  return frames;
}

/** The frame, counted from 1, in which `key` first makes the picture differ from an idle key's. */
export async function framesToShow(site: Site, path: string, key: string): Promise<number> {
  const idle = await film(site, path, "Shift");
  const idleAgain = await film(site, path, "Shift");
  if (idle[0] !== idleAgain[0]) throw new Error(`The picture of ${path} differs with no key`);
  const pressed = await film(site, path, key);
  return pressed.findIndex((frame, index) => frame !== idle[index]) + 1 || Infinity;
}
