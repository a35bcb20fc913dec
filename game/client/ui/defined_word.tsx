import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Definition } from "./definition.tsx";

/** The word whose definition is showing, and its button. */
const asked = signal<{ readonly word: string; readonly button: HTMLElement } | undefined>(
  undefined,
);

/** A word shown after play. A click, a tap or the focus shows what it means. */
export function DefinedWord({ word }: { readonly word: string }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const show = () => asked.value = button.current ? { word, button: button.current } : undefined;
  const hide = () => asked.value = undefined;
  useLayoutEffect(() => {
    const element = button.current;
    return () => void (asked.peek()?.button === element && hide());
  }, [word]);
  return (
    <button
      type="button"
      class="link word defined"
      ref={button}
      onFocus={show}
      onBlur={hide}
      onClick={() => {
        button.current?.focus(); // Safari does not, and the blur is what hides the definition.
        show();
      }}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || !asked.peek()) return;
        event.stopPropagation();
        hide();
      }}
    >
      {word}
    </button>
  );
}

/** The one place where definitions show: beside the word, on the side with more room. */
export function DefinitionTip(): VNode {
  const { word, button } = asked.value ?? {};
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
        <p class="definition-tip" style={style}>
          <span class="word">{word}</span> <Definition word={word} />
        </p>
      )}
    </div>
  );
}
