import { showScreen } from "../../platform/navigation.ts";

/** Follows a challenge link. Its screen is fetched only when it is wanted. */
export async function followChallenge(text: string): Promise<void> {
  const { openChallenge } = await import("./challenge_screen.tsx");
  await openChallenge(text, showScreen);
}
