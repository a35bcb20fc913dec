import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import { spellingsOf } from "../../platform/words/spellings.ts";
import { useLoaded } from "../use_loaded.ts";
import { Definition } from "./definition.tsx";
import { InLanguage, useWordLanguage, Word } from "./in_language.tsx";

interface Question {
  readonly word: string;
  readonly language: string;
  readonly button: HTMLElement;
}

/** The word whose definition is showing. */
const asked = signal<Question | undefined>(undefined);

interface DefinedWordProps {
  readonly word: string;
  /** How it is written, if that is known already. */
  readonly text?: string;
}

/**
 * A word shown after play, as it is really written. A click, a tap or the focus shows what it
 * means.
 */
export function DefinedWord({ word, text }: DefinedWordProps): VNode {
  const language = useWordLanguage();
  const spellings = useLoaded(`${language} ${word}`, () => spellingsOf(word, language)).value;
  const button = useRef<HTMLButtonElement>(null);
  const show = () =>
    asked.value = button.current ? { word, language, button: button.current } : undefined;
  const hide = () => asked.value = undefined;
  useLayoutEffect(() => {
    const element = button.current;
    return () => void (asked.peek()?.button === element && hide());
  }, [word]);
  return (
    <button
      type="button"
      class={`link word defined ${language === DEFAULT_LANGUAGE && !text ? "" : "written"}`}
      lang={language}
      ref={button}
      onFocus={show}
      onBlur={hide}
      onClick={({ detail }) => {
        // The tip is out of the Tab order, so Enter on its word follows its link.
        if (detail === 0) document.querySelector<HTMLElement>(".definition-tip a")?.click();
        button.current?.focus(); // Safari does not, and the blur is what hides the definition.
        show();
      }}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || !asked.peek()) return;
        event.stopPropagation();
        hide();
      }}
    >
      {text ?? spellings?.join(" / ") ?? word}
    </button>
  );
}

/** The one place where definitions show: beside the word, on the side with more room. */
export function DefinitionTip(): VNode {
  const { word, language = DEFAULT_LANGUAGE, button } = asked.value ?? {};
  const box = button?.getBoundingClientRect();
  const style = box && {
    "--centre": `${box.x + box.width / 2}px`,
    ...(box.y > innerHeight / 2
      ? { bottom: `${innerHeight - box.top}px` }
      : { top: `${box.bottom}px` }),
  };
  return (
    <div role="status">
      {word && (
        // A press on its link must not take the focus from the word, or the tip would go first.
        <p class="definition-tip" style={style} onMouseDown={(event) => event.preventDefault()}>
          <InLanguage code={language}>
            {language === DEFAULT_LANGUAGE && <Word word={word} />} <Definition word={word} />
          </InLanguage>
        </p>
      )}
    </div>
  );
}
