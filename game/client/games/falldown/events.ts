/** What is heard of Falldown: chip sounds, in B flat minor like the tune, and what a screen reader says. */
import { type FalldownEvent, FIELD, type ItemKind } from "../../../rules/falldown/state.ts";
import type { Effect, EffectOptions, Voice } from "../../platform/audio/effect.ts";
import { hertz } from "../../platform/audio/pitch.ts";
import { t } from "../../platform/messages.ts";
import { pointsText, spelledOut } from "../../ui/wording.ts";
import { itemWords } from "./picture/words.ts";

/** Square-wave notes, `step` seconds apart. */
function notes(names: string, step: number, voice: Partial<Voice> = {}): Voice[] {
  return names.split(" ").map((name, index) => ({
    shape: "square",
    duty: 0.25,
    volume: 0.2,
    sustain: step * 0.6,
    release: step * 0.9,
    ...voice,
    frequency: hertz(name),
    start: (voice.start ?? 0) + index * step,
  }));
}

function sweep(from: string, to: string, seconds: number, voice: Partial<Voice> = {}): Voice {
  const frequency = hertz(from);
  const envelope = { sustain: seconds * 0.6, release: seconds * 0.4 };
  const slide = (hertz(to) - frequency) / seconds;
  return { shape: "square", volume: 0.17, frequency, slide, ...envelope, ...voice };
}

function crunch(frequency: number, seconds: number, volume: number): Voice {
  return { shape: "noise", frequency, volume, noise: 8, bitCrush: 0.12, release: seconds };
}

const SOFT = { shape: "triangle", volume: 0.45 } as const;

const ITEM_SOUNDS = {
  slow: notes("F6 Db6 Bb5 F5", 0.09, { ...SOFT, echo: 0.09 }),
  double: notes("Bb5 F6 Bb5 F6 Bb6", 0.05, { duty: 0.125 }),
  drill: [sweep("Bb3", "Bb5", 0.3, { shape: "saw", repeatTime: 0.1, tremolo: 0.4 })],
  shield: [...notes("Bb4 F5 Bb5", 0.06), ...notes("F5 Db6 F6", 0.06, SOFT)],
  life: notes("Db5 F5 Ab5 Db6 Ab5 Db6 F6", 0.07, { duty: 0.5 }),
  rush: [sweep("F4", "F5", 0.16), sweep("Ab4", "Ab5", 0.16, { start: 0.17 })],
  reverse: [sweep("Bb5", "Bb4", 0.15), sweep("Bb4", "Bb5", 0.15, { start: 0.15 })],
  glue: [sweep("F4", "Bb2", 0.3, { ...SOFT, volume: 0.6, modulation: 22 })],
  spikes: [sweep("F6", "F7", 0.05, { duty: 0.125, volume: 0.12 }), crunch(2400, 0.07, 0.1)],
  shutter: [...notes("F3 Bb2", 0.05, { duty: 0.5 }), crunch(300, 0.1, 0.16)],
} satisfies Record<ItemKind, Effect>;

type PlainEvent = Exclude<FalldownEvent["type"], "item-taken" | "trap-sprung">;

const SOUNDS: Readonly<Record<PlainEvent, Effect>> = {
  "countdown": notes("F5", 0.12, { duty: 0.5 }),
  "go": notes("Bb5", 0.35, { duty: 0.5 }),
  "respawned": notes("Bb4 F5", 0.06),
  "landed": [sweep("F3", "Bb2", 0.05, { ...SOFT, volume: 0.4 })],
  "gap-passed": notes("Bb4 F5", 0.04, { volume: 0.15 }),
  "level-up": [
    ...notes("Bb4 Db5 F5 Bb5 Db6 F6", 0.06, { start: 0.08 }),
    ...notes("Bb6", 0.25, { start: 0.44, duty: 0.125, volume: 0.14 }),
  ],
  "effect-ended": notes("F5 Db5", 0.05, { ...SOFT, volume: 0.3 }),
  "drilled": [crunch(500, 0.25, 0.25), sweep("F4", "F3", 0.2, { shape: "saw" })],
  "row-crumbled": [crunch(160, 0.45, 0.12)],
  "shield-broke": [crunch(3000, 0.2, 0.15), ...notes("Bb6 F6 Db6 Bb5", 0.04, { duty: 0.125 })],
  "life-lost": [sweep("Bb5", "Bb2", 0.5, { bitCrush: 0.08 }), crunch(220, 0.4, 0.22)],
  "letter-taken": notes("Bb5", 0.09, { ...SOFT, start: 0.06 }),
  "word-banked": [...notes("F5 Ab5 Bb5 Db6 F6", 0.045), ...notes("Bb3 F4", 0.11, SOFT)],
  "dead-end": notes("E4 Bb3", 0.13, { shape: "saw" }),
  "game-over": [
    ...notes("F5 Eb5 Db5 C5", 0.18, { start: 0.55, duty: 0.5 }),
    ...notes("Bb4", 0.6, { start: 1.27, duty: 0.5 }),
    ...notes("Bb3 F3 Bb2", 0.36, { ...SOFT, start: 0.55 }),
  ],
};

/** The minor pentatonic scale. Gaps climb it five rows at a time, and letters through a word. */
const SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22];

export function soundOf(event: FalldownEvent): [Effect, EffectOptions] {
  const pan = "x" in event ? event.x / FIELD - 0.5 : 0;
  switch (event.type) {
    case "item-taken":
    case "trap-sprung":
      return [ITEM_SOUNDS[event.kind], { pan }];
    case "gap-passed":
      return [SOUNDS[event.type], { pan, semitones: SCALE[event.row % 5] }];
    case "letter-taken":
      return [SOUNDS[event.type], { pan, semitones: SCALE[event.word.length - 1] ?? 24 }];
    default:
      return [SOUNDS[event.type], { pan }];
  }
}

/** Gaps and landings come too fast to be spoken. */
export function describe(event: FalldownEvent): string | undefined {
  switch (event.type) {
    case "go":
      return t("Go.");
    case "level-up":
      return `${t("Level {level}", { level: event.level })}.`;
    case "item-taken":
      return `${itemWords()[event.kind].name}.`;
    case "shield-broke":
      return t("Saved by the shield.");
    case "life-lost":
      return t("Ball lost, {lives} left.", { lives: event.lives });
    case "letter-taken":
      return event.isWord
        ? t("{word} is a word.", { word: event.word })
        : `${spelledOut(event.word.slice(-1))}.`;
    case "word-banked":
      return `${event.word}, ${pointsText(event.points)}.`;
    case "dead-end":
      return t("Dead end.");
    case "game-over":
      return `${t("Game Over")}. ${pointsText(event.score)}.`;
  }
}
