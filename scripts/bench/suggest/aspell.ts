/** GNU Aspell, through its pipe. */

/** What it prints for `words`, and how many milliseconds that takes. */
async function ask(words: readonly string[]): Promise<{ output: string; time: number }> {
  const input = new Blob([words.map((word) => `^${word}\n`).join("")]).stream();
  const start = performance.now();
  const child = new Deno.Command("aspell", {
    args: ["pipe", "--master=en_GB"],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  // Both at once, or each side would wait for the other to empty a pipe.
  const [{ stdout }] = await Promise.all([child.output(), input.pipeTo(child.stdin)]);
  return { time: performance.now() - start, output: new TextDecoder().decode(stdout) };
}

export async function hasAspell(): Promise<boolean> {
  try {
    return (await ask([])).output !== "";
  } catch {
    return false;
  }
}

/** Its suggestions for each of `words`, in lower case, without those of several words. */
export async function aspellSuggestions(words: readonly string[]): Promise<string[][]> {
  return (await ask(words)).output.split("\n\n").map((answer) => {
    const offered = /^& .*?: (.*)/m.exec(answer)?.[1]?.toLowerCase().split(", ") ?? [];
    return [...new Set(offered)].filter((word) => /^[a-z]+$/.test(word));
  });
}

/** Milliseconds for `words`, with the time that it takes to start. */
export async function aspellTime(words: readonly string[]): Promise<number> {
  return (await ask(words)).time;
}
