import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LAST_PLACE, type Receipt } from "../../../formats/api/scores.ts";
import { NameForm } from "../../ui/name_form.tsx";
import { deliveryOf } from "./outbox.ts";

interface EntryFormProps {
  readonly replay: string;
  onName(name: string): void;
}

const PERIOD_NAMES = { daily: "on this daily", week: "this week", all: "of all time" } as const;

/** Takes a name for a ranked run, and then says what has become of the run. */
export function EntryForm({ replay, onName }: EntryFormProps): VNode {
  const delivery = deliveryOf(replay);
  const error = delivery?.status === "refused" ? delivery.error : undefined;
  const needsName = !delivery || delivery.status === "sending" || error?.code === "bad-name";
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // The form has gone, and would take the keyboard's place in the page with it.
    if (!needsName && document.activeElement === document.body) status.current?.focus();
  }, [needsName]);
  return (
    <>
      {needsName && (
        <NameForm
          action="Save"
          refusal={error?.message}
          busy={delivery?.status === "sending"}
          onName={onName}
        />
      )}
      <p
        class={`delivery ${delivery?.status === "entered" ? "placing" : "hint"}`}
        role="status"
        tabIndex={-1}
        ref={status}
      >
        {!delivery && "Saving puts your name and this run on the shared boards."}
        {delivery?.status === "sending" && "Checking your run…"}
        {delivery?.status === "kept" && "Saved. It will be sent when the server can be reached."}
        {delivery?.status === "entered" && placesText(delivery.receipt)}
        {!needsName && error && `Not entered. ${error.message}`}
      </p>
    </>
  );
}

function placesText({ places }: Receipt): string {
  const placings = (["daily", "week", "all"] as const)
    .flatMap((period) =>
      places[period] ? `${ordinal(places[period])} ${PERIOD_NAMES[period]}` : []
    );
  return placings.length > 0
    ? `You are ${placings.join(", and ")}.`
    : `Entered, outside the top ${LAST_PLACE.toLocaleString("en")}.`;
}

function ordinal(place: number): string {
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return `${place.toLocaleString("en")}${endings[rule] ?? "th"}`;
}
