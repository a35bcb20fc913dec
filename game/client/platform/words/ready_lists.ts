import { parseReadyLists, type ReadyList, readyListsName } from "../../../formats/ready_lists.ts";
import { fetchAsset } from "../assets.ts";

export async function loadReadyLists(language: string): Promise<ReadyList[]> {
  const response = await fetchAsset("ready_lists", readyListsName(language));
  return parseReadyLists(await response.text());
}
