/** What every list offers: Learn, Practise and Test, the games, a room and a link. */
import type { VNode } from "preact";
import { useContext, useId, useMemo } from "preact/hooks";
import { makeListLink } from "../../../formats/list_link.ts";
import { currentRules, GAME_IDS } from "../../../rules/games.ts";
import { listSettings, takesListIn } from "../../../rules/list_settings.ts";
import { ACTIVITIES, type Activity, type ListenSettings } from "../../../rules/listen/state.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { reading } from "../../platform/speech.ts";
import { activityText, ListWays } from "../../play/list_words/activities.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { attempt } from "../../ui/task.tsx";
import { partsIn } from "./store.ts";

const ICONS = { learn: "book", practise: "sound", test: "pencil" } as const;

export function activitySettings(list: SpellingList, activity: Activity): Partial<ListenSettings> {
  const { ignoreAccents = false, ignoreCapitals = false } = list;
  const tiles = reading.value.tiles && activity !== "test";
  return { ...listSettings(list), activity, tiles, ignoreAccents, ignoreCapitals };
}

interface ActivitiesProps {
  load(): Promise<SpellingList>;
  /** Whether each is a row that says what it is, rather than one of three small buttons. */
  readonly isLarge?: boolean;
}

export function Activities({ load, isLarge }: ActivitiesProps): VNode {
  const { start } = useContext(ListWays);
  const id = useId();
  const blurbs = {
    learn: t("See it, hear it, cover it, write it"),
    practise: t("Listen and spell, with help if you need it"),
    test: t("One try at each word, and no help"),
  };
  return (
    <div class={`activities ${isLarge ? "explained" : ""}`}>
      {ACTIVITIES.map((activity, index) => (
        <button
          key={activity}
          type="button"
          class={`button ${isLarge && index === 0 ? "primary" : ""}`}
          aria-labelledby={`${id}-${activity}`}
          aria-describedby={isLarge ? `${id}-${activity}-blurb` : undefined}
          onClick={async () => start(activitySettings(await load(), activity))}
        >
          <Icon name={ICONS[activity]} />
          <b id={`${id}-${activity}`}>{activityText(activity)}</b>
          {isLarge && <small id={`${id}-${activity}-blurb`}>{blurbs[activity]}</small>}
        </button>
      ))}
    </div>
  );
}

/** The games and the rooms take a list from those that are saved. */
interface SavedListProps {
  /** The list's id. It saves the list if need be, and throws if there is no room. */
  savedId(): string;
}

export function ListGames(
  { language, savedId }: SavedListProps & { language: string },
): VNode | null {
  const { play } = useContext(ListWays);
  const games = GAME_IDS.filter((game) =>
    takesListIn(currentRules(game), language) && !currentRules(game).needsList
  );
  if (games.length === 0) return null;
  return (
    <div class="list-actions">
      {games.map((game) => (
        <Button key={game} onClick={() => attempt(() => play(game, savedId()))}>
          {GAMES[game].name()}
        </Button>
      ))}
    </div>
  );
}

export function HostButton({ savedId }: SavedListProps): VNode | null {
  const { host } = useContext(ListWays);
  const onClick = () => attempt(() => host(savedId()));
  return hasServer() ? <Button icon="people" onClick={onClick}>{t("Host a room")}</Button> : null;
}

/** A list that is too long for a link has no button. */
export function ShareList({ list }: { readonly list: SpellingList }): VNode | null {
  const link = useMemo(() => partsIn(list.entries) === 1 && makeListLink(list), [list]);
  return link ? <Share label={t("Share")} text={linkTo("list", link)} /> : null;
}
