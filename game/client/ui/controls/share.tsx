import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { siteAddress } from "../../platform/network/address.ts";
import { toast } from "../../platform/toast.ts";
import { Button } from "./button.tsx";

/** A link to this page. What it carries follows the `#`, so that no server sees or limits it. */
export function linkTo(parameter: string, value: string): string {
  return `${siteAddress()}#${parameter}=${value}`;
}

interface ShareProps {
  /** The button's text. */
  readonly label: string;
  readonly text: string;
  readonly primary?: boolean;
}

/** Shares `text` or copies it. Plain HTTP allows neither, so there it is shown to be copied. */
export function Share({ label, text, primary }: ShareProps): VNode {
  const isShown = useSignal(false);
  return (
    <>
      <Button
        icon="share"
        primary={primary}
        onClick={async () => isShown.value = !await shareOrCopy(text)}
      >
        {label}
      </Button>
      {isShown.value && (
        <textarea
          class="to-copy"
          aria-label={t("Text to copy")}
          readOnly
          rows={text.split("\n").length + 1}
          value={text}
          ref={selectAll}
        />
      )}
    </>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

/** Hands the text to the share sheet of a phone, or to the clipboard. Says whether it could. */
async function shareOrCopy(text: string): Promise<boolean> {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      toast(t("Copied. Paste it to a friend."));
    }
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
