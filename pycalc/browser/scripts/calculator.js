// <pycalc-calculator>: joins the page's form and view to the machine, the keeper and the address.

import { notePrinted, PRINTED_FORMAT } from "../../bingo/printing/printed-sets.js";
import { loadCatalogues } from "../../decks/shared/catalogue.js";
import { watchSavedDecks } from "../../decks/shared/saved-decks-view.js";
import { copy, printCalculator, printSheets, printTable, readFile, saveFile } from "./actions.js";
import { flushAddress, linkToPage, writeAddress } from "./address.js";
import { watchCharts } from "./chart.js";
import { enter, watchControls } from "./controls.js";
import { askToPersist } from "./device.js";
import { lastAnswer, presetAnswer, remember } from "./early-answers.js";
import { Editor } from "./editor.js";
import { Form } from "./form.js";
import { INPUTS_FORMAT, InputStore } from "./input-store.js";
import { readAddress, withInputs } from "./links.js";
import { requests } from "./messages.js";
import { python } from "./python.js";
import { Records } from "./records.js";
import { Scheduler } from "./scheduler.js";
import { inputsKey, reloadIfOtherBuild, siteKey } from "./site.js";
import { isReplaced, sameTexts } from "./texts.js";
import { View } from "./view.js";

export class Calculator extends HTMLElement {
  #form;
  #view;
  #scheduler;
  #inputStore;
  #key; // where its inputs are stored
  #editors = new Map();
  #lastInputs = {}; // as Python last read them
  #atBareAddress; // what the page showed at its bare address, for the Back button
  #compareWithSaved; // on a card page, marks a deck that is not as it was saved
  #typing = false; // whether the latest history entry is this run of edits
  #onPython = () => this.#scheduler.pythonIs(python.status);

  get #prefix() {
    return this.id ? `${this.id}.` : "";
  }

  connectedCallback() {
    if (!this.#form) this.#setUp();
    python.addEventListener("change", this.#onPython);
    // Instant navigation puts a page's body in place before its head, which names its build.
    queueMicrotask(() => {
      if (reloadIfOtherBuild()) return;
      python.start();
      this.#onPython();
    });
  }

  disconnectedCallback() {
    python.removeEventListener("change", this.#onPython);
  }

  #setUp() {
    const form = new Form(this.querySelector("form"));
    [this.#form, this.#view] = [form, new View(this)];
    this.#scheduler = this.#newScheduler();
    this.#key = inputsKey(this.id || this.getAttribute("name"));
    const question = (texts) => form.texts(form.complete(texts));
    this.#inputStore = new InputStore(
      new Records(() => localStorage, this.#key, INPUTS_FORMAT),
      form.example,
      (one, other) => sameTexts(question(one), question(other)),
    );
    // Anything typed before this script ran wins over the address, and over what was stored.
    const early = Object.entries(form.all()).filter(([name, text]) => text !== form.example[name]);
    const linked = this.#linked(location);
    const opening = this.#inputStore.open(linked);
    if (!linked) this.#atBareAddress = opening;
    this.#show({ ...opening, ...Object.fromEntries(early) });
    for (const [name] of early) this.#edited(name, opening[name] ?? "");
    this.#showEarly((texts) => lastAnswer(this.#key, texts));

    this.addEventListener("input", ({ target }) => {
      if (target.name) this.#edited(target.name);
      else if (target.files?.length && target.dataset.limit) this.#open(target);
    });
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#endRun();
      this.#scheduler.ask({ reveal: true });
    });
    this.addEventListener("click", ({ target }) => this.#press(target.closest("button")));
    watchCharts(this, (name, text) => enter(form.control(name), text));
    watchControls(form.element, (name) => this.#lastInputs[name]);
    const shelf = this.querySelector(".pc-shelf");
    if (!shelf) return;
    this.#compareWithSaved = watchSavedDecks(shelf, form, this.getAttribute("name"), {
      open: (...deck) => this.#openDeck(...deck),
      changed: () => {
        this.#inputStore.movedOn();
        this.#view.kept(this.#inputStore.notice);
      },
    });
  }

  /** While Python loads, show the answer to the form's texts if `find` has it. */
  async #showEarly(find) {
    const texts = this.#form.texts();
    if (python.state !== "ready") this.#scheduler.known(texts, await find(texts));
  }

  #newScheduler() {
    const editors = {};
    for (const element of this.querySelectorAll(".pc-editor")) {
      const { field } = element.closest("[data-field]").dataset;
      const act = (action, reshapes) => this.#scheduler.acted(field, action, reshapes);
      this.#editors.set(field, new Editor(element, act));
      editors[field] = this.#editors.get(field).reads;
    }
    const texts = this.#form.texts(this.#form.example);
    return new Scheduler(
      { key: this.id, texts, editors },
      {
        send: (request, patience) => this.#send(request, patience),
        show: (status) => this.#showStatus(status),
        report: (report) => this.#view.report(report),
        draw: (field, html, wasAhead) => this.#editors.get(field).draw(html, wasAhead),
        edit: (pending, change) => this.#applyEdit(pending, change),
        finish: (reply, wishes) => this.#finish(reply, wishes),
      },
    );
  }

  #send(request, patience) {
    if (!this.isConnected) return; // The reader has left this page, so its work stops here.
    python.call({ ...request, calculator: this.getAttribute("name") }, patience).then(
      (reply) => this.isConnected && this.#scheduler.replied(reply),
      () => this.isConnected && this.#scheduler.lost(),
    );
  }

  #showStatus(status) {
    this.#view.status(status);
    // A message stays until the next reply, so that it does not flicker with each key.
    if (status.state !== "busy" || status.progress !== undefined)
      this.#form.showError(status.error);
    for (const [field, editor] of this.#editors) editor.wait(status.waiting.includes(field));
  }

  #finish({ type, report, message, file, inputs }, { first, reveal, download, sheets }) {
    this.#lastInputs = inputs ?? {};
    if (type === "answered" && this.#form.respell(inputs)) {
      return this.#scheduler.changed(this.#form.texts(), { reveal, download, sheets });
    }
    const isExample = sameTexts(this.#form.all(), this.#form.example);
    if (type === "refused") this.#view.announce(message);
    else if (report && (reveal || !(first && isExample))) this.#view.announce(report.announce);
    if (report && !isExample) remember(this.#key, this.#form.texts(), report);
    if (file) saveFile(file);
    if (sheets && type === "answered") this.#printCards();
    if ("catalogue" in this.dataset)
      loadCatalogues().then((gained) => gained && this.#scheduler.refresh());
    if (reveal) this.#view.reveal();
  }

  async #printCards() {
    const request = requests.sheets({ texts: this.#form.texts() });
    const reply = await python
      .call({ ...request, calculator: this.getAttribute("name") })
      .catch(() => {});
    if (!reply?.output || !this.isConnected) {
      const message = "The sheets could not be made. Try again.";
      return this.#form.showError({ field: "count", message });
    }
    // Cards on paper are the reader's work, even if their inputs came from a link.
    this.#inputStore.edited(this.#form.all());
    this.#view.kept(this.#inputStore.notice);
    notePrinted(new Records(() => localStorage, siteKey("printed"), PRINTED_FORMAT), request.texts);
    printSheets(reply.output);
  }

  #linked(url) {
    const given = readAddress(url, this.#prefix, this.#form.names);
    return given && this.#form.complete(given);
  }

  /** Put texts in the form, and have them answered. */
  #show(texts) {
    this.#form.fill(texts);
    this.#compareWithSaved?.();
    this.#view.kept(this.#inputStore.notice);
    this.#scheduler.changed(this.#form.texts());
  }

  /** The same, as a step of its own for the Back button. */
  #step(texts) {
    flushAddress();
    this.#typing = false;
    this.#show(texts);
    this.#endRun();
  }

  /** End a run of edits, so that the next one is a new step in the history. */
  #endRun() {
    writeAddress(this.#prefix, this.#form, !this.#typing);
    flushAddress();
    this.#typing = false;
  }

  /** Save what the form now holds. A `loss` says what this replaced, which can then be undone. */
  #keep({ loss, follows }) {
    this.#form.refresh();
    const texts = this.#form.all();
    if (follows) this.#inputStore.followed(texts, loss);
    else if (loss) this.#inputStore.replaced(texts, loss, { edited: true });
    else this.#inputStore.edited(texts);
    this.#view.kept(this.#inputStore.notice);
    this.#compareWithSaved?.();
    askToPersist();
    writeAddress(this.#prefix, this.#form, !this.#typing || Boolean(loss && !follows));
    this.#typing = true;
  }

  #edited(name, before = this.#inputStore.texts[name] ?? "") {
    const isWatched = this.#editors.get(name)?.watches;
    const replaced = isWatched && isReplaced(before, this.#form.control(name).value);
    this.#keep({ loss: replaced && "Your list took the place of what was here." });
    if (isWatched) this.#scheduler.retyped(name, before);
    this.#scheduler.changed(this.#form.texts());
  }

  #applyEdit({ type, field, follows }, { texts, focus, loss }) {
    const before = this.#form.control(field).value;
    if (loss && !follows) flushAddress();
    this.#form.update(texts);
    if (!follows) this.#editors.get(field).focusNext(focus);
    this.#keep({ loss, follows });
    if (type === "open") this.#scheduler.retyped(field, before);
    return this.#form.texts();
  }

  #openDeck(texts, isKnownHere) {
    this.#replace(texts, `“${texts.name}” was opened.`);
    if (!isKnownHere && texts.list) this.#scheduler.retyped("list", "");
  }

  #replace(given, loss) {
    const texts = this.#form.complete(given);
    this.#inputStore.replaced(texts, loss, { edited: false });
    this.#step(texts);
  }

  async #open(input) {
    const { field } = input.closest("[data-field]").dataset;
    try {
      this.#scheduler.opened(field, await readFile(input));
    } catch {
      const message = "That file could not be opened. Paste its text instead.";
      this.#form.showError({ field, message });
    }
    input.value = "";
  }

  #press(button) {
    const { preset, action } = button?.dataset ?? {};
    if (preset) {
      this.#replace(JSON.parse(preset), "The example was loaded.");
      const place = [...this.querySelectorAll("[data-preset]")].indexOf(button);
      this.#showEarly(() => presetAnswer(this.getAttribute("name"), place));
    }
    const printCards = () => this.#scheduler.ask({ sheets: true });
    const actions = {
      example: () => this.#replace(this.#form.example, "The example was loaded."),
      undo: () => this.#step(this.#inputStore.undo()),
      mine: () => this.#step(this.#inputStore.open(null)),
      link: () => copy(linkToPage(), button),
      download: () => this.#scheduler.ask({ download: true }),
      print: this.querySelector("[data-action=print-cards]") ? printCards : printCalculator,
      "print-cards": printCards,
      "print-table": () => printTable(button.closest(".pc-section")),
      "copy-code": () =>
        copy(button.closest(".pc-section").querySelector("pre").textContent, button),
      "copy-fault": () => copy(this.querySelector("[data-part=fault] pre").textContent, button),
      retry: () => {
        flushAddress();
        if (python.status.state === "failed") python.retry();
        else this.#scheduler.ask();
      },
    };
    actions[action]?.();
  }

  /** An address with this calculator's inputs in it. */
  addInputsTo(address) {
    return withInputs(address, this.#prefix, this.#form.linked());
  }

  /** After Back or Forward. */
  loadAddress() {
    this.#typing = false;
    this.#show(this.#inputStore.open(this.#linked(location) ?? this.#atBareAddress));
  }

  /** Take the inputs of a link to this page, if it has any for this calculator. */
  loadExample(url) {
    const texts = this.#linked(url);
    if (!texts) return false;
    this.#step(this.#inputStore.open(texts));
    this.scrollIntoView();
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
    return true;
  }
}
