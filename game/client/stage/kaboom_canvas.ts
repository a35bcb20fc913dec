/** The only file that knows Kaboom. It is pinned at its last version, whose quirks are noted here. */
import kaboom, { type Color, type KaboomCtx, type Texture } from "kaboom";
import type { Director, Pen } from "./director.ts";
import type { KABOOM_PARTS } from "./kaboom_parts.ts";
import type { Picture } from "./picture.ts";

type Kaboom = Pick<KaboomCtx, typeof KABOOM_PARTS[number]>;

/** Kaboom crops this many pixels off each side of a sprite, which would blur ours. */
const UV_PAD = 0.1;

/** A texture that has not been drawn for this many frames is freed. */
const TEXTURE_LIFE = 120;

/** Given none, Kaboom makes new uniforms for each sprite and compares them key by key. */
const NO_UNIFORMS = {};

/**
 * Adds a canvas to `frame`, which must be sized in device pixels, and draws on it what `director`
 * gives. Returns a function that removes it, or `undefined` if there is no WebGL.
 */
export function openCanvas(frame: HTMLElement, director: Director): (() => void) | undefined {
  const canvas = document.createElement("canvas");
  // The first request for a context wins. Kaboom's asks for buffers that sprites do not need.
  const options = { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true };
  const gl = canvas.getContext("webgl", options);
  if (!(gl instanceof WebGLRenderingContext)) return undefined;
  frame.append(canvas);
  let density = devicePixelRatio;
  let isStale = true;
  let next: ReturnType<Director>;
  function hasFrame(): boolean {
    density = devicePixelRatio;
    next = director({ width: k.width() / density, height: k.height() / density, density }, isStale);
    isStale = false;
    return next !== undefined;
  }
  const k: Kaboom = kaboom({
    // An option of our own, which scripts/build/lean_kaboom.ts adds.
    ...{ hasFrame },
    canvas,
    root: frame,
    global: false,
    debug: false,
    focus: false,
    loadingScreen: false,
    backgroundAudio: true,
    background: [0, 0, 0],
    // For the copy of each frame to the canvas, which `UV_PAD` would soften. Sprites have their own.
    texFilter: "nearest",
    // Kaboom cannot change its density later, so it draws in device pixels and we do the scaling.
    pixelDensity: 1,
  });
  // Kaboom swallows Tab on its canvas, so the canvas must never have the focus.
  canvas.removeAttribute("tabindex");
  const textures = new Textures(k);
  const colours = new Map<string, Color>();
  const colourOf = (hex: string) => {
    if (!colours.has(hex)) colours.set(hex, k.Color.fromHex(hex));
    return colours.get(hex);
  };
  const pen: Pen = {
    sprite({ picture, x, y, width, height }, placement) {
      const tex = textures.of(picture);
      k.drawUVQuad({
        tex,
        quad: new k.Quad(
          (x - UV_PAD) / tex.width,
          (y - UV_PAD) / tex.height,
          (width + 2 * UV_PAD) / tex.width,
          (height + 2 * UV_PAD) / tex.height,
        ),
        pos: new k.Vec2(placement.x * density, placement.y * density),
        width: placement.width * density,
        height: placement.height * density,
        angle: placement.angle,
        opacity: placement.opacity,
        color: placement.tint ? colourOf(placement.tint) : k.WHITE,
        anchor: "center",
        fixed: true,
        uniform: NO_UNIFORMS,
      });
    },
    rect({ x, y, width, height }, colour, opacity) {
      k.drawUVQuad({
        pos: new k.Vec2(x * density, y * density),
        width: width * density,
        height: height * density,
        color: colourOf(colour),
        opacity,
        fixed: true,
        uniform: NO_UNIFORMS,
      });
    },
  };
  k.onDraw(() => {
    next?.(pen);
    textures.endFrame();
  });
  // Whatever the options say, Kaboom's first frame is its loading screen: a white bar, unless we draw.
  k.onLoading(() => hasFrame() && next?.(pen));
  const markStale = () => void (isStale = true);
  // Kaboom empties the canvas when it resizes it, a frame or two after the window.
  k.onResize(markStale);
  addEventListener("resize", markStale);
  return () => {
    // Kaboom ends by asking for the extension that drops a context, which a lost one no longer has.
    if (gl.isContextLost()) Object.assign(gl, { getExtension: () => ({ loseContext() {} }) });
    removeEventListener("resize", markStale);
    k.quit();
    canvas.remove();
  };
}

/** The textures of the pictures in use. Kaboom's own sprite store can never free one. */
class Textures {
  readonly #held = new Map<Picture, { texture: Texture; revision?: number; drawnAt: number }>();
  readonly #sample: Texture;
  #frame = 0;

  constructor(k: Kaboom) {
    const sample = k.loadSprite(null, new ImageData(1, 1)).data?.tex;
    if (!sample) throw new Error("Kaboom made no texture");
    this.#sample = sample;
  }

  of(picture: Picture): Texture {
    let held = this.#held.get(picture);
    if (!held) {
      held = { texture: this.#create(picture), revision: -1, drawnAt: 0 };
      this.#held.set(picture, held);
    }
    if (held.revision !== picture.revision) held.texture.update(picture.canvas);
    held.revision = picture.revision;
    held.drawnAt = this.#frame;
    return held.texture;
  }

  endFrame(): void {
    this.#frame++;
    for (const [picture, { texture, drawnAt }] of this.#held) {
      if (this.#frame - drawnAt < TEXTURE_LIFE) continue;
      texture.free();
      this.#held.delete(picture);
    }
  }

  #create({ canvas, crisp }: Picture): Texture {
    // Kaboom declares its Texture class but does not export it, so we take it from an instance.
    const TextureClass = this.#sample.constructor as typeof Texture;
    // Without its own `onDestroy`, Kaboom would remember every texture until it quits.
    const context = { ...this.#sample.ctx, onDestroy: () => {} };
    const filter = crisp ? "nearest" : "linear";
    return new TextureClass(context, canvas.width, canvas.height, { filter });
  }
}
