/** Where Rain's tiles go on the screen. Only the view knows any of this; the rules have a grid. */
import type { Drop } from "../../../rules/rain/drops.ts";
import { BATCH_TICKS, COLUMNS } from "../../../rules/rain/spec.ts";
import type { Round } from "../../../rules/rain/state.ts";
import type { Spot } from "../../stage/motion.ts";
import type { Box, Point } from "../../stage/picture.ts";
import { PITCH } from "../../stage/tiles.ts";

/** A tap this far from a tile's centre still takes it, however small the tile. */
const MIN_REACH = 44;

/** A storm whose tiles would be smaller than this lays its batches out in two lanes. */
const MIN_STORM_TILE = 32;

export interface SkyLayout {
  readonly tileSize: number;
  /** The height of the water into which a tile sinks at this age: by default, the lowest. */
  waterline(age?: number): number;
  /** Where `drop` is at a time on the level's clock. */
  spot(drop: Drop, clock: number): Spot;
}

/** Lays out a round's sky in `box`, whose lower edge is the waterline. */
export function layOutSky(box: Box, { plan, sky }: Pick<Round, "plan" | "sky">): SkyLayout {
  const fallTicks = plan.fallTicks + (plan.storm?.slackTicks ?? 0);
  function sizeFor(lanes: number): number {
    const share = lanes * BATCH_TICKS / fallTicks;
    // The gap between two batches, which a tile must fit in, grows less as the tiles grow.
    return Math.floor(Math.min(box.height * share / (PITCH + share), box.width / 6.5));
  }
  // With batches falling left and right by turns, each has twice the room above and below it.
  const lanes = plan.storm && box.width > box.height && sizeFor(1) < MIN_STORM_TILE ? 2 : 1;
  const tileSize = sizeFor(lanes);
  const travel = box.height - tileSize * 0.8;
  const width = Math.min(box.width, COLUMNS * tileSize * 1.25);
  const left = box.x + (box.width - width) / 2;
  const starts: Spot[] = [];
  let first = 0;
  /** A storm's sky grows as it is played. */
  function layOutNewBatches(): void {
    while (first < sky.drops.length) {
      const batch = sky.drops.slice(first, first + COLUMNS)
        .filter((drop) => drop.bornAt === sky.drops[first]?.bornAt);
      // A lesson's tiles are born between two batches, and keep the whole width.
      const turn = (batch[0]?.bornAt ?? 0) / BATCH_TICKS;
      const [room, lane] = Number.isInteger(turn) ? [width / lanes, turn % lanes] : [width, 0];
      for (const [id, spot] of layOutBatch(batch, room, tileSize)) {
        starts[id] = { ...spot, x: spot.x + lane * room };
      }
      first += batch.length;
    }
  }
  return {
    tileSize,
    waterline: (age = fallTicks) => box.y + box.height - (1 - age / fallTicks) * travel,
    spot({ id, bornAt }, clock) {
      layOutNewBatches();
      const { x, y, size } = starts[id] ?? { x: 0, y: 0, size: tileSize };
      const fallen = (clock - bornAt) / fallTicks;
      return { x: left + x, y: box.y + tileSize / 2 + y + fallen * travel, size };
    },
  };
}

/** On a narrow screen tiles are nudged apart, and a batch too large for a line is staggered. */
function layOutBatch(batch: readonly Drop[], width: number, tileSize: number): [number, Spot][] {
  const inLine = Math.min(tileSize, width / (batch.length * PITCH));
  const inTwoLines = Math.min(tileSize * 0.5, 2 * width / ((batch.length + 1) * PITCH));
  const isStaggered = inTwoLines > inLine;
  const size = Math.max(inLine, inTwoLines);
  const step = size * PITCH / (isStaggered ? 2 : 1);
  let earliest = size / 2;
  return batch.map(({ id, column }, index) => {
    const wanted = size / 2 + (width - size) * column / (COLUMNS - 1);
    const latest = width - size / 2 - (batch.length - 1 - index) * step;
    const x = Math.min(Math.max(wanted, earliest), latest);
    earliest = x + step;
    return [id, { x, y: isStaggered ? (index % 2 - 0.5) * size : 0, size }];
  });
}

/** The tile that a tap at `point` means: the nearest, if it is near enough. */
export function tileAt(
  layout: SkyLayout,
  falling: readonly Drop[],
  clock: number,
  point: Point,
): Drop | undefined {
  let nearest: Drop | undefined;
  let reach = Math.max(MIN_REACH, layout.tileSize);
  for (const drop of falling) {
    const { x, y } = layout.spot(drop, clock);
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance < reach) [nearest, reach] = [drop, distance];
  }
  return nearest;
}
