// What the build knows about this copy of the site. The build writes settings.js.
import settings from "./settings.js";

export { settings };
/** This script is in assets/pycalc/BUILD/browser/scripts/, five folders below the site's root. */
export const root = new URL("../../../../../", import.meta.url);

export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // A browser that blocks site data may refuse even this.
  }
}

let isReloading = false;

/** Load the page in full if it came from another build than this script. Says whether it did. */
export function reloadIfOtherBuild() {
  const builds = [...document.querySelectorAll("meta[name=pycalc-build]")];
  // A second reload would cancel the first, and Chromium can then finish neither.
  if (!isReloading && builds.some(({ content }) => content !== settings.build)) {
    isReloading = true;
    location.reload();
  }
  return isReloading;
}

/** A key in storage. Other sites share this origin, so it has our path. */
export const siteKey = (...names) => ["pycalc", root.pathname, ...names].join(":");

/** The key of a calculator's inputs on this page. */
export function inputsKey(name) {
  const page = location.pathname.slice(root.pathname.length).replace(/index\.html$/, "");
  return siteKey("inputs", page, name);
}
