/** What a party is shown after a round: its words, and at the end of a match the podium. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Match, Reveal } from "../../../../formats/api/parties.ts";
import type { RoomView } from "../../../../formats/api/rooms.ts";
import { EFFECTS } from "../../../platform/audio/effects.ts";
import { playEffect } from "../../../platform/audio/mod.ts";
import { listText, numberText, t } from "../../../platform/messages.ts";
import { reducedMotion } from "../../../platform/storage/preferences.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { FoundWords } from "../found_words.tsx";
import { BigWord, isOnPodium, Podium, ranked, type Row, Standings } from "../standings.tsx";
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
  const goOn = () => isOver || !reveal ? onDone() : shown.value = Infinity;
  const action = <Button primary onClick={goOn}>{isOver ? t("Continue") : t("Skip")}</Button>;
  return (
    <Panel title={gameName(view.terms)} class="wide tall party" interrupts actions={action}>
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

interface PodiumProps {
  readonly view: RoomView;
  readonly match: Match;
  onAgain(): void;
  onBack(): void;
}

export function totalsOf({ rows }: Match): Row[] {
  return rows.map((row) => ({ ...row, score: row.total }));
}

/** The end of a match: the podium, and each player's best word. */
export function MatchEnd({ view, match, onAgain, onBack }: PodiumProps): VNode {
  useLayoutEffect(() => playEffect(EFFECTS.victory), []);
  const rows = totalsOf(match);
  const winners = rows.filter((row) => row.place === 1 && isOnPodium(row));
  const title = winners.length === 1
    ? t("{name} wins!", { name: listText(winners.map(({ name }) => name)) })
    : t("A draw!");
  const again = <Button primary icon="again" onClick={onAgain}>{t("Play again")}</Button>;
  return (
    <Panel title={title} class="wide party" onBack={onBack} actions={again}>
      <div class="columns">
        <Podium view={view} rows={rows} />
        <div class="stack">
          <h2>{t("Best words")}</h2>
          <ul class="best-words" aria-label={t("Best words")}>
            {rows.map((row) => <BestOf key={row.id} row={row} match={match} />)}
          </ul>
        </div>
      </div>
    </Panel>
  );
}

function BestOf({ row, match }: { readonly row: Row; readonly match: Match }): VNode {
  const words = match.rounds.flatMap(({ runs, terms: { language } }) =>
    runs.find(({ id }) => id === row.id)?.words.map((word) => ({ ...word, language })) ?? []
  );
  const best = words.toSorted((a, b) => b.points - a.points)[0];
  return (
    <li>
      <span>
        <bdi translate={false}>{row.name}</bdi>
        {!isOnPodium(row) && <small class="hint">{numberText(row.score)}</small>}
      </span>
      <div class="best-word">{best ? <BigWord {...best} /> : "–"}</div>
      <b>{best && numberText(best.points)}</b>
    </li>
  );
}
