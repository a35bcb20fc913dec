/**
 * The browser's Back button, and a phone's, go back one screen, and leave the site only from the
 * title. Above the title the history has one entry more, a `catch` over the `base` that the visit
 * began with. Back falls from the catch to the base, and the page climbs up again.
 */
import { currentScreen, showTitle } from "../navigation.ts";
import { BACK_BUTTON, deliver } from "./keyboard.ts";

export function startBackButton(): void {
  currentScreen.subscribe((screen) => {
    if (!screen || history.state?.step === "catch") return;
    history.replaceState({ ...history.state, step: "base" }, "");
    history.pushState({ ...history.state, step: "catch" }, "");
  });

  let isClimbing = false;
  addEventListener("popstate", ({ state }) => {
    if (isClimbing) {
      isClimbing = false;
      if (!deliver(BACK_BUTTON)) showTitle();
    } else if (state?.step === "base" && currentScreen.value) {
      isClimbing = true;
      history.forward();
    } else if (state?.step === "base") {
      // If there is no page to go back to, this entry stays, and its link has been followed.
      showTitle();
      history.back();
    }
  });
}
