// The bar that offers a new version of the site.
import { flushAddress } from "./address.js";
import { siteKey } from "./site.js";

const QUIET_MS = 400;
const LATER = siteKey("update-later");
let postponed = false;
let updating = false;

/** "Later" lasts as long as the tab does, through reloads. */
function isPostponed() {
  try {
    return postponed || sessionStorage.getItem(LATER) !== null;
  } catch {
    return false; // Storage is blocked.
  }
}

function postpone() {
  postponed = true;
  try {
    sessionStorage.setItem(LATER, "");
  } catch {
    // Storage is blocked or full, so it lasts until the next full load.
  }
}

function reload() {
  flushAddress();
  location.reload();
}

/** The new service worker has taken over. */
export function finishUpdate() {
  if (updating) reload();
}

export function offerUpdate(registration) {
  if (document.querySelector(".pc-update") || isPostponed()) return;
  const bar = Object.assign(document.createElement("div"), {
    className: "pc-update",
    role: "status",
  });
  const button = (textContent, onclick) =>
    Object.assign(document.createElement("button"), { textContent, onclick });
  const update = () => {
    updating = true;
    bar.textContent = "Updating…";
    // A request during the handover wakes the old worker, and Chromium then waits for it to idle.
    // Each change of address fetches the icon, so that goes first.
    document.querySelector("link[rel=icon]")?.setAttribute("href", "data:,");
    const takeOver = () =>
      registration.waiting ? registration.waiting.postMessage("take over") : reload();
    setTimeout(takeOver, QUIET_MS);
  };
  const later = () => {
    postpone();
    bar.remove();
  };
  bar.append("A new version is ready.", button("Update", update), button("Later", later));
  document.body.append(bar);
}
