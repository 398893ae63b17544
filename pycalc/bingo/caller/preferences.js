// The caller's options. They belong to the device and not to an event, so they are stored apart.
import { Records } from "../../browser/scripts/records.js";
import { siteKey } from "../../browser/scripts/site.js";
import { languageChoices, voiceChoices } from "./voice.js";

const USUAL = { ticked: [], language: "", voice: "" };
const FORMAT = {
  version: 1,
  accepts: ({ ticked, language, voice }) =>
    Array.isArray(ticked) && [...ticked, language, voice].every((text) => typeof text === "string"),
  merge: ({ mine }) => mine,
};

function fillMenu(menu, choices, chosen) {
  const options = [["", "Automatic"], ...choices].map(([value, name]) => new Option(name, value));
  menu.replaceChildren(...options);
  menu.value = choices.some(([value]) => value === chosen) ? chosen : "";
}

/** Keeps the controls that have a `data-preference` in step with what is stored. */
export class Preferences {
  #records = new Records(() => localStorage, siteKey("caller-options"), FORMAT);
  #element;

  constructor(element, signal) {
    this.#element = element;
    this.chosen = { ...USUAL, ...this.#records.read().record };
    // A browser may find its voices only some time after the page has loaded.
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.#show(), { signal });
    this.#show();
  }

  has(option) {
    return this.chosen.ticked.includes(option);
  }

  /** Store what the reader has just done to one of the controls. */
  take(control) {
    const name = control.dataset.preference;
    if (control.type === "checkbox") {
      const others = this.chosen.ticked.filter((option) => option !== name);
      this.chosen.ticked = control.checked ? [...others, name] : others;
    } else {
      this.chosen[name] = control.value;
      if (name === "language") this.chosen.voice = "";
    }
    this.#records.write(this.chosen);
    this.#show();
  }

  #show() {
    const { language, voice } = this.chosen;
    const menu = (name) => this.#element.querySelector(`[data-preference=${name}]`);
    for (const box of this.#element.querySelectorAll("input[data-preference]")) {
      box.checked = this.has(box.dataset.preference);
    }
    fillMenu(menu("language"), languageChoices(), language);
    fillMenu(menu("voice"), voiceChoices(menu("language").value), voice);
    this.#element.toggleAttribute("data-cage", this.has("cage"));
  }
}
