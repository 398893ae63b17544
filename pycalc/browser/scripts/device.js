// What this browser can do, and what it must be kept from doing.

/** An iPad calls itself a Mac, and only its touch screen gives it away. A worker cannot see that. */
export const isAppleMobile = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/** Why Python cannot run here, if it cannot. Safari gained DecompressionStream in 16.4. */
export function whatIsLacking() {
  if (!globalThis.DecompressionStream) {
    return "this browser is too old. Update it, or on an iPhone or iPad update to iOS 16.4 or later";
  }
  if (!globalThis.WebAssembly) return "WebAssembly is turned off in this browser";
  return undefined;
}

/** Safari clears a site's storage after seven days away, unless it is on the Home Screen. */
export const mayClearStorage = () =>
  navigator.vendor === "Apple Computer, Inc." &&
  !navigator.standalone &&
  !matchMedia("(display-mode: standalone)").matches;

let asked = false;

/** Ask, once a visit, that the stored site and the reader's work be kept when space runs short. */
export function askToPersist() {
  // Firefox alone would interrupt the reader with a prompt.
  if (asked || navigator.userAgent.includes("Firefox/")) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
