import { SCREEN } from "../../../scripts/test/display.ts";
import { until } from "../../../scripts/test/page.ts";
import { windowTest } from "../../../scripts/test/window.ts";

const CANVAS = `document.querySelector("canvas")`;
const FITS = `${CANVAS}?.width === innerWidth && ${CANVAS}.height === innerHeight`;

windowTest("the picture follows the window into fullscreen and out again", async (page, url) => {
  await page.goto(`${url}/?game=hand&letters=waybill`);
  await until(page, `innerWidth < ${SCREEN.width} && ${FITS}`);
  await page.evaluate("document.documentElement.requestFullscreen()");
  await until(page, `innerWidth >= ${SCREEN.width - 1}`);
  await until(page, FITS);
  await page.evaluate("document.exitFullscreen()");
  await until(page, `innerWidth < ${SCREEN.width - 1} && ${FITS}`);
});
