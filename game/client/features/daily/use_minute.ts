import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** The time, to the minute. It is looked at every second, as a sleeping device's timers fall behind. */
export function useMinute(): number {
  const thisMinute = (): number => Date.now() - Date.now() % 60_000;
  const minute = useSignal(thisMinute());
  useLayoutEffect(() => {
    const timer = setInterval(() => minute.value = thisMinute(), 1000);
    return () => clearInterval(timer);
  }, []);
  return minute.value;
}
