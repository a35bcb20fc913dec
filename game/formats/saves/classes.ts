import * as v from "valibot";
import { oneOrNone, type SaveFormat } from "../save.ts";

const SEATED_PUPIL = v.object({
  /** The class's code. */
  code: v.string(),
  card: v.string(),
  name: v.string(),
  /** How many practices and tests were still to do, when the class was last seen. */
  due: v.number(),
});
export type SeatedPupil = v.InferOutput<typeof SEATED_PUPIL>;

/** The pupil whose card was last given. It is a key, so no export holds it. */
export const PUPIL: SaveFormat<SeatedPupil | null> = oneOrNone("pupil", SEATED_PUPIL);
