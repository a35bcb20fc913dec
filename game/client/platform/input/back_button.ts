/**
 * The browser's Back button, and a phone's, go back one screen, and leave the site only from the
 * title. The history holds the visit's first entry (`base`) and one extra after it (`catch`). When
 * Back leaves the extra entry, the page goes forward to it again and closes a screen instead.
 */
import { currentScreen, showTitle } from "../navigation.ts";
import { BACK_BUTTON, deliver } from "./keyboard.ts";

export function startBackButton(): void {
  currentScreen.subscribe((screen) => {
    if (!screen || history.state?.step === "catch") return;
    // A link may hold a key, such as a pupil's card, which must not stay behind in the first entry.
    const { href } = location;
    history.replaceState({ ...history.state, step: "base" }, "", location.pathname);
    history.pushState({ ...history.state, step: "catch" }, "", href);
  });

  let isGoingForward = false;
  addEventListener("popstate", ({ state }) => {
    if (isGoingForward) {
      isGoingForward = false;
      if (!deliver(BACK_BUTTON)) showTitle();
    } else if (state?.step === "base" && currentScreen.value) {
      isGoingForward = true;
      history.forward();
    } else if (state?.step === "base") {
      // If there is no page to go back to, this entry stays, and its link has been followed.
      showTitle();
      history.back();
    }
  });
}
