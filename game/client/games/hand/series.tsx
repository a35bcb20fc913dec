import type { VNode } from "preact";
import { type Round, totalOf } from "../../../players/hand/match.ts";
import { t } from "../../platform/messages.ts";
import { Table } from "../../ui/controls/table.tsx";
import { WordLines } from "./ledger.tsx";

interface SeriesProps {
  /** One for each side, in the order of each round's plays. */
  readonly names: readonly string[];
  readonly rounds: readonly Pick<Round, "plays">[];
  readonly ownWords?: readonly string[];
}

/** Every hand of a series or a match, with each side's words. It knows nothing of any run. */
export function Series({ names, rounds, ownWords }: SeriesProps): VNode {
  const isMatch = names.length > 1;
  const columns = [
    <span key="hand" class="unseen">{t("Hand ##one deal")}</span>,
    ...names.map((name, side) => (
      <>
        <bdi>{isMatch ? name : t("Words")}</bdi>
        {isMatch && <strong>{totalOf(rounds, side)}</strong>}
      </>
    )),
  ];
  return (
    <Table class="table hand-series" label={t("Hands")} columns={columns}>
      {rounds.map(({ plays }, hand) => (
        <tr key={hand}>
          <th scope="row">{hand + 1}</th>
          {plays.map((play, side) => (
            <td key={side}>
              <WordLines
                label={`${t("Hand {number}", { number: hand + 1 })}: ${names[side]}`}
                ownWords={ownWords}
                {...play}
              />
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
