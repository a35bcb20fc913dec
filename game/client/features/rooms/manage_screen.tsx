import type { VNode } from "preact";
import { MAX_DAYS, type Standing } from "../../../formats/api/rooms.ts";
import { t } from "../../platform/messages.ts";
import { goBack, showTitle } from "../../platform/navigation.ts";
import { toast } from "../../platform/toast.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomConnection } from "./connection.ts";
import { HandOver, SpareKey } from "./private_link.tsx";
import { forgetSeat, heldSeats } from "./seats.ts";
import { playersText } from "./wording.ts";

/** What only the host can do to a room and its players. */
export function ManageScreen(
  { connection }: { readonly connection: RoomConnection },
): VNode | null {
  const view = connection.view.value;
  if (!view) return null;
  const { terms, locked, standings, left = [] } = view;
  const hasLeft = (id: number) => left.some((player) => player.id === id);
  const players = [...standings.filter(({ id }) => !hasLeft(id)), ...left];
  const canClose = view.use === "game" && terms.mode === "homework" &&
    connection.phase.value !== "over";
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
          <h2>{t("On another device")}</h2>
          <HandOver connection={connection} view={view} />
          <SpareKey connection={connection} view={view} />
          <h2>{t("When you have finished")}</h2>
          <p class="hint">
            {t("A room deletes itself {days} days after it was last used.", { days: MAX_DAYS })}
          </p>
          {canClose && <Button onClick={() => close(connection)}>{t("Close the homework")}</Button>}
          <Button icon="cross" onClick={() => askToDelete(connection)}>
            {t("Delete the room")}
          </Button>
        </div>
        <div class="stack">
          <h2>{playersText(players.length)}</h2>
          <ul class="room-list" aria-label={t("Players")}>
            {players.toSorted((a, b) => a.name.localeCompare(b.name)).map((row) => (
              <li key={row.id}>
                <span>
                  <bdi translate={false}>{row.name}</bdi>{" "}
                  {hasLeft(row.id) && <small class="hint">{t("has left")}</small>}
                </span>
                {row.id !== view.you && (
                  <Button
                    icon="cross"
                    label={t("Remove {name}", { name: row.name })}
                    onClick={() => remove(connection, row)}
                  />
                )}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Panel>
  );
}

function remove(connection: RoomConnection, { id, name }: Pick<Standing, "id" | "name">): void {
  askFirst({
    title: t("Remove {name}?", { name }),
    message: t(
      "Their results are deleted. The room is locked too, so that they cannot come straight back.",
    ),
    yes: t("Remove"),
    no: t("Cancel"),
  }, () => connection.post("/remove", { player: id }));
}

function close(connection: RoomConnection): void {
  askFirst({
    title: t("Close the homework?"),
    message: t("Nobody can begin it after this. You keep the results."),
    yes: t("Close it"),
    no: t("Cancel"),
  }, () => connection.post("/stop", { round: 0 }));
}

function askToDelete(connection: RoomConnection): void {
  const { code } = connection.seat;
  async function deleteRoom(): Promise<void> {
    try {
      await connection.requestAsHost("/delete", {});
      for (const seat of heldSeats()) if (seat.code === code) forgetSeat(seat);
      showTitle();
      toast(t("The room and its results are deleted."));
    } catch (error) {
      toast(messageOf(error));
    }
  }
  askFirst({
    title: t("Delete the room?"),
    message: t("Its list, names and results are deleted from the server for good."),
    yes: t("Delete"),
    no: t("Cancel"),
  }, deleteRoom);
}
