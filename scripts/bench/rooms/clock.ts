import { setTimeout as sleep } from "node:timers/promises";

export interface Clock {
  now(): number;
  until(time: number): Promise<void>;
}

/** A clock that has run `speed` times too fast since `epoch`, and reads the same in every process. */
export function clockOf(speed: number, epoch: number): Clock {
  const now = (): number => epoch + (Date.now() - epoch) * speed;
  return { now, until: (time) => sleep(Math.max(0, time - now()) / speed) };
}
