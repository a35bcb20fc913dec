/** The answer's field, and the keys and tiles that write in it. */
import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { textOf } from "../../../rules/letters.ts";
import { listLanguage } from "../../../rules/list_settings.ts";
import { MAX_ANSWER_LENGTH } from "../../../rules/listen/rules.ts";
import { type Listen, type ListenState, tileForLetter } from "../../../rules/listen/state.ts";
import { lettersOf } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { toast } from "../../platform/toast.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import type { Run } from "../../play/run.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { keysFor, tilesFor } from "./characters.ts";

interface WritingProps extends RunProps<Listen> {
  readonly field: RefObject<HTMLInputElement | null>;
}

/** The run's state. The component is drawn again whenever the turn moves on. */
export function useTurn(run: Run<Listen>): ListenState {
  useLive(
    run,
    ({ phase, turns, turn }) => JSON.stringify([phase, turns, turn.hasTiles, turn.typed]),
  );
  return run.state;
}

/** Makes the moves that turn the run's answer into what the field holds, however it was edited. */
function follow(run: Run<Listen>, field: HTMLInputElement): void {
  const { turn } = run.state;
  // Writing covers a word that is being looked at.
  if (run.state.phase === "looking") run.act("cover");
  const hasPlainTiles = turn.tiles.length > 0;
  const wanted = [...hasPlainTiles ? lettersOf(run.settings.language, field.value) : field.value];
  if (run.state.phase === "spelling") {
    const isAstray = () => turn.typed.some(({ letter }, index) => letter !== wanted[index]);
    while (isAstray() && run.act("undo"));
    for (const letter of wanted.slice(turn.typed.length)) {
      const tile = tileForLetter(turn, letter);
      if (tile && run.act(tile.id)) continue;
      run.cue({ type: "no-tile", letter });
      toast(
        turn.typed.length >= MAX_ANSWER_LENGTH
          ? t("That is longer than any word of a list.")
          : t("There is no {letter} to use.", { letter }),
        "key",
      );
    }
  }
  if (field.value !== textOf(turn.typed)) field.value = textOf(turn.typed);
}

/** Puts `text` at the caret, as a key would. With no text, it is Backspace. */
export function write({ run, field: { current: field } }: WritingProps, text: string): void {
  if (!field) return;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const erased = text || start < end ? "" : [...field.value.slice(0, start)].at(-1) ?? "";
  field.setRangeText(text, start - erased.length, end, "end");
  field.focus({ preventScroll: true });
  follow(run, field);
}

/** In small letters, Preact would set `autocorrect` as a property, for which "off" is true. */
const NO_SUGGESTIONS = {
  "autocomplete": "off",
  "autocapitalize": "none",
  "autoCorrect": "off",
  "spellcheck": false,
  "writingsuggestions": "false",
  "data-gramm": "false",
} as const;

interface AnswerFieldProps extends WritingProps {
  /** Returns true if it has dealt with the key. */
  onKey(key: string, repeat: boolean): boolean;
}

/**
 * A real text field, so that dead keys, input methods and screen readers work. A phone's own
 * keyboard stays down, since no attribute stops all of them from suggesting the word.
 */
export function AnswerField({ run, field, onKey }: AnswerFieldProps): VNode {
  const { phase, turn } = useTurn(run);
  return (
    <input
      ref={field}
      class={phase === "spelling" ? "listen-field" : "unseen"}
      style={{ "--count": turn.typed.length }}
      aria-label={t("Type here, then press Enter")}
      value={textOf(turn.typed)}
      readOnly={!run.isLive}
      lang={listLanguage(run.settings)}
      dir="auto"
      inputMode="none"
      {...NO_SUGGESTIONS}
      onInput={(event) => event.isComposing || follow(run, event.currentTarget)}
      onCompositionEnd={(event) => follow(run, event.currentTarget)}
      onKeyDown={(event) => {
        if (!event.isComposing && onKey(event.key, event.repeat)) event.preventDefault();
      }}
    />
  );
}

/** The whole keyboard or, as a help, the word's tiles. */
export function Keys({ run, field }: WritingProps): VNode {
  const { phase, turn, entries } = useTurn(run);
  const { settings, session: { context } } = run;
  const language = listLanguage(settings);
  const isShifted = useSignal(false);
  const isKeyboard = turn.isAlphabet && !turn.hasTiles;
  const characters = useMemo(() => {
    if (turn.tiles.length > 0) return turn.tiles.map(({ letter }) => letter);
    if (isKeyboard) return keysFor(entries, language);
    return tilesFor(turn.word, entries, context.lexicon, context.seed + turn.entry);
  }, [turn, isKeyboard]);
  const isWritten = turn.tiles.length === 0;

  const unclaimed = turn.typed.map(({ letter }) => letter);
  function isUsed(character: string): boolean {
    const index = unclaimed.indexOf(character);
    return index >= 0 && unclaimed.splice(index, 1).length > 0;
  }
  function shifted(character: string): string {
    const capital = character.toLocaleUpperCase(language.split("-")[0]);
    return isShifted.value && isKeyboard && capital.length === 1 ? capital : character;
  }
  const key = (face: VNode | string, press: () => void, more: object = {}) => (
    <li>
      <button
        type="button"
        class="tile"
        disabled={!run.isLive || phase !== "spelling"}
        onMouseDown={(event) => event.preventDefault()}
        onClick={press}
        {...more}
      >
        {face}
      </button>
    </li>
  );
  const writer = (text: string) => () => {
    write({ run, field }, text);
    isShifted.value = false;
  };
  const tool = (label: string) => ({ "class": "tile tool", "aria-label": label });
  const space = <span class="listen-space" />;
  return (
    <ul
      class={`listen-keys ${isKeyboard ? "many" : ""} ${phase}`}
      style={{
        "--across": Math.ceil(isKeyboard ? characters.length / 3 + 1 : (characters.length + 1) / 2),
      }}
      aria-label={t("Letters")}
      translate={false}
    >
      {characters.map(shifted).map((character) =>
        key(character === " " ? space : character, writer(character), {
          "lang": language,
          "aria-label":
            { " ": t("Space ##key"), "’": t("Apostrophe"), "-": t("Hyphen") }[character],
          "aria-pressed": isKeyboard ? undefined : isUsed(character),
        })
      )}
      {isKeyboard && isWritten && key(space, writer(" "), tool(t("Space ##key")))}
      {isKeyboard && isWritten && key("Aa", () => isShifted.value = !isShifted.value, {
        ...tool(t("Aa: a capital letter")),
        "aria-pressed": isShifted.value,
      })}
      {key(<Icon name="undo" />, writer(""), tool(t("Undo")))}
    </ul>
  );
}
