/**
 * The host's secret never leaves its device. A private link holds a pass that works once, so one
 * that stays in a browser's history opens nothing.
 */
import type { VNode } from "preact";
import { HANDOVER_MINUTES, type RoomView } from "../../../formats/api/rooms.ts";
import { ROOM_SEATS, type RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { call, isFinal } from "../../platform/network/http.ts";
import { newToken } from "../../platform/network/seat.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { toast } from "../../platform/toast.ts";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo } from "../../ui/controls/share.tsx";
import { downloadText } from "../../ui/output/download.ts";
import type { RoomProps } from "./connection.ts";
import { forgetSeat, heldSeats, isHost, saveSeat } from "./seats.ts";
import { titleOf } from "./wording.ts";

/** Makes this device a host of the room. Throws an error that says why it could not. */
export async function claimRoom(code: string, pass: string): Promise<RoomSeat> {
  const held = heldSeats().find((seat) => seat.code === code && isHost(seat));
  const seat = held ?? { code, token: newToken(), name: null, title: "", at: Date.now() };
  // Saved first: if the answer is lost, the pass is used up, and only this secret can ask again.
  saveSeat(seat);
  try {
    await call<RoomView>(`rooms/${code}/claim`, { body: { pass }, token: seat.token });
    return seat;
  } catch (error) {
    if (isFinal(error)) forgetSeat(seat);
    throw error;
  }
}

function privateLink(code: string, pass: string): string {
  return `${linkTo("room", code)}&host=${pass}`;
}

export function HandOver({ connection, view: { code } }: RoomProps): VNode {
  async function copy(): Promise<void> {
    const pass = newToken();
    // A browser lets a page copy only at the moment of a press, so this cannot wait for the server.
    if (!copyUnseen(privateLink(code, pass))) {
      return toast(t("This browser would not copy it. Save a spare key instead."));
    }
    if (!await connection.post("/passes", { pass })) return;
    toast(t("Copied. Open it on your other device, and show it to nobody."));
  }
  return (
    <>
      <p class="hint">
        {t(
          "A private link makes one more device a host, with every result. It works once, within {minutes} minutes.",
          { minutes: HANDOVER_MINUTES },
        )}
      </p>
      <Button icon="share" onClick={copy}>{t("Copy a private link")}</Button>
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
