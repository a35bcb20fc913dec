/** A list for a whole class to see or hear, a word at a time. Nothing is typed or marked. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { useCream } from "./comfort.tsx";
import { useSpeaker } from "./speaker.ts";
import { Meaning, WordCard } from "./word_card.tsx";

interface WhiteboardProps {
  readonly list: SpellingList;
  /** Each word starts covered, and is said only when the teacher asks. */
  readonly isDictation?: boolean;
  onBack(): void;
}

export function Whiteboard({ list, isDictation = false, onBack }: WhiteboardProps): VNode {
  useCream(true);
  const { entries, language } = list;
  const place = useSignal(0);
  const isCovered = useSignal(isDictation);
  const entry = entries[place.value] ?? { text: "" };
  const speaker = useSpeaker(entry, language);
  const isLast = place.value >= entries.length - 1;
  const hear = () => speaker.say(isCovered.value ? "prompt" : "lesson");
  useLayoutEffect(() => {
    if (speaker.isReady && !isDictation) speaker.say("lesson");
  }, [entry, speaker.isReady]);

  function move(step: number): void {
    if (!entries[place.value + step]) return;
    place.value += step;
    isCovered.value = isDictation;
  }
  const toggle = () => isCovered.value = !isCovered.value;
  // A presenter's clicker sends the page keys.
  const keys: Readonly<Record<string, () => void>> = {
    ArrowRight: () => move(1),
    PageDown: () => move(1),
    ArrowLeft: () => move(-1),
    PageUp: () => move(-1),
    ArrowUp: hear,
    ArrowDown: toggle,
  };
  useKeys(({ key }) => {
    keys[key]?.();
    return key in keys;
  });

  return (
    <Panel
      title={t("Word {place, number} of {count, number}", {
        place: place.value + 1,
        count: entries.length,
      })}
      class="whiteboard"
      onBack={onBack}
      actions={
        <>
          <Button disabled={place.value === 0} onClick={() => move(-1)}>
            {t("Previous word")}
          </Button>
          <Button onClick={toggle}>{isCovered.value ? t("Show it") : t("Cover it")}</Button>
          {speaker.isReady !== false && (
            <Button icon="sound" onClick={hear}>{t("Hear the word")}</Button>
          )}
          <Button primary onClick={isLast ? onBack : () => move(1)}>
            {isLast ? t("Finish") : t("Next word")}
          </Button>
        </>
      }
    >
      {isCovered.value
        ? <p class="word-card is-covered" aria-hidden="true">{place.value + 1}</p>
        : <WordCard text={entry.text} language={language} letter={speaker.letter} />}
      <Meaning
        entry={entry}
        language={language}
        isCovered={isCovered.value}
        speaker={speaker}
        unasked={entries.filter((other) => isDictation && other !== entry)}
      />
    </Panel>
  );
}

/** For a test whose devices are silent. The words come in the list's order, as they do there. */
export function Dictation(props: Omit<WhiteboardProps, "isDictation">): VNode {
  return <Whiteboard {...props} isDictation />;
}
