import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { PupilResult, RoomResults, RoomView } from "../../../formats/api/rooms.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t, timeText } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { toast } from "../../platform/toast.ts";
import { tryToShow } from "../../play/replays/viewer_error.ts";
import { Button } from "../../ui/controls/button.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { downloadText } from "../../ui/output/download.ts";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { downloadWorkbook } from "./workbook.ts";
import type { RoomConnection } from "./connection.ts";
import { csvText, resultRows } from "./csv.ts";
import { ResultsNotes, ResultsTable } from "./results_table.tsx";
import { roomTitle, termsText } from "./wording.ts";

/** As many as fit across a sheet of A4 or Letter held upright. */
const WORDS_ACROSS = 7;

/** Stands for each pupil's own last finished try. */
const LATEST = 0;

export function ResultsScreen(
  { connection }: { readonly connection: RoomConnection },
): VNode | null {
  const view = connection.view.value;
  const round = useSignal(view?.round ?? LATEST);
  // The server plays every run again to answer, so it is asked only when the host wants.
  const asked = useSignal({ revision: view?.revision, times: 0 });
  const loaded = useLoaded(
    `${round.value} ${asked.value.times}`,
    () => connection.request<RoomResults>(`/results${round.value ? `?round=${round.value}` : ""}`),
  );
  if (!view) return null;
  const results = loaded.value;
  const { terms, terms: { language }, code, revision } = view;

  function watch({ id, run }: PupilResult): Promise<void> {
    return tryToShow(async () => {
      const { replay } = await connection.request<{ replay: string }>(`/runs/${id}/${run?.round}`);
      await watchReplay(replay);
    });
  }
  const fileName = [roomTitle(terms), code, ...round.value ? [round.value] : []].join(" ");
  function saveCsv(results: RoomResults): void {
    downloadText(`${fileName}.csv`, csvText(resultRows(results), navigator.language), "text/csv");
  }
  // No CSV opens in columns in every region, as a page cannot tell which sign Excel will split at.
  function saveWorkbook(results: RoomResults): void {
    downloadWorkbook(`${fileName}.xlsx`, [{ name: t("Results"), rows: resultRows(results) }])
      .catch((error) => toast(messageOf(error)));
  }
  return (
    <Panel
      title={t("Results")}
      class="room-results"
      onBack={goBack}
      actions={results && (
        <>
          <Button icon="save" onClick={() => saveWorkbook(results)}>{t("Download Excel")}</Button>
          <Button icon="save" onClick={() => saveCsv(results)}>{t("Download CSV")}</Button>
          <Button icon="print" onClick={() => print()}>{t("Print")}</Button>
        </>
      )}
    >
      <div class="row">
        <RoundChoice view={view} value={round.value} onChange={(chosen) => round.value = chosen} />
        {(loaded.status === "failed" || revision !== asked.value.revision) && (
          <Button
            icon="again"
            onClick={() => asked.value = { revision, times: asked.value.times + 1 }}
          >
            {t("Refresh")}
          </Button>
        )}
      </div>
      {!results?.pupils.length
        ? (
          <p class="empty" role="status">
            {results
              ? t("Nobody has joined yet.")
              : loaded.status === "failed"
              ? t("The server cannot be reached. Check the connection.")
              : t("Loading")}
          </p>
        )
        : (
          <>
            <div class="table-scroller" tabIndex={0}>
              <ResultsTable
                results={results}
                language={language}
                namesTries={round.value === LATEST}
                onWatch={watch}
              />
            </div>
            <ResultsNotes results={results} language={language} />
            <Sheet
              title={roomTitle(terms)}
              about={[termsText(terms), roundText(view, round.value)]}
              results={results}
              language={language}
              namesTries={round.value === LATEST}
            />
          </>
        )}
    </Panel>
  );
}

function roundText({ terms }: RoomView, round: number): string {
  if (terms.mode === "live") return t("Round {round}", { round });
  return round === LATEST ? t("Last finished try") : t("Try {number}", { number: round });
}

interface RoundChoiceProps {
  readonly view: RoomView;
  readonly value: number;
  onChange(round: number): void;
}

function RoundChoice({ view, value, onChange }: RoundChoiceProps): VNode {
  const last = Math.max(view.round, ...view.standings.map(({ round }) => round));
  const rounds = Array.from({ length: last + 1 }, (_, round) => round)
    .filter((round) => round !== LATEST || view.terms.mode === "homework");
  return (
    <select
      aria-label={t("Round")}
      value={value}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {rounds.map((round) => <option key={round} value={round}>{roundText(view, round)}</option>)}
    </select>
  );
}

interface SheetProps {
  readonly title: string;
  readonly about: readonly string[];
  readonly results: RoomResults;
  readonly language: string;
  readonly namesTries: boolean;
}

/** The results on paper, where a long list goes on in further tables. */
export function Sheet({ title, about, results, language, namesTries }: SheetProps): VNode {
  const tables = Math.max(1, Math.ceil(results.words.length / WORDS_ACROSS));
  const across = Math.ceil(results.words.length / tables);
  const playedAt = Math.max(...results.pupils.map(({ run }) => run?.at ?? 0)) || Date.now();
  return (
    <div class="room-sheet on-paper" ref={usePrinting<HTMLDivElement>()}>
      <h1>{title}</h1>
      <p>{[...about, timeText(playedAt, { dateStyle: "long" })].join(" · ")}</p>
      {Array.from({ length: tables }, (_, index) => index * across).map((from) => (
        <ResultsTable
          key={from}
          {...{ results, language, namesTries, from }}
          to={from + across}
        />
      ))}
      <ResultsNotes results={results} language={language} />
    </div>
  );
}
