/** Where the features meet: each screen is fetched when it is wanted, and given what it leads to. */
import { parseListLink } from "../../formats/list_link.ts";
import type { GameId } from "../../rules/games.ts";
import type { Settings } from "../../rules/settings.ts";
import type { SpellingList } from "../../rules/spelling_list.ts";
import { chooseList, chosenList } from "../features/lists/chosen.ts";
import { hasTables, openTable } from "../features/rooms/open.ts";
import { FIRST_GAME, GAMES } from "../games/table.ts";
import { goBack, openScreen, showScreen, swapScreen } from "../platform/navigation.ts";
import { turnFamilyModeOn } from "../platform/storage/preferences.ts";
import { openLoaded } from "../ui/panels/loading.tsx";
import { attempt } from "../ui/task.tsx";
import { begin, beginChallenge, beginDaily, startRun, teach } from "./runs/start.tsx";

/** `preset` holds choices that are made already. */
export function openSetup(game: GameId, preset = {}, show = openScreen): Promise<void> {
  return openLoaded(async () => {
    const [{ Setup }, view, list] = await Promise.all([
      import("./menus/setup.tsx"),
      GAMES[game].loadView(),
      chosenList(game),
    ]);
    const onVariant = (other: GameId) => openSetup(other, {}, swapScreen);
    return <Setup {...{ game, view, list, preset, onVariant }} onLists={openLists} />;
  }, show);
}

function openWithList(game: GameId, listId: string | undefined): Promise<void> {
  chooseList(game, listId);
  return openSetup(game);
}

export function openOptions(inPlay: boolean): Promise<void> {
  return openLoaded(async () => {
    const { Options } = await import("./menus/options.tsx");
    return <Options inPlay={inPlay} />;
  });
}

export function openHowToPlay(): Promise<void> {
  return openLoaded(async () => {
    const { HowToPlay } = await import("../games/how_to_play.tsx");
    return <HowToPlay onLesson={teach} />;
  });
}

export function openBoards(): Promise<void> {
  return openLoaded(async () => {
    const { BoardsScreen } = await import("../features/boards/boards_screen.tsx");
    return <BoardsScreen onPlay={openSetup} />;
  });
}

export function openDaily(
  first: { game?: string; language?: string } = {},
  show = openScreen,
): Promise<void> {
  return openLoaded(async () => {
    const [{ DailyScreen }, { DailyBoard }] = await Promise.all([
      import("../features/daily/daily_screen.tsx"),
      import("../features/boards/run_board.tsx"),
    ]);
    const onTable = hasTables() ? openTable : undefined;
    return <DailyScreen first={first} Board={DailyBoard} onPlay={beginDaily} onTable={onTable} />;
  }, show);
}

export function openWordBook(): Promise<void> {
  return openLoaded(async () => {
    const [{ WordBookScreen }, { adoptOldRuns }, { makeList, practise }] = await Promise.all([
      import("../features/word_book/word_book_screen.tsx"),
      import("./runs/old_runs.ts"),
      import("./missed_words.ts"),
    ]);
    return (
      <WordBookScreen
        onPlay={() => begin(FIRST_GAME)}
        onPractise={practise}
        onMakeList={(cards, language) => attempt(() => makeList(cards, language).then(openLists))}
        onReplayFile={openChallenge}
        onImported={adoptOldRuns}
      />
    );
  });
}

/** Opens the run in a link or a file. Throws an error that says what is wrong with it. */
export async function openChallenge(text: string, show = openScreen): Promise<void> {
  const screen = await import("../features/replays/challenge_screen.tsx");
  await screen.openChallenge(text, beginChallenge, show);
}

export function openLists(): Promise<void> {
  return openLoaded(async () => {
    const { ListsScreen } = await import("../features/lists/lists_screen.tsx");
    return <ListsScreen />;
  });
}

function openListPage(list: SpellingList, id?: string, show = openScreen): Promise<void> {
  function showLists(): void {
    goBack();
    void openLists();
  }
  return openLoaded(async () => {
    const { ListPage } = await import("../features/lists/list_page.tsx");
    return <ListPage list={list} id={id} onSaved={showLists} />;
  }, show);
}

export const LIST_WAYS = {
  start: (settings: Partial<Settings>) => void startRun("listen", settings),
  open: openListPage,
  returnTo: (list: SpellingList, id?: string) => openListPage(list, id, showScreen),
  play: openWithList,
  host: hostRoom,
};

export function openDuels(): Promise<void> {
  return openLoaded(async () => {
    const { Lobby } = await import("../features/duel/invitation.tsx");
    return <Lobby />;
  });
}

export function hostRoom(listId?: string): Promise<void> {
  return openLoaded(async () => {
    const { HostForm } = await import("../features/rooms/host_form.tsx");
    return <HostForm listId={listId} />;
  });
}

export function followListLink(text: string): Promise<void> {
  const list = parseListLink(text);
  turnFamilyModeOn();
  return openListPage(list, undefined, showScreen);
}
