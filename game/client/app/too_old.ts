/**
 * A script of its own, in syntax that any browser reads, which runs before the game's. It tests for
 * the last thing that each of the oldest browsers gained (scripts/build/browsers.ts).
 */

function canPlay(): boolean {
  return "CSS" in globalThis && CSS.supports("color", "color-mix(in srgb, red, red)") && // Chrome 111
    "toSorted" in Array.prototype && // Firefox 115
    "DecompressionStream" in globalThis; // Safari 16.4
}

function refuse(reason: string): void {
  document.getElementById(reason)?.removeAttribute("hidden");
  // The game's script stops when it has nowhere to go.
  document.getElementById("app")?.remove();
}

if (typeof globalThis === "undefined" || !canPlay()) refuse("too-old");
else if (typeof WebAssembly === "undefined") refuse("no-webassembly");
else document.querySelectorAll(".cannot-play").forEach((message) => message.remove());
