import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

const STARS = "M30 22h.1M62 12h.1M84 34h.1M146 14h.1M218 52h.1M16 48h.1";
const RIPPLES = "M172 84h28M178 91h17M182 98h10M88 96h64M102 103h36M22 90h26";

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
          <circle fill="var(--moon)" cx="186" cy="28" r="24" opacity="0.12" />
          <circle fill="var(--moon)" cx="186" cy="28" r="14" />
          <path fill="var(--hill-near)" d="M0 78l28-20 30 13 34-18 44 22 40-17 36 12 28-10v18z" />
          <path fill="var(--water)" d="M0 78h240v32H0z" />
          <path
            stroke="var(--cloud)"
            stroke-width="1.5"
            stroke-linecap="round"
            d={STARS + RIPPLES}
          />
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
