import type { ItemKind } from "../../../../rules/falldown/state.ts";
import { COLOUR, type Colour, parseSprite, type Sprite } from "./bitmap.ts";

interface Look {
  /** Five pixels square, and told from the others by its shape alone. */
  readonly icon: Sprite;
  readonly colour: Colour;
}

function look(colour: Colour, art: string): Look {
  return { colour, icon: parseSprite(art) };
}

export const LOOKS: Readonly<Record<ItemKind, Look>> = {
  slow: look(
    COLOUR.cyan,
    `ccccc
     .c#c.
     ..#..
     .c.c.
     cc#cc`,
  ),
  double: look(
    COLOUR.yellow,
    `..y..
     yy#yy
     .yyy.
     .yoy.
     o...o`,
  ),
  drill: look(
    COLOUR.orange,
    `ooooo
     ooooo
     .#ss.
     .ss#.
     ..#..`,
  ),
  shield: look(
    COLOUR.green,
    `ggggg
     g.#.g
     g.#.g
     .g.g.
     ..g..`,
  ),
  life: look(
    COLOUR.red,
    `.r.r.
     r#rrr
     rrrrr
     .rrr.
     ..r..`,
  ),
  rush: look(
    COLOUR.red,
    `..r..
     .r.r.
     r.o.r
     .o.o.
     o...o`,
  ),
  reverse: look(
    COLOUR.pink,
    `.p...
     #ppp.
     .p..p
     ....p
     .ppp.`,
  ),
  glue: look(
    COLOUR.green,
    `.....
     .gg..
     g#ggg
     ggggg
     g.g..`,
  ),
  spikes: look(
    COLOUR.white,
    `.....
     #.#.#
     #.#.#
     s.s.s
     rrrrr`,
  ),
  shutter: look(
    COLOUR.orange,
    `s...s
     so.os
     so.os
     so.os
     s...s`,
  ),
};

/** The traps as they lie on a row. All but the first two lines of each are sunk into it. */
export const GLUE = parseSprite(".gg.. g#ggg ggggg g.g..");
export const SPIKES = {
  in: parseSprite("..... ..... #r#r#"),
  stirring: parseSprite("..... s.s.s #r#r#"),
  out: parseSprite("#.#.# #.#.# #r#r#"),
} as const;

export const HEART = LOOKS.life.icon;
export const BUBBLE = parseSprite(".####. #....# #....# #....# #....# .####.");
export const ARROW_UP = parseSprite(".#. ###");
export const ARROW_DOWN = parseSprite("### .#.");
export const TICK = parseSprite("....# ...#. #.#.. .#...");

/** What drifts behind the rows, for each level in turn. */
export const MOTIFS: readonly Sprite[] = [
  "..#.. ..#.. ##.## ..#.. ..#..",
  "..###.# .#####. #.####. .####.# ..#....",
  "..#.. .##.. .###. ##.## ##.## .###.",
  "####.### ####.### ........ .####.## .####.##",
  "...## .#### ##.## #.##. .#...",
  ".###. #...# #.#.# #...# .###.",
  "#.#.# .###. ##.## .###. #.#.#",
  "..#.. .##.. .###. ##### ##.## .#.#.",
].map(parseSprite);
