import type { VNode } from "preact";
import { entriesOn } from "../../../formats/saves/scores.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { languageOfKind } from "../../play/records/kind.ts";
import { records } from "../../play/records/records.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { BoardNameForm } from "./board_name_form.tsx";
import { BoardTable } from "./board_table.tsx";
import { scores } from "./device_board.ts";

interface DeviceTableProps {
  readonly game: string;
  readonly board: string;
  readonly rows: number;
  /** The id of an entry to mark, and to show even if it is further down. */
  readonly mine?: string;
  readonly canRename?: boolean;
  readonly empty?: VNode;
}

export function DeviceTable(
  { game, board, rows, mine, canRename, empty }: DeviceTableProps,
): VNode {
  const shown = entriesOn(scores.value, game, board)
    .map((entry, index) => ({
      ...entry,
      place: index + 1,
      rename: canRename ? () => openScreen(<Rename id={entry.id} name={entry.name} />) : undefined,
    }))
    .filter(({ id, place }) => place <= rows || id === mine);
  return <BoardTable rows={shown} mine={mine} language={languageOfKind(board)} empty={empty} />;
}

function Rename({ id, name }: { readonly id: string; readonly name: string }): VNode {
  function rename(name: string): void {
    records.rename(id, name);
    goBack();
  }
  return (
    <Panel title={t("Rename")} onBack={goBack}>
      <BoardNameForm primary action={t("Save")} initial={name} onName={rename} />
      {records.get(id)?.entry && (
        <p class="hint">{t("The shared boards keep the name that the run was entered under.")}</p>
      )}
    </Panel>
  );
}
