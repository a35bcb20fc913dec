/** The ways into a class. Its screens are fetched when they are wanted. */
import { parseCard } from "../../../../formats/api/classes.ts";
import type { RoomInvitation } from "../../../../formats/api/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { showScreen, showTitle } from "../../../platform/navigation.ts";
import { call, hasServer, isFinal } from "../../../platform/network/http.ts";
import { messageOf } from "../../../ui/error_text.ts";
import { openLoaded, whileLoading, withProgress } from "../../../ui/panels/loading.tsx";
import { Problem } from "../../../ui/panels/problem.tsx";
import { heldSeats } from "../seats.ts";
import { hideCard, seated, seatPupil } from "./seated.ts";

interface Way {
  readonly name: string;
  open(): Promise<void>;
}

export function openNewClass(): Promise<void> {
  return openLoaded(async () => {
    const { NewClass } = await import("./new_class.tsx");
    return <NewClass />;
  });
}

/** The classes that this device teaches, the last used first. */
export function heldClasses(): Way[] {
  return heldSeats().filter(({ use }) => use === "class").map((seat) => ({
    name: seat.title,
    open: () => whileLoading(async () => (await import("./teacher_screen.tsx")).showClass(seat)),
  }));
}

export function seatedPupil(): Way & { readonly due: number } | undefined {
  const pupil = seated();
  return pupil ? { name: pupil.name, due: pupil.due, open: showPupil } : undefined;
}

/** Seats the pupil whose card it is. Throws an error that says why it could not. */
export async function enterCard(card: string): Promise<void> {
  const { code } = await call<RoomInvitation>(`cards/${card}`);
  seatPupil(code, card);
  await showPupil();
}

/** With no `text`, the page was reloaded. */
export async function followCardLink(text: string): Promise<void> {
  hideCard();
  if (!hasServer()) throw new Error(t("Rooms need the game’s server, and this copy has none."));
  if (text === "") return await showPupil();
  const title = t("This card does not work");
  const card = parseCard(text);
  if (!card) {
    const message = t("No card has this code. Check it, or ask your teacher for a new card.");
    return showScreen(<Problem title={title} message={message} />);
  }
  try {
    await withProgress(() => enterCard(card));
  } catch (error) {
    const retry = isFinal(error) ? undefined : () => followCardLink(card);
    showScreen(<Problem title={title} message={messageOf(error)} onRetry={retry} />);
  }
}

function showPupil(): Promise<void> {
  return whileLoading(async () => {
    const { PupilScreen } = await import("./pupil_screen.tsx");
    const pupil = seated();
    if (!pupil) return showTitle();
    hideCard();
    showScreen(<PupilScreen {...pupil} />);
  });
}
