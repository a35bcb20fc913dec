import * as v from "valibot";
import { findRules } from "../rules/games.ts";
import { currentEdition } from "../rules/lexicon.ts";
import { workOf } from "../rules/playback.ts";
import { type Rules, TICKS_PER_SECOND } from "../rules/rules.ts";
import type { Move, Recording, Setup } from "../rules/session.ts";
import type { Settings } from "../rules/settings.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { type Envelope, unwrap, wrap } from "./envelope.ts";
import { FormatError } from "./format_error.ts";

const REPLAY: Envelope = { tag: "run", version: 1, noun: "replay", maxBodyLength: 500_000 };

/** A day of play. A longer run is refused before any of it is replayed. */
export const MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

/** The Exp-Golomb order of each kind of number, by the size that it usually has. */
const ORDER = { version: 1, count: 8, wait: 4, command: 0, tileStep: 3 } as const;

type Play = Omit<Recording, "setup">;

/** A run as one line of text that is safe in a link. */
export function makeReplay({ setup, moves, ticks }: Recording): string {
  const writer = new BitWriter();
  writer.text(setup.rules.game);
  writer.number(setup.rules.version, ORDER.version);
  writer.number(setup.edition, ORDER.version);
  writer.bits(setup.seed, 32);
  writer.text(JSON.stringify(changedSettings(setup)));
  writeMoves(writer, setup.rules, { moves, ticks });
  return wrap(REPLAY, writer.finish());
}

/** Reads a replay without running it. Throws a `FormatError` that says what is wrong. */
export function parseReplay(text: string): Recording {
  const reader = new BitReader(unwrap(REPLAY, text.trim()).body);
  const rules = findRules(reader.text(), reader.number(ORDER.version));
  const edition = reader.number(ORDER.version);
  if (!rules) throw newerReplay();
  if (edition === 0) throw new FormatError("damaged", "This replay names no word list");
  const seed = reader.bits(32);
  const settings = parseSettings(rules, reader.text());
  if (edition > currentEdition(settings.language).edition) throw newerReplay();
  return { setup: { rules, edition, seed, settings }, ...readMoves(reader, rules) };
}

function newerReplay(): FormatError {
  return new FormatError("newer", "This replay is from a newer version of Letter Rain");
}

/** About a second at worst: the work of 25 whole runs of Rain, or of 10,000 shuffles of 7 tiles. */
export const MAX_WORK = 1_000_000;

/** For a run from anyone else: throws a `FormatError` if it would take too long to play again. */
export function checkWork(recording: Recording): Recording {
  if (workOf(recording) <= MAX_WORK) return recording;
  throw new FormatError("too-large", "This replay has far more moves than a real run");
}

/** The settings that differ from their defaults. */
function changedSettings({ rules, settings }: Setup): Partial<Settings> {
  const defaults = new Map(Object.entries(v.parse(rules.settings, {})));
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults.get(name))),
  );
}

function parseSettings(rules: Rules, json: string): Settings {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), rules.settings), json);
  if (result.success) return result.output;
  const [issue] = result.issues;
  // The checksum held, so a setting or a language that we do not know was written by a later version.
  if (issue.expected === "never" || v.getDotPath(issue) === "language") {
    throw new FormatError("newer", "This replay uses a setting of a newer version of Letter Rain");
  }
  // The issue's own message would quote the value, which may be anything and of any length.
  const name = issue.path?.[0]?.key;
  const what = typeof name === "string" ? `setting "${name}" is` : "settings are";
  throw new FormatError("damaged", `This replay's ${what} wrong`);
}

/** Moves alone, as short text. It has no version and no checksum, so it is never sent. */
export function packMoves(rules: Rules, play: Play): string {
  const writer = new BitWriter();
  writeMoves(writer, rules, play);
  return writer.finish();
}

export function unpackMoves(rules: Rules, text: string): Play {
  return readMoves(new BitReader(text), rules);
}

/** Ticks and tile ids are written as steps from the last ones, which are nearly always small. */
function writeMoves(writer: BitWriter, rules: Rules, { moves, ticks }: Play): void {
  writer.number(ticks, ORDER.count);
  writer.number(moves.length, ORDER.count);
  let lastTick = 0;
  let lastTile = 0;
  for (const { tick, action } of moves) {
    writer.number(tick - lastTick, ORDER.wait);
    lastTick = tick;
    writer.bits(Number(typeof action === "number"), 1);
    if (typeof action === "number") {
      const step = action - lastTile;
      writer.number(step < 0 ? -2 * step - 1 : 2 * step, ORDER.tileStep);
      lastTile = action;
    } else {
      writer.number(rules.commands.indexOf(action), ORDER.command);
    }
  }
}

function readMoves(reader: BitReader, rules: Rules): Play {
  const ticks = reader.number(ORDER.count);
  if (ticks > MAX_TICKS) throw new FormatError("too-large", "This replay is over a day long");
  const moves: Move[] = [];
  let tick = 0;
  let tile = 0;
  for (let left = reader.number(ORDER.count); left > 0; left--) {
    tick += reader.number(ORDER.wait);
    if (reader.bits(1) === 1) {
      const code = reader.number(ORDER.tileStep);
      tile += code % 2 === 1 ? -(code + 1) / 2 : code / 2;
      moves.push({ tick, action: tile });
    } else {
      const action = rules.commands[reader.number(ORDER.command)];
      if (action === undefined) {
        throw new FormatError("newer", "This replay uses a move of a newer version of Letter Rain");
      }
      moves.push({ tick, action });
    }
  }
  return { ticks, moves };
}
