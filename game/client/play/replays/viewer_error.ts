import { t } from "../../platform/messages.ts";
import { toast } from "../../platform/toast.ts";
import { messageOf } from "../../ui/error_text.ts";

/** If `show` cannot show its replay, the screen stays and a notice says why. */
export async function tryToShow(show: () => Promise<void>): Promise<void> {
  try {
    await show();
  } catch (error) {
    toast(t("The replay cannot be shown. {cause}", { cause: messageOf(error) }));
  }
}
