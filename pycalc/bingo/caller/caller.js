// <pycalc-caller>: passes what the caller does to Python, stores the night, and shows it.

import { watchControls } from "../../browser/scripts/controls.js";
import { askToPersist } from "../../browser/scripts/device.js";
import { Form } from "../../browser/scripts/form.js";
import { setText } from "../../browser/scripts/isolate.js";
import { readAddress } from "../../browser/scripts/links.js";
import { requests } from "../../browser/scripts/messages.js";
import { morph } from "../../browser/scripts/morph.js";
import { python } from "../../browser/scripts/python.js";
import { Records } from "../../browser/scripts/records.js";
import { siteKey } from "../../browser/scripts/site.js";
import { until } from "../../browser/scripts/waiting.js";
import { PRINTED_FORMAT, printedSets } from "../shared/printed-sets.js";
import { keepAwake, randomHex, say } from "./device.js";
import { askedFor, howToOpen, NIGHT_FORMAT, wordsAtRisk } from "./stored-night.js";

const WORDS = {
  loading: "Loading the caller…",
  restoring: "Fetching your game…",
  unsaved: "This browser is not saving the game, so keep this page open.",
  passedOver: "A game that was saved here could not be read, and is left as it was.",
  linked: "A game is under way, so the night in your link has not been started.",
  fault: "That did not work. The game is as it was, so try again.",
};

export class Caller extends HTMLElement {
  #form;
  #records = new Records(() => localStorage, siteKey("night"), NIGHT_FORMAT);
  #queue = Promise.resolve();
  #waiting = 0;
  #timer;
  #notice = "";
  #leaving;

  #find = (selector) => this.querySelector(selector);

  // Another tab may have called since, so each step starts from what is stored.
  get #saved() {
    return { night: null, earlier: null, draft: null, ...this.#records.read().record };
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal };
    addEventListener("keydown", (event) => this.#key(event), options);
    this.addEventListener("click", ({ target }) => this.#press(target.closest("button")), options);
    this.addEventListener("submit", (event) => this.#submit(event), options);
    this.addEventListener("input", ({ target }) => this.#input(target), options);
    keepAwake(options.signal, () => "playing" in this.dataset, this);
    this.#find("[data-full-screen]").hidden = !document.fullscreenEnabled;
    if (!this.#form) {
      this.#form = new Form(this.#find(".pc-form"));
      watchControls(this.#form.element, () => {});
    }
    python.start();
    this.#open();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    clearInterval(this.#timer);
  }

  #open() {
    const saved = this.#saved;
    const address = readAddress(location, "", this.#form.names);
    const printed = printedSets(
      new Records(() => localStorage, siteKey("printed"), PRINTED_FORMAT),
    );
    const given = askedFor(address, saved, printed);
    const texts = given && this.#form.texts(this.#form.complete(given));
    const way = howToOpen(texts, saved.night);
    this.#form.fill(texts ?? saved.draft ?? saved.night?.texts ?? {});
    if (address) history.replaceState(history.state, "", location.pathname);
    if (texts) this.#keepDraft(wordsAtRisk(saved, texts));
    if (way === "offer") this.#notice = WORDS.linked;
    this.#find("[data-part=offer]").hidden = way !== "offer";
    this.#find("[data-part=setup]").open = way === "offer" || !(saved.night || texts);
    this.#find("[data-unused-words]").hidden = !this.#saved.unusedWords;
    this.toggleAttribute("data-restoring", Boolean(saved.night || texts));
    this.#act(way === "start" ? "start" : "show");
  }

  /** Store the set-up form, and any words that have just been pushed out of it. */
  #keepDraft(unusedWords = this.#saved.unusedWords) {
    this.#store({ draft: this.#form.all(), unusedWords });
  }

  #bringBackWords(button) {
    const texts = { ...this.#form.all(), game: "words", words: this.#saved.unusedWords };
    const displaced = wordsAtRisk(this.#saved, texts) ?? "";
    this.#form.fill(texts);
    this.#keepDraft(displaced);
    button.hidden = !displaced;
  }

  #store(changes) {
    this.#records.write({ ...this.#saved, ...changes });
    askToPersist();
  }

  #act(what, value = "") {
    this.#waiting++;
    this.#showStatus();
    this.#queue = this.#queue.then(async () => {
      const reply = await this.#ask({ do: what, value });
      this.#waiting--;
      if (this.isConnected) this.#take(what, reply);
    });
  }

  /** Python's reply. If the worker dies, a new one is asked the same. */
  async #ask(action) {
    for (let tries = 0; tries < 3; tries++) {
      await until(() => python.state !== "loading");
      if (python.status.problem) break;
      try {
        const { night, earlier } = this.#saved;
        const data = { ...action, texts: this.#form.texts(), night, earlier };
        return await python.call(requests.act({ tool: "bingo-caller", action: "step", data }));
      } catch {
        // It is being replaced.
      }
    }
    return { type: "fault" };
  }

  #take(what, { type, result, ...error }) {
    const isSetUp = what === "start" || what === "amend";
    if (isSetUp) this.#form.showError(type === "refused" ? error : undefined);
    if (isSetUp && type === "refused") this.#find("[data-part=setup]").open = true;
    this.removeAttribute("data-restoring");
    if (type === "acted") {
      const { night, earlier, parts, say: words } = result;
      if (what !== "show") {
        this.#store({ night, earlier });
        this.#notice = "";
        this.#find("[data-part=offer]").hidden = true;
      }
      if (isSetUp || words) this.#find("[data-part=setup]").open = false;
      for (const [name, html] of Object.entries(parts))
        morph(this.#find(`[data-part=${name}]`), html);
      this.toggleAttribute("data-playing", night.calls.length > 0);
      if (words && this.#find("[data-speech]").checked) say(words);
      if (what === "draw" && !words) this.#setTimer("");
      if (isSetUp) this.#find("[data-part=now]").scrollIntoView({ block: "nearest" });
      if (parts.claim) this.#find("[data-part=claim]").scrollIntoView({ block: "nearest" });
      this.dispatchEvent(new Event("called"));
    } else {
      this.#setTimer("");
      if (type === "fault" || !isSetUp) this.#notice = error.message ?? WORDS.fault;
    }
    this.#showStatus();
  }

  #showStatus() {
    const { failure, passedOver } = this.#records.read();
    const { problem } = python.status;
    const loading = "restoring" in this.dataset ? WORDS.restoring : WORDS.loading;
    this.dataset.state = problem ? "failed" : this.#waiting ? "busy" : "ready";
    const sentences = [
      problem && `The caller did not load: ${problem}. Your game is kept; reload to try again.`,
      !problem && (python.state === "loading" ? loading : this.#notice),
      failure && WORDS.unsaved,
      passedOver && WORDS.passedOver,
    ];
    setText(this.#find("[data-part=status]"), sentences.filter(Boolean).join(" "));
  }

  #draw() {
    // Presses must not pile up while Python loads, and then all be called at once.
    if (python.state === "ready" || !this.#waiting) this.#act("draw", randomHex());
  }

  #setTimer(seconds) {
    clearInterval(this.#timer);
    this.#find("[data-timer]").value = seconds;
    if (seconds) this.#timer = setInterval(() => this.#waiting || this.#draw(), seconds * 1000);
  }

  #press(button) {
    const { do: what, asks, fullScreen, unusedWords } = button?.dataset ?? {};
    if (fullScreen !== undefined) {
      if (document.fullscreenElement) document.exitFullscreen();
      else this.requestFullscreen();
      this.#find("[data-do=draw]").focus();
    }
    if (unusedWords !== undefined) this.#bringBackWords(button);
    if (!what) return;
    if (what === "draw") return this.#draw();
    if (what !== "near") this.#setTimer("");
    if (!asks || confirm(asks)) this.#act(what, button.value);
  }

  /** The space bar calls, unless it is typing or ticking. Enter still presses any button. */
  #key(event) {
    if (event.key !== " " || event.target.closest("input, select, textarea, summary")) return;
    event.preventDefault();
    if (!event.repeat) this.#draw();
  }

  #input(control) {
    if ("timer" in control.dataset) {
      this.#setTimer(control.value);
      if (control.value) this.#draw();
    } else if (control.name) {
      this.#form.refresh();
      this.#keepDraft();
    }
  }

  #submit(event) {
    event.preventDefault();
    this.#setTimer("");
    const button = event.target.querySelector("[type=submit]");
    if (event.target !== this.#form.element) {
      this.#act("check", event.target.querySelector("input").value);
      button.focus(); // With the focus out of the text box, the space bar calls the next ball again.
    } else if (!this.#saved.night?.calls.length || confirm(button.dataset.asks)) {
      this.#act("start");
    }
  }
}
