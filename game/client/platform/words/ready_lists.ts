import { parseReadyLists, type ReadyList, readyListsName } from "../../../formats/ready_lists.ts";
import { fetchAsset } from "../assets.ts";

export async function loadReadyLists(tag: string): Promise<ReadyList[]> {
  const response = await fetchAsset("ready_lists", readyListsName(tag));
  return parseReadyLists(await response.text());
}
