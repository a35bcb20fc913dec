import type { VNode } from "preact";
import { parseChallenge } from "../../../formats/challenge.ts";
import { FormatError } from "../../../formats/format_error.ts";
import { makeReplay } from "../../../formats/replay.ts";
import type { Origin } from "../../../formats/saves/origin.ts";
import { gameIdOf } from "../../../rules/games.ts";
import { isRude } from "../../../rules/lexicon.ts";
import { IllegalRunError } from "../../../rules/playback.ts";
import type { Session, Setup } from "../../../rules/session.ts";
import { GameArt } from "../../games/game_art.tsx";
import { kindText } from "../../games/run_line.tsx";
import { GAMES } from "../../games/table.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { loadEditionFor } from "../../platform/words/edition.ts";
import { kindOf } from "../../play/records/kind.ts";
import { challengeOrigin, replayAsync } from "../../play/replays/replaying.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { Panel } from "../../ui/panels/panel.tsx";

type Start = (setup: Setup, origin: Origin) => Promise<void>;

/** Opens the run in a link or a file. Throws an error that says what is wrong with it. */
export async function openChallenge(
  text: string,
  start: Start,
  open: (screen: VNode) => void,
): Promise<void> {
  try {
    const recording = parseChallenge(text);
    const session = await replayAsync(recording, await loadEditionFor(recording.setup));
    open(<Challenge session={session} start={start} />);
  } catch (cause) {
    if (cause instanceof FormatError) throw new Error(explain(cause), { cause });
    if (!(cause instanceof IllegalRunError)) throw cause;
    const message = t("This replay breaks the rules of its game, so it is not a true run.");
    throw new Error(message, { cause });
  }
}

function Challenge({ session, start }: { session: Session; start: Start }): VNode {
  const { recording, setup, outcome } = session;
  const count = setup.settings.ownWords.length;
  const game = gameIdOf(setup.rules);
  const { lexicon } = session.context;
  const hidesWords = preferences.value.family &&
    outcome.words.some(({ word }) => isRude(lexicon, word) || lexicon.slurs.has(word));

  function accept(): Promise<void> {
    // Family mode changes no deal, and a link must not switch it off.
    const family = setup.settings.family || preferences.value.family;
    const given = family && setup.rules.anonymize?.(setup.settings) || setup.settings;
    const settings = { ...given, family };
    return start({ ...setup, settings }, challengeOrigin(recording));
  }

  const actions = (
    <>
      <Button primary icon="play" onClick={accept}>{t("Play")}</Button>
      {!hidesWords && (
        <Button onClick={() => watchReplay(makeReplay(recording))}>{t("Watch")}</Button>
      )}
    </>
  );
  const list = t("a list of {count, plural, one {# word} other {# words}}", { count });
  return (
    <Panel title={t("Beat the ghost")} onBack={goBack} actions={actions}>
      <div class="figures">
        <GameArt game={game} />
        <Value class="large" label={t("To beat")}>{outcome.score}</Value>
      </div>
      <h2 class="centred">
        {GAMES[game].name()} · {kindText(game, kindOf(setup, GAMES[game]))}
        {count > 0 && ` · ${list}`}
      </h2>
      <p class="centred">
        {GAMES[game].sameDeal()} {t("The ghost’s score stands beside yours as you play.")}
      </p>
    </Panel>
  );
}

/** What is wrong with a challenge, and what a player can do about it. */
export function explain(error: FormatError): string {
  const advice: Partial<Record<FormatError["problem"], string>> = {
    "cut-short": t(
      "Some chat apps do that to long links: ask for all of it, or for the replay file.",
    ),
    "newer": t("Reload the page to update the game, then try again."),
  };
  return `${messageOf(error)} ${advice[error.problem] ?? ""}`.trim();
}
