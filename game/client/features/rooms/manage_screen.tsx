/** What only a host can do to a room, its keys and its players. */
import type { VNode } from "preact";
import { HANDOVER_MINUTES, MAX_DAYS } from "../../../formats/api/rooms.ts";
import { ROOM_SEATS, type RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { goBack, showTitle } from "../../platform/navigation.ts";
import { newToken } from "../../platform/network/seat.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { toast } from "../../platform/toast.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { linkTo } from "../../ui/controls/share.tsx";
import { downloadText } from "../../ui/output/download.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomProps } from "./connection.ts";
import { askThen } from "./forms.tsx";
import { deleteRoom } from "./seats.ts";
import { byName } from "./tally.ts";
import { playersText, titleOf } from "./wording.ts";

export function ManageScreen({ connection }: Pick<RoomProps, "connection">): VNode | null {
  const view = connection.view.value;
  if (!view) return null;
  const { terms, locked, standings, left = [] } = view;
  const players = byName([
    ...standings.filter(({ id }) => !left.some((player) => player.id === id)),
    ...left.map((player) => ({ ...player, note: t("has left") })),
  ]);
  const canClose = view.use === "game" && terms.mode === "homework" &&
    connection.phase.value !== "over";
  function close(): void {
    askThen({
      title: t("Close the homework?"),
      message: t("Nobody can begin it after this. You keep the results."),
      yes: t("Close it"),
    }, () => connection.post("/stop", { round: 0 }));
  }
  return (
    <Panel title={t("Manage")} class="wide" onBack={goBack}>
      <div class="columns">
        <div class="stack">
          <Toggle
            label={t("Lock the room")}
            hint={t("Nobody new can join. Those who are in play on.")}
            value={locked}
            onChange={(locked) => connection.post("/lock", { locked })}
          />
          <Keys connection={connection} view={view} />
          <h2>{t("When you have finished")}</h2>
          <p class="hint">
            {t("A room deletes itself {days} days after it was last used.", { days: MAX_DAYS })}
          </p>
          {canClose && <Button onClick={close}>{t("Close the homework")}</Button>}
          <DeleteRoom seat={connection.seat} />
        </div>
        <RemovableList
          title={playersText(players.length)}
          rows={players}
          keeps={view.you}
          warning={t(
            "Their results are deleted. The room is locked too, so that they cannot come straight back.",
          )}
          remove={(player) => connection.post("/remove", { player })}
        />
      </div>
    </Panel>
  );
}

interface RemovableListProps {
  readonly title: string;
  readonly rows: readonly { readonly id: number; readonly name: string; readonly note?: string }[];
  /** The id of a row that cannot be removed. */
  readonly keeps?: number | null;
  readonly warning: string;
  remove(id: number): Promise<unknown>;
}

export function RemovableList({ title, rows, keeps, warning, remove }: RemovableListProps): VNode {
  function buttonFor(id: number, name: string): VNode {
    const question = { title: t("Remove {name}?", { name }), message: warning, yes: t("Remove") };
    const ask = () => askThen(question, () => remove(id));
    return <Button icon="cross" label={t("Remove {name}", { name })} onClick={ask} />;
  }
  return (
    <div class="stack">
      <h2>{title}</h2>
      <ul class="rows" aria-label={title}>
        {rows.map(({ id, name, note }) => (
          <li key={id}>
            <span>
              <bdi translate={false}>{name}</bdi> <small class="hint">{note}</small>
            </span>
            {id !== keeps && buttonFor(id, name)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function DeleteRoom({ seat, isClass }: { seat: RoomSeat; isClass?: boolean }): VNode {
  const [text, title] = isClass
    ? [t("Delete the class"), t("Delete the class?")]
    : [t("Delete the room"), t("Delete the room?")];
  const message = t("Its lists, names and results are deleted from the server for good.");
  async function erase(): Promise<void> {
    await deleteRoom(seat);
    showTitle();
    if (isClass) toast(t("The class and its results are deleted."));
    else toast(t("The room and its results are deleted."));
  }
  const ask = () => askThen({ title, message, yes: t("Delete") }, erase);
  return <Button icon="cross" onClick={ask}>{text}</Button>;
}

/**
 * The host's secret never leaves its device. A private link holds a pass that works once, so one
 * that stays in a browser's history opens nothing.
 */
function privateLink(code: string, pass: string): string {
  return `${linkTo("room", code)}&host=${pass}`;
}

export function Keys({ connection, view }: RoomProps): VNode {
  async function copy(): Promise<void> {
    const pass = newToken();
    // A browser lets a page copy only at the moment of a press, so this cannot wait for the server.
    if (!copyUnseen(privateLink(view.code, pass))) {
      return toast(t("This browser would not copy it. Save a spare key instead."));
    }
    if (!await connection.post("/passes", { pass })) return;
    toast(t("Copied. Open it on your other device, and show it to nobody."));
  }
  return (
    <>
      <h2>{t("On another device")}</h2>
      <p class="hint">
        {t(
          "A private link makes one more device a host, with every result. It works once, within {minutes} minutes.",
          { minutes: HANDOVER_MINUTES },
        )}
      </p>
      <Button icon="share" onClick={copy}>{t("Copy a private link")}</Button>
      <SpareKey connection={connection} view={view} />
    </>
  );
}

export function SpareKey({ connection, view }: RoomProps): VNode {
  const { code, hasSpareKey } = view;
  async function save(): Promise<void> {
    const pass = newToken();
    if (!await connection.post("/passes", { pass, spare: true })) return;
    const name = t("Spare key to {room}", { room: `${titleOf(view)} ${code}` });
    const advice = t("This link opens the room as its host, once. Show it to nobody.");
    downloadText(`${name}.txt`, `${name}\n\n${advice}\n\n${privateLink(code, pass)}\n`);
  }
  return (
    <>
      <p class="hint">
        {hasSpareKey
          ? t("You have saved a spare key. A new one takes its place.")
          : !Stored.of(ROOM_SEATS).isSaved
          ? t("Your browser could not save the key to the results. It is lost when you leave.")
          : t("Your browser holds the key to the results, and may forget it within a week.")}
      </p>
      <Button icon="save" onClick={save}>{t("Save a spare key")}</Button>
    </>
  );
}

/** Plain HTTP has no `navigator.clipboard`, and this screen may be on a projector. */
function copyUnseen(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
