/** Work that a press starts, and that may fail. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { toast } from "../platform/toast.ts";
import { messageOf } from "./error_text.ts";

export interface Task {
  readonly isBusy: boolean;
  /** Why the last run failed. */
  readonly failure: string | undefined;
  /** The same, to put in the page. */
  readonly refusal: VNode;
  /** Does nothing while the last run is still at work. */
  run(work: () => unknown): Promise<void>;
}

export function useTask(): Task {
  const state = useSignal<{ isBusy?: boolean; failure?: string }>({});
  const { isBusy = false, failure } = state.value;
  async function run(work: () => unknown): Promise<void> {
    if (state.peek().isBusy) return;
    state.value = { isBusy: true };
    try {
      await work();
      state.value = {};
    } catch (error) {
      state.value = { failure: messageOf(error) };
    }
  }
  return { isBusy, failure, refusal: <Refusal text={failure} />, run };
}

/** Why something was not taken or done. With no text, nothing. */
export function Refusal({ text, id }: { text?: string | false; id?: string }): VNode | null {
  return text ? <p class="refusal" role="alert" id={id}>{text}</p> : null;
}

/** Does `work`, and says whether it could. If not, a notice says why. */
export async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    toast(messageOf(error));
    return false;
  }
}
