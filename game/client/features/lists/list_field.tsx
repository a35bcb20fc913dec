import type { VNode } from "preact";
import type { SettingsProps } from "../../play/game_view.ts";
import { plural } from "../../ui/wording.ts";

/** On the set-up screen: the player's own words, if there are any, or the way to them. */
export function ListField(
  { settings: { ownWords }, change, onLists }: SettingsProps & { onLists(): void },
): VNode {
  if (ownWords.length === 0) {
    return (
      <p class="centred">
        <button type="button" class="link" onClick={onLists}>Practise your own word list</button>
      </p>
    );
  }
  return (
    <div class="field list-card centred">
      <p class="sample">
        Your {plural(ownWords.length, "word")}: {ownWords.slice(0, 20).join(", ")}
      </p>
      <p>
        <button type="button" class="link" onClick={() => change({ ownWords: [] })}>
          Play without them
        </button>
      </p>
    </div>
  );
}
