/** Waits and long work, neither of which holds the page. */

/** Short steps share a task for this long. A slow device draws a frame between any two tasks. */
const SLICE_MS = 20;

/** A time that has passed already is no wait. */
export function sleep(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, ms)));
}

/** Lets the page draw and hear input. Unlike a timer, a message is not slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Takes `steps` to their end, and gives their result. `onStep` hears what each yields. */
export async function runInSlices<Step, Result>(
  steps: Iterator<Step, Result>,
  onStep?: (step: Step) => void,
): Promise<Result> {
  for (let since = Date.now();;) {
    const { done, value } = steps.next();
    if (done) return value;
    onStep?.(value);
    if (Date.now() - since < SLICE_MS) continue;
    await nextTask();
    since = Date.now();
  }
}
