import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { untilAnswered } from "../../platform/network/retry.ts";
import type { RoomConnection } from "./connection.ts";

/** What `ask` gets from the server, asked again when `key` changes. The last answer stays meanwhile. */
export function useAnswer<T>(
  connection: RoomConnection,
  key: unknown,
  ask: () => Promise<T>,
): T | undefined {
  const answer = useSignal<T | undefined>(undefined);
  useLayoutEffect(() => {
    let isWanted = true;
    untilAnswered(async () => isWanted ? await ask() : undefined).then(
      (value) => isWanted && (answer.value = value),
      (error) => isWanted && connection.fail(error),
    );
    return () => void (isWanted = false);
  }, [key]);
  return answer.value;
}
