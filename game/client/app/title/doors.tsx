/** The three menus behind the title. Each choice is named by what people want to do. */
import type { ComponentChildren, VNode } from "preact";
import { CHALLENGE_PARAMETER } from "../../../formats/challenge.ts";
import { heldClasses, openNewClass, seatedPupil } from "../../features/rooms/class/open.tsx";
import { HeldRooms, openNewParty, openNewTable } from "../../features/rooms/ways_in.tsx";
import { RunLine } from "../../games/run_line.tsx";
import { FIRST_GAME } from "../../games/table.ts";
import { t, useLanguage } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { prefer } from "../../platform/storage/preferences.ts";
import {
  INTERFACE_LANGUAGES,
  interfaceLanguage,
} from "../../platform/translation/interface_language.ts";
import { comesFrom } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { Icon, type IconName } from "../../ui/controls/icon.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { Credits } from "../menus/credits.tsx";
import * as open from "../open.tsx";
import { begin } from "../runs/start.tsx";
import { CodeBox } from "./code_box.tsx";

export function Friends(): VNode {
  const hotSeat = { opponent: "friend", computerVersion: 1 };
  return (
    <Panel title={t("Friends")} look="lanterns" class="doors" onBack={goBack}>
      <CodeBox />
      {hasServer() && <HeldRooms uses={["party", "table", "game"]} />}
      <nav aria-label={t("Friends")}>
        {hasServer() && (
          <>
            <Door icon="people" name={t("Duel a friend")} onOpen={open.openDuels}>
              {t("The same tiles, on two devices")}
            </Door>
            <Door icon="star" name={t("Host a party")} onOpen={openNewParty}>
              {t("Everyone plays at once")}
            </Door>
            <Door icon="calendar" name={t("Start a family table")} onOpen={openNewTable}>
              {t("Compare your dailies")}
            </Door>
          </>
        )}
        <Door
          icon="shuffle"
          name={t("Take turns on one screen")}
          onOpen={() => open.openSetup("hand", hotSeat)}
        >
          {t("Two players pass the tiles")}
        </Door>
        <Door
          icon="share"
          name={t("Send a score to beat")}
          onOpen={() => openScreen(<Challenges />)}
        >
          {t("They race your ghost, when they like")}
        </Door>
      </nav>
    </Panel>
  );
}

export function Teachers(): VNode {
  return (
    <Panel title={t("Teachers")} look="slate" class="doors" onBack={goBack}>
      <nav aria-label={t("Teachers")}>
        {hasServer() &&
          heldClasses().map((held, index) => (
            <Door key={index} icon="people" name={held.name} isOwnName onOpen={held.open} />
          ))}
        <Door icon="list" name={t("My lists")} onOpen={open.openLists}>
          {t("Your spelling words, to learn, practise and test")}
        </Door>
        {hasServer() && (
          <>
            <Door icon="pencil" name={t("New class")} onOpen={openNewClass}>
              {t("Set each week’s words, and see who needs help")}
            </Door>
            <Door icon="trophy" name={t("Host a room")} onOpen={() => open.hostRoom()}>
              {t("One live game, or one piece of homework")}
            </Door>
          </>
        )}
      </nav>
      {hasServer() && <HeldRooms uses={["game"]} />}
      <CodeBox />
    </Panel>
  );
}

export function More(): VNode {
  useLanguage();
  return (
    <Panel
      title={t("More ##the title's menu")}
      look="tiles"
      class="doors"
      onBack={goBack}
      actions={<InterfaceLanguage />}
    >
      <nav aria-label={t("More ##the title's menu")}>
        {seatedPupil() && (
          <Door
            icon="calendar"
            name={t("Daily")}
            onOpen={() => open.openDaily()}
          />
        )}
        <Door icon="book" name={t("Word book")} onOpen={open.openWordBook} />
        <Door icon="trophy" name={t("Leaderboards")} onOpen={open.openBoards} />
        <Door icon="help" name={t("How to play")} onOpen={open.openHowToPlay} />
        <Door icon="options" name={t("Options")} onOpen={() => open.openOptions(false)} />
        <Door icon="heart" name={t("Credits")} onOpen={() => openScreen(<Credits />)} />
      </nav>
    </Panel>
  );
}

interface DoorProps {
  readonly icon: IconName;
  readonly name: string;
  /** The name is one that someone typed, and no translator may change it. */
  readonly isOwnName?: boolean;
  /** A line that says what is behind it. */
  readonly children?: ComponentChildren;
  onOpen(): void;
}

/** The line stands outside the button, so that the button's name is just `name`. */
function Door({ icon, name, isOwnName, children, onOpen }: DoorProps): VNode {
  return (
    <div class="door">
      <Icon name={icon} />
      <Button onClick={onOpen}>{isOwnName ? <bdi translate={false}>{name}</bdi> : name}</Button>
      {children && <small>{children}</small>}
    </div>
  );
}

const MAX_CHALLENGES = 5;

/** The latest games that can be sent. A daily's would give away its letters. */
function Challenges(): VNode {
  const runs = records.all.filter((run) =>
    run.stage !== "playing" && run.score > 0 && !run.isShared &&
    comesFrom(run, "device", "server", "link", "challenge")
  );
  return (
    <Panel
      title={t("Send a score to beat")}
      look="dawn"
      onBack={goBack}
      actions={<Button primary icon="play" onClick={() => begin(FIRST_GAME)}>{t("Play")}</Button>}
    >
      <p>{t("Finish any game and send its link. Your friend gets the same letters.")}</p>
      <ul class="rows">
        {runs.slice(0, MAX_CHALLENGES).map((run) => (
          <RunLine key={run.id} record={run}>
            <Share label={t("Share")} text={linkTo(CHALLENGE_PARAMETER, run.replay)} />
          </RunLine>
        ))}
      </ul>
    </Panel>
  );
}

/** Each language is named in its own words, so that it can be found from any other. */
function InterfaceLanguage(): VNode {
  useLanguage();
  return (
    <div class="row language-choice">
      <Icon name="globe" />
      <Select
        bare
        label={t("Language")}
        options={Object.keys(INTERFACE_LANGUAGES)}
        nameOf={(code) => INTERFACE_LANGUAGES[code]?.name ?? code}
        languageOf={(code) => code}
        value={interfaceLanguage.value}
        onChange={(locale) => prefer({ locale })}
      />
    </div>
  );
}
