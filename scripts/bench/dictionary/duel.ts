// A case that sets one of our searches against one peer.

import { loadEngine } from "../../../wasm/engine.ts";
import type { Dictionary, Engine } from "../../../wasm/types.ts";
import type { Case, Options } from "../suite.ts";
import { race } from "../timing.ts";
import { hasShortLetters, type List } from "./contestant.ts";
import { mapValues, OURS } from "./field.ts";
import { engineBytes, listFor } from "./inputs.ts";
import { aheadOf, checkAgreement } from "./lookups.ts";

export interface Setting extends List {
  readonly options: Options;
  readonly engine: Engine;
  readonly file: Uint8Array;
  readonly dictionary: Dictionary;
  /** Makes something that several cases need, once. */
  shared<T>(name: string, make: () => T): T;
}

type Ask = (query: string) => unknown;

export interface Sides {
  readonly queries: readonly string[];
  readonly ours: Ask;
  /** Or why the peer cannot take part. */
  readonly theirs: Ask | string;
  /** What is compared, where the two answer in different forms. */
  readonly checked?: readonly [ours: Ask, theirs: Ask];
  /** What a run's time is divided by, if not the number of queries. */
  readonly operations?: number;
}

const NANOSECONDS = { ns: 1, µs: 1e3, ms: 1e6 } as const;

const settings = new WeakMap<Options, Setting>();

export async function settingFor(options: Options): Promise<Setting> {
  const known = settings.get(options);
  if (known) return known;
  const list = await listFor(options);
  const engine = await loadEngine(await engineBytes());
  const file = engine.compile(list.words, list).toBytes();
  const made = new Map<string, unknown>();
  function shared<T>(name: string, make: () => T): T {
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as T;
  }
  const setting = { ...list, options, engine, file, dictionary: engine.open(file), shared };
  settings.set(options, setting);
  return setting;
}

export const LONG_LETTERS =
  "Searches are left out: the peers take a UTF-16 unit for a letter, and this alphabet has longer ones.";

/** `prepare` gives the two sides, or why the case does not apply. */
export function duel(
  name: string,
  unit: keyof typeof NANOSECONDS,
  [peer, must, aim]: readonly [peer: string, must?: number, aim?: number],
  prepare: (setting: Setting) => Sides | string | Promise<Sides | string>,
): Case {
  return {
    name,
    unit,
    goal: aim === undefined ? undefined : aheadOf(peer, must, aim),
    async run(options, note) {
      const setting = await settingFor(options);
      if (!hasShortLetters(setting)) return note(LONG_LETTERS), {};
      const sides = await prepare(setting);
      if (typeof sides === "string" || sides.queries.length === 0) {
        note(
          `"${name}" is left out: ${
            typeof sides === "string" ? sides : "the list has no words for it"
          }.`,
        );
        return {};
      }
      const { queries, ours, theirs, checked, operations = queries.length } = sides;
      const askers: Record<string, Ask> = { [OURS]: ours };
      if (typeof theirs === "string") note(`${peer} is missing: ${theirs}.`);
      else askers[peer] = theirs;
      checkAgreement(checked ? { [OURS]: checked[0], [peer]: checked[1] } : askers, queries);
      // Each answer is dropped before the next is asked for, as a program would.
      const runners = mapValues(
        askers,
        (ask) => () => queries.reduce((_: unknown, query) => ask(query), 0),
      );
      return race(runners, () => undefined, operations * NANOSECONDS[unit]);
    },
  };
}
