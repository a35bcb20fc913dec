import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Hand } from "../../../rules/hand/state.ts";
import { languageOf } from "../../../rules/language.ts";
import { t } from "../../platform/messages.ts";
import type { SettingsProps } from "../../play/game_view.ts";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { parseGivenLetters } from "./given_letters.ts";
import { makeLinkParameters } from "./link.ts";

/** For a teacher: the letters of the first hand, and a link that deals them. */
export function SetHand({ settings, change }: SettingsProps<Hand>): VNode {
  const { letters } = settings;
  const language = languageOf(settings.language);
  const id = useId();
  const text = useSignal(letters ?? "");
  const given = text.value.trim() ? parseGivenLetters(text.value, language) : undefined;
  const problem = given && "problem" in given ? given.problem : undefined;
  function onInput(value: string): void {
    text.value = value;
    const given = parseGivenLetters(value, language);
    // Wrong letters are passed on as they are, so that the game cannot start without them.
    change({ letters: "letters" in given ? given.letters : value.trim() || null });
  }
  return (
    <div class="field">
      <label for={id}>{t("Set the first hand")}</label>
      <div class="row">
        <input
          id={id}
          type="text"
          placeholder={t("Any letters")}
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-hint`}
          value={text.value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {letters && !problem && (
          <Share
            label={t("Share")}
            text={`${linkTo("game", "hand")}&${makeLinkParameters(settings)}`}
          />
        )}
      </div>
      <p id={`${id}-hint`} class={problem ? "refusal" : "hint"}>
        {problem ?? t("Optional. They are dealt in the order given.")}
      </p>
    </div>
  );
}
