// What the build knows about this copy of the site. The build writes settings.js.
import settings from "./settings.js";

export { settings };
export const root = new URL("../../../", import.meta.url);

/** Whether the page on screen came from another build than this script. */
export const isOtherBuild = () =>
  [...document.querySelectorAll("meta[name=pycalc-build]")].some(
    (meta) => meta.content !== settings.build,
  );
