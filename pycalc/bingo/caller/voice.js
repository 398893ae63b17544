// Speaking the calls, with a choice of the voices that are on the device.

/** A voice on the device works with no signal, and sends the words nowhere. */
const voices = () => window.speechSynthesis?.getVoices().filter((one) => one.localService) ?? [];

const tagOf = (voice) => voice.lang.replaceAll("_", "-"); // Android writes en_GB.

function languageName(tag) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag);
  } catch {
    return tag; // Some voices have a tag that is not a standard one.
  }
}

/** Each language that has a voice, as its tag and its name. */
export const languageChoices = () =>
  [...new Set(voices().map(tagOf))]
    .map((tag) => [tag, languageName(tag)])
    .sort(([, one], [, other]) => one.localeCompare(other));

/** The voices of one language, or of them all, each as its identifier and its name. */
export const voiceChoices = (language) =>
  voices()
    .filter((voice) => !language || tagOf(voice) === language)
    .map((voice) => [voice.voiceURI, voice.name]);

let isUnlocked = false;

/** iOS speaks only if the first `speak()` happens inside a tap, and Python answers too late for that. */
export function unlockSpeech() {
  if (isUnlocked || !window.speechSynthesis) return;
  isUnlocked = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

/** Speak in the chosen `voice`, or else in the nearest one to the `language` or the device's own. */
export function say(words, { voice, language }) {
  if (!window.speechSynthesis) return;
  const tag = language || navigator.language;
  const speech = new SpeechSynthesisUtterance(words);
  const chosen =
    voices().find((one) => one.voiceURI === voice) ??
    voices().find((one) => tagOf(one) === tag) ??
    voices().find((one) => tagOf(one).split("-")[0] === tag.split("-")[0]);
  speech.lang = chosen ? tagOf(chosen) : tag;
  if (chosen) speech.voice = chosen;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
