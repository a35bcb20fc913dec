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
import { HowToPlay } from "../../games/how_to_play.tsx";
import { kindText } from "../../games/run_line.tsx";
import { GAMES } from "../../games/table.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { loadEditionFor } from "../../platform/words/edition.ts";
import { kindOf } from "../../play/records/kind.ts";
import { challengeOrigin } from "../../play/replays/ghost.ts";
import { replayAsync } from "../../play/replays/replaying.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { Panel } from "../../ui/panels/panel.tsx";

type Start = (setup: Setup, origin: Origin) => Promise<void>;

/** Opens the run in a link or a file. Throws an error that says what is wrong with it. */
export async function openChallenge(text: string, start: Start, open = openScreen): Promise<void> {
  try {
    const recording = parseChallenge(text);
    const session = await replayAsync(recording, await loadEditionFor(recording.setup));
    open(<Challenge session={session} start={start} />);
  } catch (cause) {
    if (cause instanceof FormatError) throw new Error(explain(cause), { cause });
    if (!(cause instanceof IllegalRunError)) throw cause;
    throw new Error(t("This replay breaks the rules of its game, so it is not a true run."), {
      cause,
    });
  }
}

function Challenge(
  { session, start }: { readonly session: Session; readonly start: Start },
): VNode {
  const { recording, setup, outcome } = session;
  const { ownWords } = setup.settings;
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

  return (
    <Panel
      title={t("Beat the ghost")}
      onBack={goBack}
      actions={
        <>
          <Button primary icon="play" onClick={accept}>{t("Play")}</Button>
          {!hidesWords && (
            <Button onClick={() => watchReplay(makeReplay(recording))}>{t("Watch")}</Button>
          )}
        </>
      }
    >
      <div class="challenge stack centred">
        <div class="figures">
          <GameArt game={game} />
          <Value class="large" label={t("To beat")}>{outcome.score}</Value>
        </div>
        <h2>
          {GAMES[game].name()} · {kindText(game, kindOf(setup, GAMES[game]))}
          {ownWords.length > 0 &&
            ` · ${
              t("a list of {count, plural, one {# word} other {# words}}", {
                count: ownWords.length,
              })
            }`}
        </h2>
        <p>{GAMES[game].sameDeal()} {t("The ghost’s score stands beside yours as you play.")}</p>
        <p>
          <button type="button" class="link" onClick={() => openScreen(<HowToPlay first={game} />)}>
            {t("How to play")}
          </button>
        </p>
      </div>
    </Panel>
  );
}

/** What is wrong with a challenge, and what a player can do about it. */
export function explain(error: FormatError): string {
  const advice = {
    "cut-short": t(
      "Some chat apps do that to long links: ask for all of it, or for the replay file.",
    ),
    "newer": t("Reload the page to update the game, then try again."),
    "damaged": "",
    "too-large": "",
  }[error.problem];
  return `${messageOf(error)} ${advice}`.trim();
}
