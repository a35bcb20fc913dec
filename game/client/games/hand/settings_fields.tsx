import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { currentRules } from "../../../rules/games.ts";
import {
  COMPUTER_VERSION,
  MAX_HAND_SIZE,
  MAX_HANDS,
  MAX_NAME_LENGTH,
  MIN_HAND_SIZE,
  type Strength,
  STRENGTHS,
} from "../../../rules/hand/settings.ts";
import type { Hand } from "../../../rules/hand/state.ts";
import { languageOf } from "../../../rules/language.ts";
import { SHORTEST_WORD } from "../../../rules/letters.ts";
import { t } from "../../platform/messages.ts";
import type { SettingsProps } from "../../play/game_view.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Choice, Select, TextField, Toggle } from "../../ui/controls/fields.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { makeLinkParameters, parseGivenLetters } from "./link.ts";
import { seatNames } from "./wording.ts";

const strengthTexts = (): Record<Strength, { name: string; hint: string }> => ({
  beginner: {
    name: t("Beginner"),
    hint: t("Knows children’s words, and never spots the one that takes every letter."),
  },
  skilled: { name: t("Skilled"), hint: t("Grabs the best common word that it sees.") },
  master: { name: t("Master"), hint: t("Finds the best possible hand. A draw is a triumph.") },
});

export function HandSettingsFields({ settings, change }: SettingsProps<Hand>): VNode {
  const { opponent, custom } = settings;
  const wholeList = Math.min(settings.ownWords.length, MAX_HANDS);
  const companies = { none: t("Solo"), computer: t("Computer"), friend: t("Two players") };
  const isComputer = opponent !== "none" && opponent !== "friend";
  return (
    <>
      <div class="stack hand-company">
        <Choice
          label={t("Players")}
          options={["none", "computer", "friend"] as const}
          nameOf={(company) => companies[company]}
          value={isComputer ? "computer" : opponent}
          onChange={(company) =>
            change(
              company === "computer"
                ? { opponent: "beginner", computerVersion: COMPUTER_VERSION }
                : { opponent: company, computerVersion: 1 },
            )}
        />
        {isComputer && (
          <Choice
            label={t("Strength")}
            options={STRENGTHS}
            value={opponent}
            nameOf={(strength) => strengthTexts()[strength].name}
            hint={strengthTexts()[opponent].hint}
            onChange={(opponent) => change({ opponent })}
          />
        )}
        {opponent === "friend" && <Names settings={settings} change={change} />}
        <Select
          class="hand-count"
          label={t("Number of hands")}
          options={range(1, MAX_HANDS)}
          value={settings.hands}
          onChange={(hands) => change({ hands })}
        />
        {settings.hands < wholeList && (
          <p class="hint">
            {t("Each hand holds one word of your list.")}{" "}
            <LinkButton onClick={() => change({ hands: wholeList })}>
              {t("Play {count, number} hands", { count: wholeList })}
            </LinkButton>
          </p>
        )}
      </div>
      <div class="stack">
        <Toggle
          label={t("Custom")}
          hint={t("Any hand size and word length.")}
          value={custom !== null}
          onChange={(isOn) =>
            change({ custom: isOn ? currentRules("hand").spec.shapes[settings.difficulty] : null })}
        />
        {custom && (
          <>
            <Select
              class="hand-count"
              label={t("Letters in a hand")}
              options={range(MIN_HAND_SIZE, MAX_HAND_SIZE)}
              value={custom.size}
              onChange={(size) =>
                change({ custom: { size, shortest: Math.min(custom.shortest, size) } })}
            />
            <Select
              class="hand-count"
              label={t("Shortest word")}
              options={range(SHORTEST_WORD, custom.size)}
              value={custom.shortest}
              onChange={(shortest) => change({ custom: { ...custom, shortest } })}
            />
          </>
        )}
        <SetHand settings={settings} change={change} />
      </div>
    </>
  );
}

function Names({ settings: { names }, change }: SettingsProps<Hand>): VNode {
  const both = seatNames().map((_, seat) => names[seat] ?? "");
  return (
    <div class="row">
      {seatNames().map((label, seat) => (
        <TextField
          key={label}
          bare
          label={t("Name of player {number}", { number: seat + 1 })}
          placeholder={label}
          maxLength={MAX_NAME_LENGTH}
          value={both[seat] ?? ""}
          onChange={(name) => change({ names: both.with(seat, name.slice(0, MAX_NAME_LENGTH)) })}
        />
      ))}
    </div>
  );
}

/** The whole numbers from `least` to `most`, both included. */
function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** For a teacher: the letters of the first hand, and a link that deals them. */
function SetHand({ settings, change }: SettingsProps<Hand>): VNode {
  const language = languageOf(settings.language);
  const id = useId();
  const text = useSignal(settings.letters ?? "");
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
        <TextField
          bare
          verbatim
          id={id}
          label={t("Set the first hand")}
          placeholder={t("Any letters")}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-hint`}
          value={text.value}
          onChange={onInput}
        />
        {settings.letters && !problem && (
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
