import { deno } from "../deno.ts";
import { fromRoot } from "../paths.ts";

interface TaskOptions {
  /** Its standard input. */
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** Starts `deno task` as a user in `folder` would, with all three of its streams piped. */
export function startTask(
  folder: string,
  args: readonly string[],
  env: TaskOptions["env"] = {},
): Deno.ChildProcess {
  return deno(["task", "--quiet", "--config", fromRoot("deno.json"), ...args], {
    cwd: folder,
    env: { INIT_CWD: folder, ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs a task to its end, and gives its exit code and what it printed. */
export async function runTask(
  folder: string,
  args: readonly string[],
  { input = "", env }: TaskOptions = {},
): Promise<{ code: number; out: string; err: string }> {
  const child = startTask(folder, args, env);
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}
