import { FIELD } from "../../../rules/falldown/state.ts";
import type { Box } from "../../stage/picture.ts";

/** The frame's thickness, in the picture's pixels. */
export const BORDER = 2;

/**
 * The largest place for the picture, with its frame, in the middle of `zone`. Each of its pixels is
 * a whole number of the device's, and starts on one.
 */
export function fitPicture(zone: Box, density: number): Box {
  const room = Math.min(zone.width, zone.height) * density;
  const size = FIELD * Math.max(1, Math.floor(room / (FIELD + 2 * BORDER)));
  const start = (from: number, length: number) =>
    Math.round((from + length / 2) * density - size / 2) / density;
  return {
    x: start(zone.x, zone.width),
    y: start(zone.y, zone.height),
    width: size / density,
    height: size / density,
  };
}
