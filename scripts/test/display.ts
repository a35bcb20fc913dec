/** A screen for browsers that need a real window. */
import { findOnPath } from "./browser.ts";

export const SCREEN = { width: 1400, height: 900 } as const;

/** A running program, which is stopped after use. */
export type Background = { readonly child: Deno.ChildProcess } & AsyncDisposable;

export function startInBackground(
  program: string,
  options: Deno.CommandOptions = {},
  stop: Deno.Signal = "SIGTERM",
): Background {
  const child = new Deno.Command(program, { stdout: "null", stderr: "null", ...options }).spawn();
  let hasEnded = false;
  const ended = child.status.then(() => hasEnded = true);
  return {
    child,
    async [Symbol.asyncDispose]() {
      if (!hasEnded) child.kill(stop);
      await ended;
    },
  };
}

/** The first line that a program with a piped `stdout` prints. */
export async function firstLineOf({ child }: Background): Promise<string> {
  let printed = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if ((printed += text).includes("\n")) return printed.slice(0, printed.indexOf("\n"));
  }
  throw new Error(`A helper program ended with code ${(await child.status).code}.`);
}

/** Whether every one of `commands` is on PATH. */
export function hasCommands(commands: readonly string[]): boolean {
  return commands.every((command) => findOnPath([command]));
}

export type Display = { readonly name: string } & AsyncDisposable;

/** An X server that shows nothing, on the first free display. */
export async function startXvfb(): Promise<Display> {
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const server = startInBackground("Xvfb", {
    args: ["-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"],
    stdout: "piped",
  });
  return { ...server, name: `:${await firstLineOf(server)}` };
}

export const DESKTOP_COMMANDS: readonly string[] = ["Xvfb", "openbox"];

/** The same with a window manager, without which a window neither grows nor has the focus. */
export async function startDesktop(): Promise<Display> {
  await using stack = new AsyncDisposableStack();
  const { name } = stack.use(await startXvfb());
  await firstLineOf(stack.use(startInBackground("openbox", {
    args: ["--startup", "echo ready"],
    env: { DISPLAY: name },
    stdout: "piped",
  })));
  const running = stack.move();
  return { name, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
