import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { wordPoints } from "../../../rules/falldown/spelling.ts";
import type { Falldown } from "../../../rules/falldown/state.ts";
import { keyName } from "../../platform/input/key_names.ts";
import { t } from "../../platform/messages.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import type { GameEntry } from "../../play/game_entry.ts";

export const FALLDOWN_ENTRY: GameEntry<Falldown> = {
  name: () => t("Falldown"),
  blurb: () => t("Drop through the gaps"),
  sameDeal: () => t("The same rows rise for you."),
  Art: () => (
    <>
      <path class="bricks" d="M14 17h38v6H14zM64 17h18v6H64zM14 37h14v6H14zM40 37h42v6H40z" />
      <path class="ball" d="M55 7h6v6h-6z" />
      <path class="trail" d="M47 9h4v4h-4zM40 10h3v3h-3z" />
    </>
  ),
  loadView: async () => (await import("./view.tsx")).FALLDOWN_VIEW,
  Options: SteeringKeys,

  scoredWord: (event) => event.type === "word-banked" ? event : undefined,
  conclude(session) {
    while (session.state.phase === "ending") session.tick();
  },
};

export const SPELLDOWN_ENTRY: GameEntry<Falldown> = {
  ...FALLDOWN_ENTRY,
  name: () => t("Spelldown"),
  blurb: () => t("Spell as you fall"),
  Art: () => (
    <>
      <path class="bricks" d="M6 35h14v6H6zM36 35h24v6H36zM76 35h14v6H76z" />
      <path class="ball" d="M45 9h6v6h-6z" />
      <path class="trail" d="M46 2h4v4h-4z" />
      <path
        class="face"
        d="M23 17h10v3h-7v9h4v-3h3v6H23zM63 17h10v15H63zm3 3v9h4v-9z"
        fill-rule="evenodd"
      />
    </>
  ),
  loadView: async () => (await import("./view.tsx")).SPELLDOWN_VIEW,
  Options: undefined,
  missedWords(event, { context: { lexicon } }) {
    // Fewer letters than this before the wrong one were not yet on their way to any one word.
    const start = event.type === "dead-end" ? event.letters.slice(0, -1) : "";
    const words = start.length >= 3 ? lexicon.common.completions(start, { limit: 51 }) : [];
    const [word] = words.filter((word) => word !== start && !lexicon.slurs.has(word))
      .sort((a, b) => a.length - b.length);
    return word ? [{ word, points: wordPoints(word, lexicon.language) }] : [];
  },
  ladder: {
    rungs: [0, 12, 22, 35, 50, 65, 80, 95],
    loadPlayer: async () =>
      (await import("../../../players/falldown/player.ts")).createFalldownPlayer,
  },
};

const SIDES = ["left", "right"] as const;
type Side = typeof SIDES[number];

/** These keep their own jobs, so pressing one leaves the steering as it was. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|Space|Arrow|Shift|Control|Alt|Meta|F\d|$)/;

/** Lets the player choose the keys that steer Falldown's ball. */
function SteeringKeys(): VNode {
  const choosing = useSignal<Side | undefined>(undefined);
  const { steering } = preferences.value;

  function choose(side: Side, event: KeyboardEvent): void {
    if (choosing.value !== side || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    choosing.value = undefined;
    if (RESERVED.test(event.code)) return;
    const other = side === "left" ? "right" : "left";
    // Taking the other side's key swaps the two.
    const swap = steering[other] === event.code ? { [other]: steering[side] } : {};
    prefer({ steering: { ...steering, ...swap, [side]: event.code } });
  }

  return (
    <div class="field stack keys-hint">
      <h2>{t("Steering")}</h2>
      <div class="row">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class="button"
            onClick={(event) => {
              event.currentTarget.focus();
              choosing.value = side;
            }}
            onBlur={() => choosing.value = undefined}
            onKeyDown={(event) => choose(side, event)}
          >
            {side === "left" ? t("Left ##direction") : t("Right ##direction")}{" "}
            {choosing.value === side ? t("— press a key") : <kbd>{keyName(steering[side])}</kbd>}
          </button>
        ))}
      </div>
      <p class="hint">{t("For Falldown. The arrow keys always work too.")}</p>
    </div>
  );
}
