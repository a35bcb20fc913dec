import { overcast } from "../../../stage/backdrop.ts";

export const STORM_LIGHT = overcast(
  "05080f 111a28 24323f 4d626c 24323c 1a2730 121c24 080e14 0f222c 5c6f7d c8d8e2",
);
