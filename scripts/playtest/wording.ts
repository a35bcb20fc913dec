import type { Entrant } from "./rows.ts";

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** "Rain, Easy". */
export function settingOf({ game, difficulty }: Omit<Entrant, "player">): string {
  return `${capitalised(game)}, ${capitalised(difficulty)}`;
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

export function percent(rate: number, decimals = 1): string {
  return `${figure(100 * rate, decimals)}%`;
}
