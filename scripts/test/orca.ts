/** Plays the page with the Orca screen reader as it starts, by real keys on a desktop of its own. */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import { writeFiles } from "../files.ts";
import { skipWithout } from "./browser.ts";
import {
  DESKTOP_COMMANDS,
  firstLineOf,
  hasCommands,
  startDesktop,
  startInBackground,
} from "./display.ts";
import { tempFolder } from "./folder.ts";
import { findWindowedChromium, withWindow } from "./window.ts";

const NO_ORCA = "It needs Linux with Orca, xdotool, D-Bus, Chromium, Xvfb and Openbox.";
const COMMANDS = ["orca", "xdotool", "dbus-daemon", ...DESKTOP_COMMANDS];
const PATIENCE_MS = 30_000;
const SETTINGS = {
  "orca/orca-customizations.py":
    "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n",
  // A voice that is silent but takes time, since Orca acts otherwise while it reads a page aloud.
  // Orca starts its server, which ends a second after Orca does.
  "speech-dispatcher/speechd.conf":
    'Timeout 1\nAudioOutputMethod "libao"\nAddModule "silent" "sd_generic" "silent.conf"\n',
  "speech-dispatcher/modules/silent.conf":
    `GenericExecuteSynth "true '$DATA'; sleep 1"\nAddVoice "en" "MALE1" "silent"\n`,
  ".libao": "default_driver=null\n",
};

export interface Listener {
  /** Presses keys, by their X names, as a keyboard does: Orca hears them first. */
  press(...keys: readonly string[]): Promise<void>;
  /** Waits until Orca says something like `pattern`, and forgets all that it said up to there. */
  hear(pattern: RegExp): Promise<RegExpExecArray>;
}

function listenerOf(log: string, env: Readonly<Record<string, string>>): Listener {
  let heard = 0;
  const said = () =>
    existsSync(log)
      ? [...readFileSync(log, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|$)/gm)]
        .map(([, text = ""]) => text).join("\n")
      : "";
  return {
    async press(...keys) {
      const args = ["key", "--delay", "120", ...keys];
      assert.ok((await new Deno.Command("xdotool", { args, env }).output()).success);
    },
    async hear(pattern) {
      const deadline = Date.now() + PATIENCE_MS;
      for (;;) {
        const text = said().slice(heard);
        const found = pattern.exec(text);
        if (found) {
          heard += found.index + found[0].length;
          return found;
        }
        assert.ok(Date.now() < deadline, `Orca never said ${pattern}, only:\n${text}`);
        await sleep(200);
      }
    },
  };
}

export function orcaTest(
  name: string,
  body: (orca: Listener, page: Page, url: string) => Promise<void>,
): void {
  const browser = hasCommands(COMMANDS) ? findWindowedChromium() : "";
  test(name, { skip: skipWithout(browser, NO_ORCA) }, async () => {
    using home = tempFolder();
    await using desktop = await startDesktop();
    // A home of its own gives Orca its default settings, and leaves the user's alone.
    const session = {
      DISPLAY: desktop.name,
      WAYLAND_DISPLAY: "",
      HOME: home.path,
      XDG_CONFIG_HOME: home.path,
      XDG_DATA_HOME: home.path,
      XDG_RUNTIME_DIR: home.path,
      GSETTINGS_BACKEND: "memory",
      ACCESSIBILITY_ENABLED: "1",
      LC_ALL: "C.UTF-8",
    };
    await using bus = startInBackground("dbus-daemon", {
      args: ["--session", "--nofork", "--print-address"],
      env: session,
      stdout: "piped",
    });
    const env = { ...session, DBUS_SESSION_BUS_ADDRESS: await firstLineOf(bus) };
    const log = join(home.path, "orca.log");
    writeFiles(home.path, SETTINGS);
    // Orca answers no gentler signal while it is idle.
    await using _orca = startInBackground(
      "orca",
      { args: [`--debug-file=${log}`], env },
      "SIGKILL",
    );
    const listener = listenerOf(log, env);
    await listener.hear(/Screen reader on/);
    await withWindow(
      { env, args: ["--force-renderer-accessibility"] },
      (page, url) => body(listener, page, url),
    );
  });
}
