/** All that the stage uses of Kaboom. The build leaves the rest out, so add a name here first. */
export const KABOOM_PARTS = [
  "Color",
  "Quad",
  "Vec2",
  "WHITE",
  "drawUVQuad",
  "height",
  "loadSprite",
  "onDraw",
  "onLoading",
  "onResize",
  "quit",
  "width",
] as const;
