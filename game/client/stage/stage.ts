import { signal } from "@preact/signals";
import { createDirector } from "./director.ts";
import { openCanvas } from "./kaboom_canvas.ts";
import type { Scene } from "./painter.ts";
import { createRiver } from "./river.ts";

/** False from when the browser takes the WebGL context away until the stage has a new one. */
export const stageIsUp = signal(true);

const RETRY_MS = 500;

let foreground: Scene | undefined;

/** Draws `scene` in front of the river, until the returned function is called. */
export function showScene(scene: Scene): () => void {
  foreground = scene;
  return () => {
    if (foreground === scene) foreground = undefined;
  };
}

/**
 * Fills `host` with the river, which is drawn less often while `isInMenu()`. Returns false if the
 * browser has no WebGL.
 */
export function startStage(host: HTMLElement, isInMenu = () => false): boolean {
  const frame = host.appendChild(document.createElement("div"));
  const river = createRiver();
  let fitted = "";

  /** Lays the frame out in device pixels and scales it back, to be sharp at any density. */
  function fit(): void {
    const density = devicePixelRatio;
    const width = Math.max(1, Math.round(host.clientWidth * density));
    const height = Math.max(1, Math.round(host.clientHeight * density));
    const style = `width:${width}px;height:${height}px;scale:${1 / density};transform-origin:0 0`;
    if (style !== fitted) frame.style.cssText = fitted = style;
  }

  const scene: Scene = (painter) => {
    fit();
    river(painter);
    foreground?.(painter);
  };

  function open(): boolean {
    fit();
    const close = openCanvas(frame, createDirector(scene, isInMenu));
    stageIsUp.value = close !== undefined;
    frame.querySelector("canvas")?.addEventListener("webglcontextlost", () => {
      stageIsUp.value = false;
      close?.();
      reopen();
    });
    return stageIsUp.value;
  }

  /** The graphics driver may take a while to come back. */
  function reopen(): void {
    setTimeout(() => open() || reopen(), RETRY_MS);
  }

  return open();
}
