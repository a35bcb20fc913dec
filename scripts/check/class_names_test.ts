import assert from "node:assert/strict";
import { test } from "node:test";
import { classFaults } from "./class_names.ts";

async function faultsOf(files) {
  const texts = (pattern) =>
    new Map(
      Object.entries(files).filter(([path]) => pattern.test(path))
        .map(([path, text]) => [`game/client/${path}`, text]),
    );
  const faults = await classFaults(texts(/css$/), texts(/tsx$/));
  return faults.map((fault) => fault.replaceAll("game/client/", ""));
}

const SOUND = {
  "ui/a.css": ".button { top: 0; &.primary { top: 0 } } .icon-play { top: 0 } @keyframes pop {}",
  "ui/a.tsx": '<b class={`button ${x ? "primary" : ""} icon-${name}`} />',
  "features/rooms/a.css": "@media print { .room .button, .finish > li { top: 0 } }",
  "features/rooms/a.tsx": '<b class="room finish button" />',
};

test("a class may be used wherever its sheet could be imported", async () => {
  assert.deepEqual(await faultsOf(SOUND), []);
});

test("a class or an animation that two sheets define is a fault", async () => {
  assert.deepEqual(
    await faultsOf({ ...SOUND, "app/a.css": ".button b {top: 0} @keyframes pop {}" }),
    [
      "app/a.css defines .button, as ui/a.css does",
      "app/a.css defines @keyframes pop, as ui/a.css does",
    ],
  );
});

test("a class that leaks into a lower layer or a neighbour is a fault", async () => {
  const leaks = {
    "features/duel/a.css": ".button.finish { top: 0 }",
    "games/hand/a.tsx": '<b class={isLast ? "finish" : ""} />',
    "games/rain/a.tsx": '<b class={phase === "finish" ? "button" : ""} />',
  };
  assert.deepEqual(await faultsOf({ ...SOUND, ...leaks }), [
    "games/hand/a.tsx uses .finish, which is features/rooms/a.css's",
    "features/duel/a.css uses .finish, which is features/rooms/a.css's",
  ]);
});

test("a rule for a class that nothing has is a fault", async () => {
  assert.deepEqual(await faultsOf({ ...SOUND, "app/a.css": ".button.gone { top: 0 }" }), [
    "app/a.css styles .gone, which nothing has",
  ]);
});
