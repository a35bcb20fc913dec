import { useSignal } from "@preact/signals";
import type { RenderableProps, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { bestPlay } from "../../../rules/hand/offers.ts";
import { shareOf } from "../../../rules/hand/score.ts";
import { type ScoredWord, totalPoints } from "../../../rules/rules.ts";
import { rich, t } from "../../platform/messages.ts";
import { openScreen } from "../../platform/navigation.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { BestWord } from "../../ui/words/best_word.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { AllWords, type HandProps, Hunt } from "./all_words.tsx";

interface BestHandProps extends HandProps {
  /** Whose share to show, and their points. */
  readonly scores: readonly { readonly name?: string; readonly points: number }[];
}

/** How near each score came to the best possible. The words wait to be asked for. */
export function BestHand({ scores, ...hand }: BestHandProps): VNode {
  const { lexicon, deal, played } = hand;
  const best = useMemo(() => bestPlay(lexicon, deal, "clean"), [deal]);
  const common = useMemo(() => bestPlay(lexicon, deal, "common"), [deal]);
  // A word that the game would never suggest can beat its best.
  const most = Math.max(totalPoints(best), ...scores.map(({ points }) => points));
  if (most === 0) return <p class="hint">{t("No word could be made from this hand.")}</p>;
  return (
    <div class="hand-best">
      {scores.map(({ name, points }, index) => (
        <p key={index} class="hand-share" style={{ "--share": `${shareOf(points, most)}%` }}>
          {name && <bdi>{name}</bdi>}
          {name && ": "}
          {rich("<b>{share}%</b> of the best possible {most}", {
            share: shareOf(points, most),
            most,
          })}
          {points > 0 && points >= totalPoints(common) && (
            <span class="praise">
              <Icon name="star" />{" "}
              {points === most ? t("A perfect hand!") : t("Only rare words score more.")}
            </span>
          )}
        </p>
      ))}
      {best.length > 0 && (
        <Spoiler label={t("Show the best words")}>
          <div class="stack">
            <BestWord
              label={t("One that got away")}
              word={common.find(({ word }) => played.every((other) => other.word !== word))?.word}
              language={deal.language}
              from={deal.letters}
            />
            {common.length > 0 && <Split label={t("From common words")} words={common} />}
            {totalPoints(best) > totalPoints(common)
              ? <Split label={t("From all words")} words={best} />
              : <p class="hint">{t("No rarer word does better.")}</p>}
          </div>
        </Spoiler>
      )}
      <Spoiler label={t("Show all the words")}>
        <AllWords {...hand} />
      </Spoiler>
      {common.length > 0 && (
        <Button icon="search" onClick={() => openScreen(<Hunt {...hand} />)}>
          {t("Find them all")}
        </Button>
      )}
    </div>
  );
}

function Split({ label, words }: { label: string; words: readonly ScoredWord[] }): VNode {
  return (
    <div>
      <p class="hint">{label}: {totalPoints(words)}</p>
      <WordChips label={label} words={words} />
    </div>
  );
}

/** What would spoil a replay of the hand. It is not in the page until it is asked for. */
export function Spoiler({ label, children }: RenderableProps<{ readonly label: string }>): VNode {
  const isOpen = useSignal(false);
  const details = useRef<HTMLDetailsElement>(null);
  // On a small screen it opens below the edge of the panel.
  useLayoutEffect(() => {
    if (isOpen.value) details.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen.value]);
  return (
    <details
      class="hand-spoiler"
      ref={details}
      onToggle={(event) => isOpen.value = event.currentTarget.open}
    >
      <summary>{label}</summary>
      {isOpen.value && children}
    </details>
  );
}
