// What the caller needs of the device: random numbers, a voice, and a screen that stays on.

/** 128 bits from the browser's secure random source, in hexadecimal. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export function say(words) {
  if (!window.speechSynthesis) return;
  const speech = new SpeechSynthesisUtterance(words);
  // A voice on the device works with no signal, and sends the words nowhere.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const language = navigator.language.slice(0, 2);
  speech.voice = voices.find((voice) => voice.lang.startsWith(language)) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

/** Keep the screen on while `isWanted`, which is asked after each call, until the `signal`. */
export function keepAwake(signal, isWanted, caller) {
  let lock;
  const review = async () => {
    const held = await lock;
    if (signal.aborted || !isWanted()) held?.release();
    else if (!document.hidden && (!held || held.released)) {
      lock = navigator.wakeLock?.request("screen").catch(() => {}); // A low battery may refuse it.
    }
  };
  caller.addEventListener("called", review, { signal });
  document.addEventListener("visibilitychange", review, { signal }); // A hidden tab loses it.
  signal.addEventListener("abort", review);
}
