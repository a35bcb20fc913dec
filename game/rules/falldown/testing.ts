/** What Falldown's tests share. Nothing else imports this. */
import type { Rules } from "../rules.ts";
import type { Session } from "../session.ts";
import type { Settings } from "../settings.ts";
import { startSession } from "../testing.ts";
import { TRAP_TICKS } from "./items.ts";
import { COUNTDOWN_TICKS } from "./rules.ts";
import {
  BALL,
  type Falldown,
  type FalldownEvent,
  type Item,
  type ItemKind,
  nextRowOf,
} from "./state.ts";

/** Lets ticks pass, and gives their events. */
export function run(session: Session<Falldown>, ticks: number): FalldownEvent[] {
  for (let tick = 0; tick < ticks; tick++) session.tick();
  return session.events.take();
}

/** Runs until an event of `type` comes, and gives all the events up to the end of that tick. */
export function runUntil(session: Session<Falldown>, type: FalldownEvent["type"]): FalldownEvent[] {
  const events = session.events.take();
  for (let tick = 0; !events.some((event) => event.type === type); tick++) {
    if (tick > 3600) throw new Error(`No "${type}" came in a minute`);
    events.push(...run(session, 1));
  }
  return events;
}

export function itemAt(kind: ItemKind, x: number, changes: Partial<Item> = {}): Item {
  return { kind, x, lift: 0, armed: false, wait: TRAP_TICKS.harmless, ...changes };
}

interface Scene {
  readonly ballX: number;
  /** Each gap's place, and its letter if it has one. */
  readonly gaps: readonly (number | readonly [number, string])[];
  readonly item?: Item;
  readonly settings?: Partial<Settings>;
}

/** A run in play, with the ball at rest on a first row that is laid as `scene` says. */
export function stage(rules: Rules<Falldown>, scene: Scene): Session<Falldown> {
  const session = startSession(rules, 1, scene.settings);
  run(session, COUNTDOWN_TICKS);
  const row = nextRowOf(session.state);
  row.gaps = scene.gaps.map((gap) =>
    typeof gap === "number" ? { x: gap, letter: "" } : { x: gap[0], letter: gap[1] }
  );
  row.item = scene.item ?? null;
  Object.assign(session.state.ball, { x: scene.ballX, y: row.y - BALL, resting: true });
  return session;
}
