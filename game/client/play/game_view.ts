import type { FunctionComponent } from "preact";
import type { Language } from "../../rules/language.ts";
import type { Edition, Lexicon } from "../../rules/lexicon.ts";
import type { Game } from "../../rules/rules.ts";
import type { Session } from "../../rules/session.ts";
import type { Difficulty } from "../../rules/settings.ts";
import type { TrackName } from "../platform/audio/mod.ts";
import type { Scene } from "../stage/painter.ts";
import type { Run } from "./run.ts";

export interface RunProps<G extends Game = Game> {
  readonly run: Run<G>;
}

export interface LessonProps {
  readonly edition: Edition;
  /** Called when the lesson is over or skipped, to start the game. */
  readonly onDone: () => void;
}

export interface SettingsProps<G extends Game = Game> {
  readonly settings: G["settings"];
  change(changes: Partial<G["settings"]>): void;
}

/**
 * All that the page needs of a game besides its rules. The shell adds starting, pausing, saving,
 * replays, the closing screen and the boards. The same view shows a replay, where `run.isLive` is
 * false and `run.act` does nothing: so it draws from the state alone, and can start in mid-run.
 */
export interface GameView<G extends Game = Game> {
  /** `undefined` for silence. */
  readonly music: TrackName | undefined;

  /** Works out, a step at a time, whatever is slow about showing a run that has been replayed. */
  prepare?(session: Session<G>): Iterator<void>;
  /** The playfield. It may listen to `run.events`, and is not drawn while the run is paused. */
  createScene(run: Run<G>): Scene;
  /**
   * The DOM over the playfield, with the game's input. It starts with a `HudBar`, which stays in
   * sight while the run is paused; the shell hides the rest.
   */
  Hud(props: RunProps<G>): ReturnType<FunctionComponent>;
  playSound(event: G["event"]): void;
  /** What a screen reader should say of an event, if anything. */
  describe(event: G["event"], lexicon: Lexicon): string | undefined;

  /** The closing screen's heading. */
  closingTitle(session: Session<G>): string;
  /** The best word that was there to be made, and was not. */
  gotAway?(session: Session<G>): string | undefined;
  /** The tiles that a word of the run, or the one that got away, was to be made from. */
  handOf?(session: Session<G>, word: string): string | undefined;
  /** Shown on the closing screen under the score, in place of the list of words. */
  ClosingDetails?(props: RunProps<G>): ReturnType<FunctionComponent>;
  /** The players' names in seat order, where several share the run. */
  seatNames?(session: Session<G>): readonly string[] | undefined;

  /** What each difficulty means here, in a line. */
  difficulties(): Readonly<Record<Difficulty, string>>;
  /** The game's own fields on the set-up screen, below the difficulty. */
  SettingsFields?(props: SettingsProps<G>): ReturnType<FunctionComponent>;
  /** The game's own parameters in a link. Throws an error that names what is wrong with one. */
  settingsFromLink?(parameters: URLSearchParams, language: Language): Partial<G["settings"]>;
  /** Teaches the game by doing, before a player's first run of it. */
  Lesson?(props: LessonProps): ReturnType<FunctionComponent>;
  HowToPlay(): ReturnType<FunctionComponent>;
}
