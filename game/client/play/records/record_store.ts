/** Where records are saved: each under a key of its own, so that a move writes one run. */
import { computed, type Signal, signal } from "@preact/signals";
import type { SaveFormat } from "../../../formats/save.ts";
import {
  listPartOf,
  MAX_RECORDS,
  mergeRuns,
  type RunRecord,
  RUNS,
  SAVED_RUN,
  type SavedRun,
  SHARED_TEXT,
} from "../../../formats/saves/runs.ts";
import { newId } from "../../platform/new_id.ts";
import { type Disk, disk, Stored } from "../../platform/storage/stored.ts";

/** Saves of one format, each named `FORMAT/ID`. */
class Folder<T> {
  readonly #saves = new Map<string, Stored<T | null>>();
  #ids: Signal<readonly string[]> | undefined;

  constructor(private readonly format: SaveFormat<T | null>, private readonly place: Disk) {}

  /** The ids of the saved records, and of any that were lately removed. */
  get ids(): readonly string[] {
    return (this.#ids ?? this.refresh()).value;
  }

  /** Looks for saves that another tab has added. */
  refresh(): Signal<readonly string[]> {
    if (!this.#ids) this.place.listen(() => this.refresh());
    const ids = this.#ids ??= signal([]);
    const prefix = `${this.format.name}/`;
    for (const name of this.place.names()) {
      if (name.startsWith(prefix)) this.#note(name.slice(prefix.length).replace(/\++$/, ""));
    }
    return ids;
  }

  at(id: string): Stored<T | null> {
    const save = this.#saves.get(id) ??
      new Stored({ ...this.format, name: `${this.format.name}/${id}` }, this.place);
    this.#saves.set(id, save);
    return save;
  }

  latest(id: string): T | null {
    return this.at(id).refresh().peek();
  }

  put(id: string, value: T | null): boolean {
    this.#note(id);
    return this.at(id).update(() => value);
  }

  #note(id: string): void {
    const ids = this.#ids ?? this.refresh();
    if (!ids.peek().includes(id)) ids.value = [id, ...ids.peek()];
  }
}

export class RecordStore {
  readonly #runs;
  /** The lists that runs are played on. Each is saved once, however many replays hold it. */
  readonly #lists;
  readonly #whole = new WeakMap<object, RunRecord>();

  /** The last played first. */
  readonly all = computed(() =>
    this.#runs.ids.flatMap((id) => this.#join(this.#runs.at(id).value) ?? [])
      .sort((a, b) => b.at - a.at)
  );

  constructor(readonly place = disk) {
    this.#runs = new Folder(SAVED_RUN, place);
    this.#lists = new Folder(SHARED_TEXT, place);
  }

  /** Sees what another tab has saved this instant, and subscribes to nothing. */
  latest(id: string): RunRecord | undefined {
    return this.#join(this.#runs.latest(id));
  }

  /** As `latest`, for them all. */
  latestAll(): RunRecord[] {
    for (const id of this.#runs.refresh().peek()) this.#runs.latest(id);
    return this.all.peek();
  }

  isSaved(id: string): boolean {
    return this.#runs.at(id).isSaved;
  }

  put(record: RunRecord): boolean {
    const { id, replay } = record;
    const list = this.#listIn(record);
    if (!list) return this.#runs.put(id, record);
    const at = replay.indexOf(list.text);
    const rest = replay.slice(0, at) + replay.slice(at + list.text.length);
    return this.#runs.put(id, { ...record, replay: rest, cut: { id: list.id, at } });
  }

  remove(id: string): void {
    const list = this.#runs.latest(id)?.cut?.id;
    this.#runs.put(id, null);
    if (!list) return;
    const others = this.#runs.refresh().peek();
    if (!others.some((id) => this.#runs.latest(id)?.cut?.id === list)) this.#lists.put(list, null);
  }

  /** Whether `records` are within the characters that runs may take. */
  fits(records: readonly RunRecord[]): boolean {
    const saved = records.map(({ id }) => this.#runs.latest(id));
    const lists = [...new Set(saved.flatMap((run) => run?.cut?.id ?? []))]
      .map((id) => this.#lists.latest(id));
    return JSON.stringify([saved, lists]).length <= MAX_RECORDS.characters &&
      JSON.stringify(records).length <= MAX_RECORDS.exportedCharacters;
  }

  /** Takes in runs from elsewhere. Of two copies of a run, the one that has come further stays. */
  merge(records: readonly RunRecord[]): boolean {
    return records.toReversed().map((record) => {
      const here = this.latest(record.id);
      const [kept = record] = here ? mergeRuns([here], [record]) : [];
      return this.put(kept);
    }).every(Boolean);
  }

  /** Splits the old save of all runs into one save a run. With no room, it stays as it was. */
  migrate(): void {
    const old = new Stored(RUNS, this.place);
    const records = old.value;
    if (records.length === 0) return;
    const moving = records.filter(({ id }) => !this.latest(id));
    // The old save goes first, as there may be no room for two copies.
    old.update(() => []);
    if (this.merge(records)) return;
    for (const { id } of moving) this.remove(id);
    old.update(() => records);
    this.merge(records);
  }

  /** The saved list that a run's replay holds. One that is new is saved first. */
  #listIn({ id, replay }: RunRecord): { id: string; text: string } | undefined {
    const saved = this.#runs.latest(id);
    if (saved && !saved.cut) return undefined;
    for (const id of saved?.cut ? [saved.cut.id] : this.#lists.refresh().peek()) {
      const text = this.#lists.latest(id);
      if (text && replay.includes(text)) return { id, text };
    }
    const list = { id: newId(), text: listPartOf(replay) };
    if (!list.text) return undefined;
    if (this.#lists.put(list.id, list.text)) return list;
    // A saved run must never lean on a list that is not.
    this.#lists.put(list.id, null);
  }

  #join(saved: SavedRun | null): RunRecord | undefined {
    if (!saved?.cut) return saved ?? undefined;
    const { cut: { id, at }, replay, ...rest } = saved;
    const record = this.#whole.get(saved) ??
      { ...rest, replay: replay.slice(0, at) + (this.#lists.latest(id) ?? "") + replay.slice(at) };
    this.#whole.set(saved, record);
    return record;
  }
}
