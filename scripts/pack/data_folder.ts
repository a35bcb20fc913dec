import { posix, win32 } from "node:path";

type Environment = Readonly<Record<string, string | undefined>>;

/** Letter Rain's own folder, in the place where `os` keeps a user's application data. */
export function dataFolder(
  os: string = Deno.build.os,
  environment: Environment = Deno.env.toObject(),
): string {
  function required(name: string): string {
    const value = environment[name];
    if (!value) throw new Error(`Your data folder cannot be found, because ${name} is not set.`);
    return value;
  }
  if (os === "windows") return win32.join(required("LOCALAPPDATA"), "letter-rain");
  if (os === "darwin") {
    return posix.join(required("HOME"), "Library/Application Support/letter-rain");
  }
  // The XDG specification says to ignore a relative path.
  const chosen = environment.XDG_DATA_HOME ?? "";
  const parent = posix.isAbsolute(chosen) ? chosen : posix.join(required("HOME"), ".local/share");
  return posix.join(parent, "letter-rain");
}
