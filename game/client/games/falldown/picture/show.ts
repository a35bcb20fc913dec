import {
  type FalldownEvent,
  type FalldownState,
  FIELD,
  GAP,
  nextRowOf,
} from "../../../../rules/falldown/state.ts";
import { mixed } from "../../../stage/picture.ts";
import { LOOKS } from "./art.ts";
import { COLOUR, type Colour, type Palette, paletteAt } from "./bitmap.ts";
import { CAPITALS, type Font } from "./font.ts";
import { Particles } from "./particles.ts";
import { itemWord, PICTURE_WORDS } from "./words.ts";

/** What the player's options ask of the picture. */
export interface Style {
  /** No shake, trail, spray or drift. */
  readonly isStill: boolean;
  /** No backdrop. */
  readonly highContrast: boolean;
  /** For Spelldown's letters. */
  readonly font: Font;
}

export const USUAL_STYLE: Style = { isStill: false, highContrast: false, font: CAPITALS };

/** Text that shows for a moment. */
interface Notice {
  readonly text: string;
  readonly colour: Colour;
  /** When it began, on the show's clock. */
  readonly since: number;
}

/** Where something was, and when. */
interface Mark {
  readonly x: number;
  readonly y: number;
  readonly since: number;
}

/** How long things last, in ticks. */
export const DURATIONS = {
  splash: 36,
  banner: 70,
  go: 30,
  verdict: 60,
  squash: 6,
  trail: 12,
  shake: 16,
  fade: 40,
} as const;

/** The word moves to the foot of the field while the letters are near the top, and back later. */
const WORD_SWAP = { down: 27, up: 40 } as const;
/** A banner is high while the ball's row is beneath the line, and otherwise low. */
const BANNER = { high: 20, line: 40, low: 49 } as const;

const { white, grey, red, orange, yellow, green, cyan, rowLight, row, rowShade } = COLOUR;
const RUBBLE = [rowLight, row, rowShade];
const CONFETTI = [yellow, cyan, COLOUR.pink, green];

/** The draw state: all in the picture that is not in the game's state. It is fed by events. */
export class Show {
  readonly particles: Particles = new Particles();
  /** In ticks, and so still while the game is paused. */
  now = 0;
  /** How far the rows have risen, for the backdrop. */
  depth = 0;
  style = USUAL_STYLE;
  splashes: (Notice & Mark)[] = [];
  trail: Mark[] = [];
  banner: Notice | undefined;
  /** Where a banner would be clear of the ball and its letters, and where the last one was put. */
  clearY: number = BANNER.high;
  bannerY = this.clearY;
  /** How Spelldown's last word ended. */
  verdict: Notice | undefined;
  wordIsLow = false;

  #hasLetters = false;
  #wentAt = -Infinity;
  #landedAt = -Infinity;
  #shake = { since: -Infinity, pixels: 0 };
  #fade = { since: -Infinity, from: paletteAt(1) };
  #anchor: { readonly id: number; readonly y: number } | undefined;

  get isSquashed(): boolean {
    return this.now - this.#landedAt < DURATIONS.squash;
  }

  get saysGo(): boolean {
    return this.now - this.#wentAt < DURATIONS.go;
  }

  get offset(): { x: number; y: number } {
    const age = this.now - this.#shake.since;
    if (this.style.isStill || age >= DURATIONS.shake) return { x: 0, y: 0 };
    const reach = this.#shake.pixels * (1 - age / DURATIONS.shake);
    // Sideways only: bright rows that jumped up and down would flicker.
    return { x: Math.round(reach * Math.cos(age * 1.3)), y: 0 };
  }

  paletteAt(level: number): Palette {
    const share = (this.now - this.#fade.since) / DURATIONS.fade;
    const palette = paletteAt(level);
    return share < 1 ? palette.map((to, i) => mixed(this.#fade.from[i] ?? to, to, share)) : palette;
  }

  advance(ticks: number, state: FalldownState, style: Style): void {
    const { isStill } = this.style = style;
    this.now += ticks;
    this.#hasLetters = state.variant === "spelldown";
    this.particles.advance(ticks);
    this.splashes = this.splashes.filter(({ since }) => this.now - since < DURATIONS.splash);
    this.trail = this.trail.filter(({ since }) => this.now - since < DURATIONS.trail);
    if (this.banner && this.now - this.banner.since >= DURATIONS.banner) this.banner = undefined;
    if (this.verdict && this.now - this.verdict.since >= DURATIONS.verdict) {
      this.verdict = undefined;
    }

    const { x, y } = state.ball;
    const last = this.trail.at(-1);
    if (!isStill && state.phase === "playing" && (last?.x !== x || last.y !== y)) {
      this.trail.push({ x, y, since: this.now });
    }

    const anchored = state.rows.find(({ id }) => id === this.#anchor?.id);
    if (!isStill && anchored && this.#anchor) this.depth += this.#anchor.y - anchored.y;
    const next = nextRowOf(state);
    this.#anchor = { id: next.id, y: next.y };
    this.wordIsLow = next.y < (this.wordIsLow ? WORD_SWAP.up : WORD_SWAP.down);
    this.clearY = next.y >= BANNER.line ? BANNER.high : BANNER.low;
  }

  react(event: FalldownEvent): void {
    const since = this.now;
    switch (event.type) {
      case "go":
        this.#wentAt = since;
        break;
      case "landed":
        this.#landedAt = since;
        this.#spray(event.x + 0.5, event.y + 1, 4, 0.25, [rowLight, row]);
        break;
      case "gap-passed":
        this.#splash(`+${event.points}`, event.points > 10 ? yellow : white, event.x, event.y - 6);
        this.#spray(event.x + 0.5, event.y, 6, 0.35, [cyan, rowLight, row]);
        break;
      case "level-up":
        this.#showBanner(PICTURE_WORDS.levelUp(), yellow);
        this.#fade = { since, from: this.paletteAt(event.level - 1) };
        for (const [i, colour] of CONFETTI.entries()) {
          this.#spray(11 + 14 * i, this.bannerY, 8, 0.5, [white, colour]);
        }
        break;
      case "item-taken": {
        const { colour } = LOOKS[event.kind];
        // Above the ball the name would run into Spelldown's letters.
        if (this.#hasLetters) this.#showBanner(itemWord(event.kind), colour);
        else this.#splash(itemWord(event.kind), colour, event.x, event.y - 8);
        this.#spray(event.x, event.y - 1, 14, 0.5, [white, colour, colour]);
        if (event.kind === "rush" || event.kind === "reverse") this.#jolt(1);
        break;
      }
      case "drilled":
        this.#spray(event.x + GAP / 2, event.y, 18, 0.6, [orange, ...RUBBLE]);
        this.#jolt(2);
        break;
      case "trap-sprung":
        this.#spray(event.x + 2, event.y - 1, 3, 0.2, [grey]);
        break;
      case "row-crumbled":
        if (!this.style.isStill) {
          const rubble = { width: FIELD, count: 36, speed: 0.2, life: 55, colours: RUBBLE };
          this.particles.burst({ x: 0, y: event.y, ...rubble });
        }
        break;
      case "shield-broke":
        this.#splash(PICTURE_WORDS.saved(), green, event.x, event.y);
        this.#spray(event.x, event.y, 20, 0.7, [white, green, green]);
        this.#jolt(2);
        break;
      case "life-lost":
        if (event.lives > 0) this.#showBanner(PICTURE_WORDS.ouch(), red);
        this.trail = [];
        this.#spray(event.x, Math.max(2, event.y), 36, 0.9, [white, yellow, orange, red]);
        this.#jolt(3);
        break;
      case "letter-taken":
        if (event.isWord) this.#spray(event.x, event.y, 8, 0.5, [white, green]);
        this.verdict = undefined;
        break;
      case "word-banked":
        this.verdict = { text: event.word, colour: yellow, since };
        this.#splash(`+${event.points}`, yellow, FIELD / 2, this.wordIsLow ? 48 : 24);
        this.#spray(FIELD / 2, this.wordIsLow ? 58 : 12, 24, 0.8, [white, yellow, orange]);
        break;
      case "dead-end":
        this.verdict = { text: event.letters, colour: red, since };
        this.#jolt(2);
        break;
    }
  }

  /** A word that brings a level shows its points first, where the banner would cover them. */
  #showBanner(text: string, colour: Colour): void {
    const since = this.verdict?.since === this.now ? this.now + DURATIONS.splash : this.now;
    this.banner = { text, colour, since };
    this.bannerY = this.clearY;
  }

  /** A new splash takes the place of any that it would cover. */
  #splash(text: string, colour: Colour, x: number, y: number): void {
    const apart = this.splashes.filter((other) => Math.abs(other.y - y) > 10);
    this.splashes = [...apart, { text, colour, x, y, since: this.now }];
  }

  #spray(x: number, y: number, count: number, speed: number, colours: readonly Colour[]): void {
    if (this.style.isStill) return;
    this.particles.burst({ x, y, count, speed, lift: speed / 3, life: 10 + 40 * speed, colours });
  }

  #jolt(pixels: number): void {
    this.#shake = { since: this.now, pixels };
  }
}
