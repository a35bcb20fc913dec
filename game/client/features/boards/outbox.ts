/** A ranked run is saved before it is sent, and stays saved until the server has answered for it. */
import { signal } from "@preact/signals";
import { ApiError } from "../../../formats/api/protocol.ts";
import type { Receipt, Submission } from "../../../formats/api/scores.ts";
import { OUTBOX } from "../../../formats/saves/online.ts";
import { call, hasServer, isFinal } from "../../platform/http.ts";
import { Stored } from "../../platform/stored.ts";
import { toast } from "../../ui/toasts.tsx";
import { rememberEntry } from "./own_entries.ts";

export type Delivery =
  | { readonly status: "sending" | "kept" }
  | { readonly status: "entered"; readonly receipt: Receipt }
  | { readonly status: "refused"; readonly error: ApiError };

const RETRY_MS = 30_000;

export const outbox = new Stored(OUTBOX);

/** What has become of each run in this visit, by its replay. */
const deliveries = signal<ReadonlyMap<string, Delivery>>(new Map());

let retryTimer: ReturnType<typeof setTimeout> | undefined;

export function deliveryOf(replay: string): Delivery | undefined {
  const isKept = outbox.value.some((run) => run.submission.replay === replay && !run.needsName);
  return deliveries.value.get(replay) ?? (isKept ? { status: "kept" } : undefined);
}

/** Enters a run on the shared boards, after `delayMs` or whenever the server can be reached. */
export function enter(submission: Submission, delayMs = 0): void {
  keep(submission, false);
  note(submission, { status: "sending" });
  setTimeout(() => send(submission), delayMs);
}

async function send(submission: Submission): Promise<Delivery> {
  note(submission, { status: "sending" });
  try {
    const receipt = await call<Receipt>("scores", { body: submission });
    rememberEntry(receipt);
    drop(submission);
    return note(submission, { status: "entered", receipt });
  } catch (error) {
    if (!isFinal(error)) {
      const asked = error instanceof ApiError && error.retryAfter;
      clearTimeout(retryTimer);
      retryTimer = setTimeout(sendKept, asked ? Math.min(asked * 1000, RETRY_MS) : RETRY_MS);
      return note(submission, { status: "kept" });
    }
    if (error.code === "bad-name") keep(submission, true);
    else drop(submission);
    return note(submission, { status: "refused", error });
  }
}

/** The player has moved on from these runs, so what happens to them is said in a notice. */
async function sendKept(): Promise<void> {
  for (const { submission } of outbox.value) {
    if (!hasServer || deliveryOf(submission.replay)?.status !== "kept") continue;
    const delivery = await send(submission);
    if (delivery.status === "entered") {
      toast(`Your score of ${delivery.receipt.entry.score} is now on the shared boards.`);
    } else if (delivery.status === "refused") {
      toast(
        delivery.error.code === "bad-name"
          ? "A saved run needs another name. Give it one under Leaderboards."
          : `A saved run could not be entered. ${delivery.error.message}`,
      );
    }
  }
}

function keep(submission: Submission, needsName: boolean): void {
  outbox.update((runs) => [
    ...runs.filter((run) => run.submission.replay !== submission.replay),
    { submission, needsName },
  ]);
}

export function drop({ replay }: Submission): void {
  outbox.update((runs) => runs.filter((run) => run.submission.replay !== replay));
}

function note({ replay }: Submission, delivery: Delivery): Delivery {
  deliveries.value = new Map(deliveries.peek()).set(replay, delivery);
  return delivery;
}

addEventListener("online", sendKept);
void sendKept();
