/**
 * A script for a page under test. It stops `performance.now` and the animation frames until
 * `advanceClock` is called, so a test decides when time passes and a waiting page costs nothing.
 * Timers and `Date` run as usual.
 */
export const HELD_CLOCK = `{
  let now = 0;
  let nextId = 1;
  let waiting = new Map();
  let isDrawing = true;
  let hasSkipped = false;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => (waiting.set(nextId, callback), nextId++);
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
  for (const name of ["clear", "drawElements"]) {
    const real = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...args) {
      if (isDrawing) real.apply(this, args);
      hasSkipped = !isDrawing;
    };
  }
  globalThis.advanceClock = async (ms, frameMs) => {
    const end = now + ms;
    do {
      now = Math.min(end, now + frameMs);
      isDrawing = now === end;
      // The stage leaves out a frame like the last, unless it is told that the last is stale.
      if (isDrawing && hasSkipped) dispatchEvent(new Event("resize"));
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
      await new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      });
    } while (now < end);
  };
}`;
