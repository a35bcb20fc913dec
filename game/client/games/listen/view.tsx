import type { VNode } from "preact";
import type { Listen, ListenEvent } from "../../../rules/listen/state.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { GameView } from "../../play/game_view.ts";
import { HelpPage } from "../../play/help/help_page.tsx";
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
  closingTitle: ({ setup }) =>
    setup.settings.activity === "test" ? t("Your test") : t("Every lantern is lit!"),
  // The activity and its helps have taken their place.
  difficulties: () => ({ easy: "", normal: "", hard: "" }),
  HowToPlay,
};

function playSound(event: ListenEvent): void {
  switch (event.type) {
    case "taken":
      return playEffect(EFFECTS.take, { semitones: pentatonicStep(event.length - 1) });
    case "put-back":
    case "covered":
    case "answered":
      return playEffect(EFFECTS.putBack);
    case "no-tile":
    case "misspelled":
      return playEffect(EFFECTS.noTile);
    case "hinted":
    case "tiles":
      return playEffect(EFFECTS.hint);
    case "scored":
      return playEffect(EFFECTS.bigScore);
    case "ended":
      return playEffect(EFFECTS.levelWon);
  }
}

function describe(event: ListenEvent): string | undefined {
  switch (event.type) {
    case "hinted":
      return t("Letter {place} is {letter}.", {
        place: event.length,
        letter: spelledOut(event.tile.letter),
      });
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
    <HelpPage
      steps={[
        t("Listen to the word. You can hear it as often as you like."),
        t("Write it with its accents, apostrophes and capitals."),
        t("A wrong word comes back until it is right. In a test there is one try."),
      ]}
      keys={[
        [t("Check the word, or go on"), t("Enter ##key")],
        [t("Hear the word"), "?"],
        [t("Get a hint"), "!"],
        [t("Pause"), t("Esc ##key")],
      ]}
    />
  );
}
