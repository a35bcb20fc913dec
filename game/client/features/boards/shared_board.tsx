import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { BoardEntry, BoardName, BoardPage } from "../../../formats/api/scores.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t } from "../../platform/messages.ts";
import { call } from "../../platform/network/http.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { tryToShow } from "../../play/replays/viewer_error.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { BoardTable, type Row } from "./board_table.tsx";
import { bestOwnEntry, ownEntries } from "./own_entries.ts";
import { notePlaces } from "./places.ts";

interface SharedBoardProps {
  readonly board: BoardName;
  readonly rows: number;
  /** The entry to mark and to find the place of. By default, this device's best. */
  readonly mine?: string;
  /** Shown if the board has no entries. */
  readonly empty?: VNode;
}

/** The leaders of one of the server's boards. */
export function SharedBoard({ board, rows, ...props }: SharedBoardProps): VNode {
  const best = bestOwnEntry(board);
  const mine = props.mine ?? best?.id;
  const query = queryOf({ rulesVersion: 1, ...board, limit: String(rows), mine, pass: best?.pass });
  const tries = useSignal(0);
  const { status, value: page } = useLoaded(`${query} ${tries.value}`, async () => {
    const page = await call<BoardPage>(`scores?${query}`);
    if (mine) notePlaces(mine, { [board.period]: page.mine?.place });
    return page;
  });
  if (status === "loading") return <p class="empty">{t("Fetching the leaders…")}</p>;
  if (!page) {
    return (
      <p class="empty">
        {t("The shared boards cannot be reached.")}{" "}
        <button type="button" class="link" onClick={() => tries.value++}>{t("Try again")}</button>
      </p>
    );
  }

  const { entries, hidden } = page;
  const rowOf = (entry: BoardEntry, place: number | null): Row => {
    // A stranger's name, and what a stranger's replay spells, are not for family mode.
    const isStranger = preferences.value.family &&
      !ownEntries.value.some(({ id }) => id === entry.id);
    return {
      ...entry,
      place,
      name: isStranger ? "" : entry.name,
      bestWord: entry.bestWord?.word ?? "",
      watch: hidden || isStranger ? undefined : () => watchEntry(entry.id, best?.pass),
    };
  };
  const leaders = entries.map((entry, index) => rowOf(entry, index + 1));
  const isBelow = page.mine && !entries.some(({ id }) => id === mine);
  const own = page.mine && isBelow ? [rowOf(page.mine.entry, page.mine.place)] : [];
  return (
    <>
      <BoardTable
        rows={[...leaders, ...own]}
        language={board.language}
        mine={mine}
        empty={props.empty}
      />
      {hidden && entries.length > 0 && (
        <p class="hint">{t("Words and replays are hidden until you have entered this daily.")}</p>
      )}
    </>
  );
}

function watchEntry(id: string, pass: string | undefined): Promise<void> {
  return tryToShow(async () => {
    const { replay } = await call<{ replay: string }>(`scores/${id}/replay?${queryOf({ pass })}`);
    await watchReplay(replay);
  });
}

function queryOf(values: Readonly<Record<string, string | number | null | undefined>>): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value ? [[name, `${value}`]] : []
  );
  return new URLSearchParams(given).toString();
}
