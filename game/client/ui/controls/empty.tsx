import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface EmptyProps {
  /** What floats in the picture. */
  readonly picture: IconName;
  readonly text: string;
  /** The one thing to do: a button. */
  readonly action?: ComponentChildren;
}

/** What stands where a list has nothing in it yet: a tile adrift under the moon. */
export function Empty({ picture, text, action }: EmptyProps): VNode {
  return (
    <div class="empty-state stack centred">
      <div class="picture" aria-hidden="true">
        <svg viewBox="0 0 240 110">
          <circle class="glow" cx="186" cy="28" r="24" />
          <circle class="moon" cx="186" cy="28" r="14" />
          <path class="stars" d="M30 22h.1M62 12h.1M84 34h.1M146 14h.1M218 52h.1M16 48h.1" />
          <path class="hills" d="M0 78l28-20 30 13 34-18 44 22 40-17 36 12 28-10v18z" />
          <path class="water" d="M0 78h240v32H0z" />
          <path class="ripples" d="M172 84h28M178 91h17M182 98h10M88 96h64M102 103h36M22 90h26" />
        </svg>
        <span class="tile">
          <Icon name={picture} />
        </span>
      </div>
      <p>{text}</p>
      {action}
    </div>
  );
}
