import type { VNode } from "preact";
import { encode } from "uqr";
import type { DuelView } from "../../../formats/api/duels.ts";
import { isOnThisMachine } from "../../platform/http.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { linkTo, Share } from "../../ui/share.tsx";
import { Value } from "../../ui/value.tsx";
import { codeText, termsText } from "./wording.ts";

interface WaitingProps {
  readonly view: DuelView;
  readonly isInTouch: boolean;
  onCancel(): void;
}

/** The host's screen until a guest comes: three ways to hand over one code. */
export function Waiting({ view: { code, terms }, isInTouch, onCancel }: WaitingProps): VNode {
  const link = linkTo("duel", code);
  return (
    <Panel
      title="Invite a friend"
      class="duel-waiting"
      actions={
        <>
          <Share primary label="Share the link" text={link} />
          <Button onClick={onCancel}>Cancel</Button>
        </>
      }
    >
      <div class="duel-invite">
        <QrCode text={link} />
        <div class="stack centred">
          <Value class="large" label="Code">{codeText(code)}</Value>
          <p>Your friend can scan this, enter the code under Duel, or open</p>
          <output class="duel-link" aria-label="Link">{link}</output>
        </div>
      </div>
      {isOnThisMachine() && (
        <p class="hint centred">
          This link works on this computer only. For another device, start the server with{" "}
          <code>--host</code> and open the address that it prints.
        </p>
      )}
      <p class="duel-pending centred" role="status">
        {termsText(terms)}.{" "}
        {isInTouch ? "Waiting for your friend…" : "No connection. Still trying…"}
      </p>
    </Panel>
  );
}

function QrCode({ text }: { readonly text: string }): VNode {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => isDark ? `M${x} ${y}h1v1h-1z` : "")
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
