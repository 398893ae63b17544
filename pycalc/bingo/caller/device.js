// What the caller needs of the device: random numbers, a screen that stays on, and single presses.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** 128 bits from the browser's secure random source, in hexadecimal. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Whether focusing a text box is harmless. On a phone it would cover the page with a keyboard. */
export const hasKeyboard = () => !matchMedia("(pointer: coarse)").matches;

/** Keep the screen on while `isWanted`, until the `signal`. Gives a function that asks again. */
export function keepAwake(signal, isWanted) {
  let lock = Promise.resolve();
  const review = () => {
    lock = lock.then((held) => {
      if (signal.aborted || !isWanted()) return held?.release();
      if (document.hidden || (held && !held.released)) return held;
      return navigator.wakeLock?.request("screen").catch(() => {}); // A low battery may refuse it.
    });
  };
  document.addEventListener("visibilitychange", review, { signal }); // A hidden tab loses it.
  signal.addEventListener("abort", review);
  review();
  return review;
}

/**
 * Make a double click or a double tap on a matching button count once. The second press is dropped
 * even if the first has brought another button under the pointer.
 */
export function ignoreSecondPresses(element, selector, signal) {
  let isTouch = false;
  let last;
  const notePointer = ({ pointerType }) => {
    isTouch = pointerType === "touch";
  };
  const filter = (event) => {
    if (event.detail === 0 || !event.target.closest(selector)) return; // 0 is the keyboard.
    // Safari does not count taps, so we time them.
    const isSecondTap =
      isTouch &&
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    last = event;
    if (event.detail === 1 && !isSecondTap) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  element.addEventListener("pointerdown", notePointer, { signal });
  element.addEventListener("click", filter, { signal, capture: true });
}
