const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 60_000;

/**
 * Something that is loaded when first asked for. The function returned gives it, or `undefined`
 * while it is on its way. `askAgain` is called when it has come, and also a while after a failure,
 * so that it is tried again only if it is still wanted.
 */
export function onDemand<T>(load: () => Promise<T>, askAgain: () => void): () => T | undefined {
  let value: T | undefined;
  let busy = false;
  let retryMs = FIRST_RETRY_MS;

  function succeed(loaded: T): void {
    value = loaded;
    askAgain();
  }

  function fail(): void {
    setTimeout(() => {
      busy = false;
      askAgain();
    }, retryMs);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  }

  return () => {
    if (!busy) {
      busy = true;
      load().then(succeed, fail);
    }
    return value;
  };
}
