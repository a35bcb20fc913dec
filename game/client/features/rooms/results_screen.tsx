/** A table of results on the screen, on paper and as files: a round's, or a class's year. */
import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { localDate } from "../../../formats/api/calendar.ts";
import type { PupilResult, RoomResults } from "../../../formats/api/rooms.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t, timeText } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { untilAnswered } from "../../platform/network/retry.ts";
import { Button, PrintButton } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { downloadBlob, downloadText } from "../../ui/output/download.ts";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { openLoaded } from "../../ui/panels/loading.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { useTask } from "../../ui/task.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import type { RoomConnection, RoomProps } from "./connection.ts";
import { useForm } from "./forms.tsx";
import { ResultsNotes, ResultsTable } from "./results_table.tsx";
import { csvText, type Row, workbookOf } from "./spreadsheet.ts";
import { resultRows, runsIn } from "./tally.ts";
import { roomTitle, termsText } from "./wording.ts";

/** As many as fit across a sheet of A4 or Letter held upright. */
const WORDS_ACROSS = 7;

/** The server plays each unfinished try again to answer, so its progress is asked for no sooner. */
const PROGRESS_MS = 30_000;

/** Stands for each pupil's own last finished try at homework. */
const LATEST = 0;

export interface Table {
  readonly name: string;
  /** The first is the heading. */
  rows(): Row[];
}

interface Sheet {
  /** What it is of, for the top of the paper and the names of its files. */
  readonly heading: string;
  readonly about?: string;
  /** How many columns it has, and how many fit across the paper. */
  readonly columns: number;
  readonly across: number;
  /** All its columns for the screen, or some for the paper. */
  table(page?: [from: number, to: number]): VNode;
  readonly notes: ComponentChildren;
  files(): Table[] | Promise<Table[]>;
}

interface SheetPanelProps {
  readonly title: string;
  /** Or why there is none. */
  readonly sheet: Sheet | string;
  readonly actions?: ComponentChildren;
  /** Shown above it. */
  readonly children: ComponentChildren;
}

export function SheetPanel({ title, sheet, actions, children }: SheetPanelProps): VNode {
  const today = localDate(Date.now());
  const download = ({ heading, files }: Sheet) =>
    openLoaded(async () => <Downloads name={`${heading} ${today}`} tables={await files()} />);
  const own = typeof sheet !== "string" && (
    <>
      <Button primary icon="save" onClick={() => download(sheet)}>{t("Download")}</Button>
      <PrintButton />
    </>
  );
  return (
    <Panel title={title} class="room-results" onBack={goBack} actions={<>{own}{actions}</>}>
      {children}
      {typeof sheet === "string" ? <p class="empty" role="status">{sheet}</p> : (
        <>
          <div class="table-scroller" tabIndex={0}>{sheet.table()}</div>
          {sheet.notes}
          <Paper {...sheet} />
        </>
      )}
    </Panel>
  );
}

/** A table that is too wide goes on in further ones. */
function Paper({ heading, about, columns, across, table, notes }: Sheet): VNode {
  const count = Math.max(1, Math.ceil(columns / across));
  const width = Math.ceil(columns / count);
  return (
    <div class="room-sheet on-paper" ref={usePrinting<HTMLDivElement>()}>
      <h1>{heading}</h1>
      <p>{about}</p>
      {Array.from({ length: count }, (_, page) => table([page * width, (page + 1) * width]))}
      {notes}
    </div>
  );
}

/** No CSV opens in columns in every region, as a page cannot tell which sign Excel splits at. */
function Downloads({ name, tables }: { name: string; tables: readonly Table[] }): VNode {
  const task = useTask();
  async function saveWorkbook(): Promise<void> {
    const sheets = tables.map(({ name, rows }) => ({ name, rows: rows() }));
    downloadBlob(`${name}.xlsx`, await workbookOf(sheets));
  }
  function saveCsv(table: Table): void {
    const text = csvText(table.rows(), navigator.language);
    downloadText(`${name} ${table.name}.csv`, text, "text/csv");
  }
  return (
    <Panel title={t("Download")} onBack={goBack}>
      <div class="stack">
        <Button primary icon="save" onClick={() => task.run(saveWorkbook)}>
          {t("Everything, for Excel (.xlsx)")}
        </Button>
        {task.isBusy && <progress aria-label={t("Loading")} />}
        {task.refusal}
        {tables.map((table) => (
          <Button key={table.name} onClick={() => saveCsv(table)}>
            {t("{name} (CSV)", { name: table.name })}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

interface RoundFacts {
  readonly round: number;
  /** The results are asked for again at once when this changes. */
  readonly news: unknown;
  readonly heading: string;
  readonly about: string;
  readonly language: string;
  readonly namesTries: boolean;
}

/** One round's pupils against its words. */
export function useRoundSheet(connection: RoomConnection, facts: RoundFacts): Sheet | string {
  const { round, news, heading, about } = facts;
  const path = round === LATEST ? "/results" : `/results?round=${round}`;
  const ask = () => connection.request<RoomResults>(path);
  const period = useComputed(() => Math.floor((connection.view.value?.now ?? 0) / PROGRESS_MS));
  const revision = useMemo(() => connection.view.peek()?.revision, [period.value]);
  const loaded = useLoaded(JSON.stringify([path, news, revision]), () => untilAnswered(ask));
  // A round's table stays while a newer one is on its way.
  const known = useRef(new Map<number, RoomResults>()).current;
  if (loaded.value) known.set(round, loaded.value);
  const results = known.get(round);
  if (!results) return troubleText(connection.poller) ?? t("Loading");
  if (results.pupils.length === 0) return t("Nobody has joined yet.");

  function watch({ id, run }: PupilResult): Promise<void> {
    const path = `/runs/${id}/${run?.round}${run?.attempt ? `?attempt=${run.attempt}` : ""}`;
    return watchReplay(connection.request(path));
  }
  const playedAt = Math.max(0, ...runsIn(results).map(({ at }) => at)) || Date.now();
  return {
    heading,
    about: `${about} · ${timeText(playedAt, { dateStyle: "long" })}`,
    columns: results.words.length,
    across: WORDS_ACROSS,
    table: (page) => <ResultsTable {...facts} results={results} page={page} onWatch={watch} />,
    notes: results.words.length > 0 && <ResultsNotes {...facts} results={results} />,
    async files(): Promise<Table[]> {
      // With no connection, the file has what is on the screen.
      const latest = await ask().catch(() => results);
      return [{ name: t("Results"), rows: () => resultRows(latest) }];
    },
  };
}

/** The results of a live room or of homework, in the round or the try that the host picks. */
export function ResultsScreen({ connection, view: first }: RoomProps): VNode {
  const view = connection.view.value ?? first;
  const { terms, standings } = view;
  const isLive = terms.mode === "live";
  const { values: { round }, bind } = useForm({ round: view.round });
  function nameOf(round: number): string {
    if (isLive) return t("Round {round}", { round });
    return round === LATEST ? t("Last finished try") : t("Try {number}", { number: round });
  }
  const sheet = useRoundSheet(connection, {
    round,
    news: standings.map(({ id, round, done }) => `${id} ${round} ${done}`).sort(),
    heading: `${roomTitle(terms)} · ${nameOf(round)}`,
    about: termsText(terms),
    language: terms.language,
    namesTries: round === LATEST,
  });
  const last = Math.max(view.round, ...standings.map(({ round }) => round));
  const rounds = Array.from({ length: last + 1 }, (_, round) => round).slice(isLive ? 1 : 0);
  return (
    <SheetPanel title={t("Results")} sheet={sheet}>
      <Select bare label={t("Round")} options={rounds} nameOf={nameOf} {...bind("round")} />
    </SheetPanel>
  );
}
