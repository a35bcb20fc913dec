import { ROOT } from "./paths.ts";

/** The Deno that runs this script, as a command in the project's root. */
export function deno(args: readonly string[], options: Deno.CommandOptions = {}): Deno.Command {
  return new Deno.Command(Deno.execPath(), { args: [...args], cwd: ROOT, ...options });
}

/** Runs Deno on this terminal, and tells whether it succeeded. */
export async function runDeno(args: readonly string[]): Promise<boolean> {
  return (await deno(args).spawn().status).success;
}
