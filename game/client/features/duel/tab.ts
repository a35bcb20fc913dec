import { setAddress } from "../../platform/navigation.ts";

/** The secret of the seat that this tab had before a reload. Another tab may have the other seat. */
export function tokenOfTab(): string | undefined {
  return history.state?.duelToken;
}

export function bindTab(code: string, token: string): void {
  setAddress(`${location.pathname}#duel=${code}`, { duelToken: token });
}
