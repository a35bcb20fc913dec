import { signal } from "@preact/signals";

/** A notice has time to be read. It then lingers, unless another is waiting. */
const LEAST_MS = 3500;
const MS_A_CHARACTER = 45;

interface Notice {
  readonly text: string;
  readonly topic: string;
}

/** Only the first is shown. The others wait their turn. */
export const toasts = signal<readonly Notice[]>([]);

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short notice, without stopping anything. It takes the place of any on its `topic`. */
export function toast(text: string, topic = text): void {
  const notices = [...toasts.peek()];
  const place = notices.findIndex((notice) => notice.topic === topic);
  if (notices[place]?.text === text) return;
  notices[place < 0 ? notices.length : place] = { text, topic };
  show(notices);
}

function show(notices: readonly Notice[]): void {
  const [first] = notices;
  const isNew = first !== toasts.peek()[0];
  toasts.value = notices;
  if (!first || !isNew) return;
  const next = () => show(toasts.peek().slice(1));
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (toasts.peek().length > 1) next();
    else timer = setTimeout(next, LEAST_MS);
  }, Math.max(LEAST_MS, first.text.length * MS_A_CHARACTER));
}
