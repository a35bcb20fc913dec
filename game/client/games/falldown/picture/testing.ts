/** What the tests of the picture share. Nothing else imports this. */
import type { Player } from "../../../../players/models.ts";
import { canBank } from "../../../../rules/falldown/spelling.ts";
import type { Falldown, FalldownEvent, FalldownState } from "../../../../rules/falldown/state.ts";
import type { Session } from "../../../../rules/session.ts";
import { Bitmap } from "./bitmap.ts";
import { paint } from "./paint.ts";
import { Show, type Style, USUAL_STYLE } from "./show.ts";

/** A session and its picture, a tick at a time, with no browser. */
export class Film {
  readonly show: Show = new Show();
  readonly style: Style;

  constructor(readonly session: Session<Falldown>, style: Partial<Style> = {}) {
    this.style = { ...USUAL_STYLE, ...style };
    this.show.advance(0, session.state, this.style);
  }

  /** Lets ticks pass, and gives their events. */
  run(ticks: number, player: Player<Falldown> = () => []): FalldownEvent[] {
    return Array.from({ length: ticks }).flatMap(() => {
      for (const action of player(this.session)) this.session.act(action);
      this.session.tick();
      const events = this.session.events.take();
      for (const event of events) this.show.react(event);
      this.show.advance(1, this.session.state, this.style);
      return events;
    });
  }

  runUntil(type: FalldownEvent["type"]): void {
    while (!this.run(1).some((event) => event.type === type)) {
      if (this.session.pace === "over") throw new Error(`No "${type}" came`);
    }
  }

  /** Each pixel as an index into the palette. */
  frame(ghost?: FalldownState): Uint8Array {
    const { state, context } = this.session;
    const bitmap = new Bitmap();
    paint(bitmap, { state, isWord: canBank(state.word, context.lexicon), ghost }, this.show);
    return bitmap.pixels;
  }

  /** Each pixel as 0xRRGGBB. */
  colours(ghost?: FalldownState): number[] {
    const palette = this.show.paletteAt(this.session.state.level);
    return Array.from(this.frame(ghost), (colour) => palette[colour] ?? 0);
  }
}
