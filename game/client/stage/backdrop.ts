/** The light that the landscape is painted in: moonlight, an hour of one night, or a game's own. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useIsShown } from "../platform/navigation.ts";
import { cssColour, mixed } from "./picture.ts";
import { token } from "./tokens.ts";

/** A number is a time of the night, from dusk at 0 to sunrise at 1. */
export type Backdrop = "moonlight" | number | Light;

export const backdrop = signal<Backdrop>("moonlight");

/** Lights the landscape so for as long as the component is there. */
export function useBackdrop(wanted: Backdrop): void {
  // A screen over this one may have a light of its own, and puts it out as it closes.
  const isShown = useIsShown();
  useLayoutEffect(() => {
    backdrop.value = wanted;
    return () => void (backdrop.value = "moonlight");
  }, [wanted, isShown]);
}

/** The sky from the top down, the hills from far to near, then the rest. Each is a design token. */
// deno-fmt-ignore
const PARTS = [
  "night", "dusk", "twilight", "haze", "hill-far", "hill-middle", "hill-near", "hill-bank", "water",
  "cloud", "moon",
] as const;

type Part = typeof PARTS[number];

export interface Light {
  colour(part: Part): string;
  /** How many stars are out: 1 in the usual moonlight. */
  readonly stars: number;
  /** The moon or the sun: its side, and its height from 0 on the hills to 1. None if overcast. */
  readonly orb?: { readonly isSun: boolean; readonly isLeft: boolean; readonly height: number };
  /** The glow of a sun that is under the horizon, from 0 to 1: on the left if negative. */
  readonly afterglow: number;
}

/** Colours in the order of `PARTS`. The top of the sky stays dark, as text stands on it. */
// deno-fmt-ignore
const HOURS = [
  { at: 0, stars: 0.05, colours: "1b1a4f 47306f a04e78 f0935c 63386c 482b5e 2f1f4c 19122e 3d2a5e f2a9a0 fff0d8" },
  { at: 0.2, stars: 0.5, colours: "0d1340 222a6c 4a4698 ad74a8 3a3a82 2a2d6e 1d2158 101338 1e2562 c0aee6 fbf3ee" },
  { at: 0.4, stars: 1, colours: "070d28 122256 2a468c 6f8ccb 2b4586 1f3672 172a5c 0c183d 12275e a9bdee eef3ff" },
  { at: 0.6, stars: 3.5, colours: "01040e 05122e 0c2c4e 2f7484 113650 0c2942 081d34 040f1f 082238 6fb0b8 e6fbff" },
  { at: 0.8, stars: 0.9, colours: "08153a 15326a 35609a 8fb0c8 34567f 27446c 1a3254 0d1b34 18375f b5cbe2 f4f6ff" },
  { at: 0.9, stars: 0.2, colours: "12245a 2c4a8c 7a6fa8 eaa48c 585a92 404878 2b345c 161c38 2f4076 f0bcb8 fff4e8" },
  { at: 1, stars: 0, colours: "2a5aa6 6c9ad8 f0b8ac ffdf9e a08cb0 76739f 4c5680 28344f 5f7fb4 fff0e0 fff6d6" },
] as const;

export const USUAL_MOON_HEIGHT = 0.85;

/** A sky with no moon or stars, from colours written as those of `HOURS` are. */
export function overcast(colours: string): Light {
  return { colour: (part) => cssColour(colourIn(colours, part)), stars: 0, afterglow: 0 };
}

function colourIn(text: string, part: Part): number {
  return Number(`0x${text.split(" ")[PARTS.indexOf(part)]}`);
}

export function lightOf(backdrop: Backdrop): Light {
  if (backdrop === "moonlight") {
    const orb = { isSun: false, isLeft: false, height: USUAL_MOON_HEIGHT };
    return { colour: token, stars: 1, orb, afterglow: 0 };
  }
  if (typeof backdrop !== "number") return backdrop;
  const from = HOURS.findLast(({ at }) => at <= backdrop) ?? HOURS[0];
  const to = HOURS.find(({ at }) => at > backdrop) ?? from;
  const share = to === from ? 0 : (backdrop - from.at) / (to.at - from.at);
  const isSun = backdrop >= 1;
  return {
    colour: (part) =>
      cssColour(mixed(colourIn(from.colours, part), colourIn(to.colours, part), share)),
    stars: from.stars + (to.stars - from.stars) * share,
    // The moon keeps to the sides, away from the tiles: it rises on one, and sets on the other.
    orb: {
      isSun,
      isLeft: backdrop > 0.45 && !isSun,
      height: isSun ? 0.12 : 0.1 + 0.9 * Math.sin(Math.min(1, backdrop / 0.9) * Math.PI),
    },
    afterglow: Math.min(0, backdrop * 4 - 1) + Math.max(0, backdrop * 4 - 3),
  };
}
