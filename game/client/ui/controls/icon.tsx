import type { VNode } from "preact";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.2a8 8 0 0 1 0 11.6`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  back: "M14.5 5l-7 7 7 7",
  undo: "M9 5.5h11v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  more: "M5.5 12h.01M12 12h.01M18.5 12h.01",
  down: "M6 6l6 6 6-6M6 13l6 6 6-6",
  again: "M19 12a7 7 0 1 1-2.3-5.2M17.5 3v4.3h-4.3",
  star: "M12 3l2.7 5.8 6.3.800-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  trophy:
    "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1.5 4.5 3.5 5M16 6h3.5c0 3-1.5 4.5-3.5 5M12 14v5M8 20h8",
  help: "M9.2 9.5a2.8 2.8 0 1 1 4.3 2.4c-1 .6-1.5 1.1-1.5 2.1M12 17h.01M12 2.5a9.5 9.5 0 1 0 .01 0",
  options: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  heart:
    "M12 19.5C6 15.5 3.5 12.5 3.5 9A4.3 4.3 0 0 1 12 7.7 4.3 4.3 0 0 1 20.5 9c0 3.5-2.5 6.5-8.5 10.5z",
  book:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5zv13",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7",
  people:
    "M9 5a3 3 0 1 0 .01 0M3 19c0-3 2.5-5 6-5s6 2 6 5M15.5 5.3a3 3 0 0 1 0 5.4M18 14.5c2 .8 3 2.3 3 4.5",
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
  save: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3L20.5 20.5",
  bulb: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the control around it carries the name. */
export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
