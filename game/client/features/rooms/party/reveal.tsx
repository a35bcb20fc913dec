import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Reveal } from "../../../../formats/api/parties.ts";
import type { RoomView } from "../../../../formats/api/rooms.ts";
import { EFFECTS } from "../../../platform/audio/effects.ts";
import { playEffect } from "../../../platform/audio/mod.ts";
import { listText, numberText, t } from "../../../platform/messages.ts";
import { reducedMotion } from "../../../platform/storage/preferences.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { FoundWords } from "../found_words.tsx";
import { BigWord, ranked, Standings } from "../standings.tsx";
import { gameName, roundNumber } from "../wording.ts";
import { gainOf, type Step, stepsOf } from "./steps.ts";

/** The pause before the first word: longer while someone's last words are on their way. */
const OPENING_MS = { settled: 1200, waiting: 4000 };

/** Words that pass faster than this are not stopped at: the bars count them, several at a time. */
const SHORTEST_MS = 350;

interface RevealProps {
  readonly view: RoomView;
  /** Left out until it has come. */
  readonly reveal: Reveal | undefined;
  onDone(): void;
}

/** A round's words one at a time, while the scores climb. It ends on all of them. */
export function RevealScreen({ view, reveal, onDone }: RevealProps): VNode {
  const { standings, match } = view;
  const steps = useMemo(() => reveal ? stepsOf(reveal) : [], [reveal]);
  const shown = useSignal(reducedMotion.value ? Infinity : 0);
  const step = steps[shown.value - 1];
  const isOver = reveal !== undefined && shown.value > steps.length;
  const isSettled = standings.every(({ done }) => done);

  useLayoutEffect(() => {
    if (!reveal || isOver) return;
    const ms = step?.ms ?? (isSettled ? OPENING_MS.settled : OPENING_MS.waiting);
    const quick = steps.slice(shown.value).filter(({ ms }) => ms < SHORTEST_MS).length;
    const stride = Math.min(quick + 1, Math.ceil(SHORTEST_MS / ms));
    const timer = setTimeout(() => shown.value += stride, ms * stride);
    return () => clearTimeout(timer);
  }, [shown.value, !reveal, isSettled]);
  useLayoutEffect(() => {
    if (step) playEffect(step.isUnique ? EFFECTS.star : EFFECTS.take);
  }, [shown.value]);
  useLayoutEffect(() => {
    if (isOver && match?.isOver) onDone();
    else if (isOver) announce(t("Round {round} is over.", { round: roundNumber(view) }));
  }, [isOver, match?.isOver]);

  const rows = ranked((reveal?.runs ?? []).map(({ id, name, score, bonus }) => ({
    id,
    name,
    score: isOver ? score + bonus : gainOf(steps.slice(0, shown.value), id),
  })));
  return (
    <Panel
      title={gameName(view.terms)}
      class="wide tall party"
      interrupts
      actions={
        <Button
          primary
          onClick={() => isOver || !reveal ? onDone() : shown.value = Infinity}
        >
          {isOver ? t("Continue") : t("Skip")}
        </Button>
      }
    >
      {!isOver && <Spotlight key={shown.value} step={step} language={view.terms.language} />}
      {reveal?.runs.length === 0 && <p class="empty">{t("Nobody scored in this round.")}</p>}
      <Standings view={view} rows={rows} />
      {isOver && steps.length > 0 && <FoundWords reveal={reveal} />}
    </Panel>
  );
}

function Spotlight({ step, language }: { readonly step?: Step; readonly language: string }): VNode {
  if (!step) return <p class="spotlight headline">{t("How did everyone do?")}</p>;
  const { word, isUnique, finders } = step;
  const names = listText(finders.map(({ name }) => name));
  const gain = Math.max(...finders.map(({ gain }) => gain));
  return (
    <div class="spotlight best-word">
      <BigWord word={word} language={language} />
      <p>{isUnique ? t("Only {name} found it", { name: names }) : names}</p>
      <p class={isUnique ? "double" : "headline"}>
        {isUnique ? `${numberText(gain / 2)} × 2` : `+${numberText(gain)}`}
      </p>
    </div>
  );
}
