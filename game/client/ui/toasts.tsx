import type { VNode } from "preact";
import { toasts } from "../platform/toast.ts";

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((message) => <p key={message}>{message}</p>)}
    </div>
  );
}
