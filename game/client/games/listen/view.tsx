import type { VNode } from "preact";
import type { Listen, ListenEvent } from "../../../rules/listen/state.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { GameView } from "../../play/game_view.ts";
import { KeyLegend } from "../../ui/controls/key_legend.tsx";
import { spelledOut } from "../../ui/wording.ts";
import { ListenHud } from "./hud.tsx";
import { createListenScene } from "./scene.ts";

export const LISTEN_VIEW: GameView<Listen> = {
  // The voice must be heard clearly.
  music: undefined,
  createScene: createListenScene,
  Hud: ListenHud,
  playSound,
  describe,
  closingTitle: () => t("Every lantern is lit!"),
  difficulties: () => ({
    easy: t("Build each word from its own letters."),
    normal: t("Its own letters, and three others."),
    hard: t("The whole alphabet, as in a spelling test."),
  }),
  HowToPlay,
};

function playSound(event: ListenEvent): void {
  switch (event.type) {
    case "taken":
      return playEffect(EFFECTS.take, { semitones: pentatonicStep(event.length - 1) });
    case "put-back":
    case "covered":
      return playEffect(EFFECTS.putBack);
    case "no-tile":
    case "misspelled":
      return playEffect(EFFECTS.noTile);
    case "hinted":
      return playEffect(EFFECTS.hint);
    case "scored":
      return playEffect(EFFECTS.bigScore);
    case "ended":
      return playEffect(EFFECTS.levelWon);
  }
}

function describe(event: ListenEvent): string | undefined {
  switch (event.type) {
    case "taken":
      return spelledOut(event.tile.letter);
    case "hinted":
      return t("Letter {place} is {letter}.", {
        place: event.length,
        letter: spelledOut(event.tile.letter),
      });
    case "put-back":
      return t("{letter} taken away.", { letter: spelledOut(event.tile.letter) });
    case "no-tile":
      return t("There is no {letter} to use.", { letter: spelledOut(event.letter) });
    case "scored":
      return t("Right! {letters}.", { letters: spelledOut(event.word) });
    case "misspelled":
      return t("Not yet. You wrote {typed}. It is spelled {letters}.", {
        typed: spelledOut(event.typed),
        letters: spelledOut(event.word),
      });
  }
}

function HowToPlay(): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <h2>{t("The game")}</h2>
        <ol class="steps">
          <li>{t("Listen to the word. You can hear it as often as you like.")}</li>
          <li>{t("Type or tap its letters, then check it. Each right word lights a lantern.")}</li>
          <li>{t("If it is wrong, see where. It comes back later, until it is right.")}</li>
        </ol>
      </div>
      <div class="stack">
        <h2>{t("Keys")}</h2>
        <KeyLegend
          uses={[
            [t("Take a tile"), "A – Z"],
            [t("Check the word, or go on"), t("Enter ##key")],
            [t("Put the last tile back"), t("Backspace ##key")],
            [t("Hear the word"), "?"],
            [t("Get a hint"), "!"],
            [t("Pause"), t("Esc ##key")],
          ]}
        />
      </div>
    </div>
  );
}
