/**
 * The pupil at this device. A card is kept by its tab alone, so that closing the tab leaves the
 * seat, unless the pupil has said that nobody else uses the device.
 */
import { PUPIL, type SeatedPupil } from "../../../../formats/saves/classes.ts";
import { setAddress } from "../../../platform/navigation.ts";
import { Disk, Stored } from "../../../platform/storage/stored.ts";

const ofTab = new Stored(PUPIL, new Disk(() => sessionStorage));
const ofDevice = new Stored(PUPIL);

/** A card that was scanned twice is in two tabs, and one press must leave both. */
const leavings = new BroadcastChannel("letter-rain/pupil");
leavings.onmessage = () => ofTab.update(() => null);

export function seated(): SeatedPupil | null {
  return ofTab.value ?? ofDevice.value;
}

/** An imported class has a new code, and the same cards. */
export function isSeated(code: string, card: string): boolean {
  return seated()?.code === code && seated()?.card === card;
}

/** Whoever was seated before leaves. */
export function seatPupil(code: string, card: string): void {
  if (isSeated(code, card)) return;
  leaveSeat();
  ofTab.update(() => ({ code, card, name: "", due: 0 }));
}

export function leaveSeat(): void {
  for (const save of [ofTab, ofDevice]) save.update(() => null);
  leavings.postMessage(null);
}

/** Notes what the title says of the pupil. */
export function notePupil(news: Pick<SeatedPupil, "card" | "name" | "due">): void {
  for (const save of [ofTab, ofDevice]) {
    save.update((pupil) => pupil?.card === news.card ? { ...pupil, ...news } : pupil);
  }
}

export function isOwnDevice(): boolean {
  return ofDevice.value !== null;
}

export function setOwnDevice(isOwn: boolean): void {
  const pupil = seated();
  ofTab.update(() => pupil);
  ofDevice.update(() => isOwn ? pupil : null);
}

/** Leaves an address that a reload can follow, and that opens nothing once the seat is left. */
export function hideCard(): void {
  setAddress(`${location.pathname}#card=`);
}
