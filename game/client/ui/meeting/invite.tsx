/** Three ways to hand over one code: to read it out, to scan it, and as a link. */
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { rich, t } from "../../platform/messages.ts";
import { isOnThisMachine } from "../../platform/network/address.ts";
import { Value } from "../controls/value.tsx";
import { codeText } from "./wording.ts";

const HOST_FLAG = "--host";

interface InviteProps {
  readonly code: string;
  readonly link: string;
  /** What to do with them. */
  readonly children: ComponentChildren;
}

export function Invite({ code, link, children }: InviteProps): VNode {
  return (
    <div class="invite">
      <QrCode text={link} />
      <div class="stack centred">
        <Value class="large" label={t("Code")}>{codeText(code)}</Value>
        <p>{children}</p>
        <output class="invite-link" aria-label={t("Link")} translate={false}>{link}</output>
      </div>
      {isOnThisMachine(link) && (
        <p class="hint centred">
          {rich(
            "This link works on this computer only. For other devices, join their network and start the server with {flag}.",
            { flag: <code>{HOST_FLAG}</code> },
          )}
        </p>
      )}
    </div>
  );
}

export function QrCode({ text }: { readonly text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => isDark ? `M${x} ${y}h1v1h-1z` : "")
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("QR code of the link")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
