import type { VNode } from "preact";
import { currentRules } from "../../../rules/games.ts";
import {
  COMPUTER_VERSION,
  MAX_HAND_SIZE,
  MAX_HANDS,
  MAX_NAME_LENGTH,
  MIN_HAND_SIZE,
  type Shape,
  type Strength,
  STRENGTHS,
} from "../../../rules/hand/settings.ts";
import type { Hand } from "../../../rules/hand/state.ts";
import { SHORTEST_WORD } from "../../../rules/letters.ts";
import { t } from "../../platform/messages.ts";
import type { SettingsProps } from "../../play/game_view.ts";
import { Choice, Toggle } from "../../ui/controls/fields.tsx";
import { seatNames } from "./seats.ts";
import { SetHand } from "./set_hand.tsx";

const companyNames = () => ({ none: t("Solo"), computer: t("Computer"), friend: t("Two players") });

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
  const isComputer = opponent !== "none" && opponent !== "friend";
  return (
    <>
      <div class="stack hand-company">
        <Choice
          label={t("Players")}
          options={["none", "computer", "friend"] as const}
          nameOf={(company) => companyNames()[company]}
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
        <Count
          label={t("Number of hands")}
          range={[1, MAX_HANDS]}
          value={settings.hands}
          onChange={(hands) => change({ hands })}
        />
        {settings.hands < wholeList && (
          <p class="hint">
            {t("Each hand holds one word of your list.")}{" "}
            <button type="button" class="link" onClick={() => change({ hands: wholeList })}>
              {t("Play {count, number} hands", { count: wholeList })}
            </button>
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
        {custom && <CustomShape shape={custom} onChange={(custom) => change({ custom })} />}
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
        <input
          key={label}
          type="text"
          aria-label={t("Name of player {number}", { number: seat + 1 })}
          placeholder={label}
          maxLength={MAX_NAME_LENGTH}
          value={both[seat]}
          onInput={({ currentTarget: { value } }) =>
            change({ names: both.with(seat, value.slice(0, MAX_NAME_LENGTH)) })}
        />
      ))}
    </div>
  );
}

interface CustomShapeProps {
  readonly shape: Shape;
  readonly onChange: (shape: Shape) => void;
}

function CustomShape({ shape: { size, shortest }, onChange }: CustomShapeProps): VNode {
  return (
    <>
      <Count
        label={t("Letters in a hand")}
        range={[MIN_HAND_SIZE, MAX_HAND_SIZE]}
        value={size}
        onChange={(size) => onChange({ size, shortest: Math.min(shortest, size) })}
      />
      <Count
        label={t("Shortest word")}
        range={[SHORTEST_WORD, size]}
        value={shortest}
        onChange={(shortest) => onChange({ size, shortest })}
      />
    </>
  );
}

interface CountProps {
  readonly label: string;
  /** The least and the most, both included. */
  readonly range: readonly [number, number];
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Count({ label, range: [min, max], value, onChange }: CountProps): VNode {
  const options = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return (
    <label class="hand-count">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {options.map((option) => <option key={option} value={option}>{option}</option>)}
      </select>
    </label>
  );
}
