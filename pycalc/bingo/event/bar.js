// <pycalc-event>: names the event on show, switches between events, and links to its other pages.
import { setText } from "../../browser/scripts/isolate.js";
import { drawList, element } from "./elements.js";
import { hasBeenPlayed } from "./event.js";
import * as list from "./event-list.js";
import { showOwnPictures } from "./own-pictures.js";
import { pageEvent } from "./page-event.js";
import { planPage, VIEWS } from "./views.js";
import { dayOf, handedOut, nameOf, nounOf, setOf } from "./wording.js";

const PAGES = [...Object.keys(VIEWS), "bingo-winners"];
const FAILURES = {
  full: "This event is not saved, as this browser’s storage is full. Export it, or delete another.",
  blocked: "This event is not saved, as this browser blocks storage. Export it to keep it.",
  unreadable: "This event is not saved. Export it to keep it.",
  "too many": `This event is not saved. ${list.TOO_MANY}`,
};
const UNREADABLE = {
  damaged: "Some bingo work that was saved here could not be read, and is left as it was.",
  newer: "An event here was saved by a newer version of this site, and is left as it was.",
};
const UNDER_WAY =
  "This event has calls already, and they stay with each game’s number. Do not remove or move a game that has been played.";
const ELSEWHERE =
  "The event in that address is not on this device. To move an event, export it and import it.";

const pageIn = (address) =>
  new URL(address).pathname
    .replace(/\/(index\.html)?$/, "")
    .split("/")
    .at(-1);
const switching = (event, label) => ({ label, run: () => list.switchTo(event) });

export class EventBar extends HTMLElement {
  #leaving;
  #told; // the notice from the reader's last action in the menu
  #offer;
  #isRenaming = false;

  #part = (name) => this.querySelector(`[data-part=${name}]`);
  #button = (name) => this.querySelector(`[data-event=${name}]`);

  get #menu() {
    return this.querySelector(".pc-event-menu");
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal };
    pageEvent.addEventListener("change", () => this.#draw(), options);
    this.addEventListener("click", (event) => this.#press(event), options);
    this.addEventListener("input", ({ target }) => this.#input(target), options);
    this.addEventListener("keydown", (event) => this.#key(event), options);
    this.#menu.addEventListener("toggle", () => this.#draw(), options);
    for (const type of ["pointerdown", "click"]) {
      addEventListener(type, (event) => this.#pointAt(event), { ...options, capture: true });
    }
  }

  disconnectedCallback() {
    this.#leaving.abort();
    showOwnPictures({});
  }

  /** Every link from this page's tools to another of the event's pages is for the same event. */
  #pointAt({ target, type }) {
    if (!this.#menu.contains(target)) this.#menu.open = false;
    const link = target.closest?.("a[data-leads-to]");
    if (!link || !PAGES.includes(link.dataset.leadsTo)) return;
    if (!link.dataset.tab) link.href = pageEvent.addressOf(link.dataset.leadsTo);
    if (type === "click") pageEvent.makeCurrent();
  }

  #key(event) {
    const { key, target } = event;
    if (key !== "Escape" && !(key === "Enter" && target === this.#part("rename"))) return;
    if (!this.#menu.open) return;
    event.preventDefault(); // Otherwise Enter reaches the summary, which opens the menu again.
    this.#menu.open = false;
    this.#menu.querySelector("summary").focus();
  }

  #input(control) {
    if (control === this.#part("rename")) {
      const title = control.value;
      pageEvent.changeTexts(() => ({ title }), { continues: this.#isRenaming });
      this.#isRenaming = true;
    } else if (control === this.#part("import") && control.files.length) {
      this.#run(() => list.importEvent(control.files[0])).then(() => {
        control.value = "";
      });
    }
  }

  #press({ target, detail: clicks }) {
    const what = target.dataset.event;
    if (clicks > 1 && what !== "undo") return; // A double click must not make two copies.
    const actions = {
      add: list.add,
      copy: list.copy,
      export: list.exportEvent,
      remove: list.remove,
      keep: () => pageEvent.update((event) => event),
      undo: () => pageEvent.undo().then(() => {}),
      offer: this.#offer?.run,
    };
    if (actions[what]) this.#run(actions[what], { staysOpen: what === "add" });
  }

  async #run(action, { staysOpen } = {}) {
    this.#isRenaming = false;
    const notice = await action();
    this.#told = notice && { ...notice, id: pageEvent.event.id };
    const hadFocus = this.#menu.contains(document.activeElement);
    this.#menu.open = Boolean(staysOpen && !notice);
    this.#draw();
    if (this.#menu.open) this.#part("rename").focus();
    else if (hadFocus) this.#menu.querySelector("summary").focus();
  }

  #facts(event) {
    const game = JSON.parse(this.dataset.games)[event.texts.game];
    const cards = event.runs.length > 0 && `${handedOut(event)} handed out`;
    const calls = event.games.flatMap((played) => played.calls).length;
    const called = calls > 0 && event !== pageEvent.event && `${calls} called`;
    return [game, setOf(event), cards, called].filter(Boolean).join(" · ");
  }

  #draw() {
    const { event, isGuest, view } = pageEvent;
    if (!event) return;
    this.#drawTabs(event);
    // A word event has its own planner, and another tab or the menu may have brought one here.
    if (view && !view.suits(event)) return this.#goToOtherPlanner();
    const { events, unreadable } = pageEvent.store.list();
    const others = events.filter(({ id }) => id !== event.id);
    setText(this.#part("name"), nameOf(event));
    setText(this.#part("facts"), this.#facts(event));
    const box = this.#part("rename");
    if (!(document.activeElement === box && pageEvent.isSaving)) box.value = event.texts.title;
    this.#button("remove").hidden = isGuest;
    this.#drawSaved();
    this.#drawOthers(others);
    this.#drawNotice(this.#notice(others, unreadable));
    showOwnPictures(event.pictures);
  }

  #goToOtherPlanner() {
    this.#leaving.abort(); // The click must not lead to another.
    this.querySelector("[data-tab=Plan]").click();
  }

  #drawTabs(event) {
    for (const tab of this.querySelectorAll("[data-tab]")) {
      const page = tab.dataset.tab === "Plan" ? planPage(event) : tab.dataset.leadsTo;
      tab.href = pageEvent.addressOf(page);
      tab.ariaCurrent = page === pageIn(location.href) ? "page" : null;
    }
  }

  #drawSaved() {
    const { event, isGuest, isUntouched, failure } = pageEvent;
    let words = "Saved on this device";
    if (isGuest) words = isUntouched ? "Saved once you change it" : "Not saved until you change it";
    this.#part("saved").textContent = failure ? "Not saved" : words;
    this.#button("keep").hidden = !isGuest || isUntouched;
    this.#button("undo").hidden = !event.earlier.length;
  }

  #drawOthers(others) {
    this.#part("others-title").hidden = !others.length;
    const rows = others.map((other) => ({
      id: other.id,
      name: nameOf(other),
      facts: `${this.#facts(other)} · used ${dayOf(other.used)}`,
    }));
    drawList(this.#part("others"), rows, ({ id, name, facts }) => {
      const onclick = () => this.#run(() => list.switchTo(pageEvent.store.read(id).record));
      const words = [element("b", { dir: "auto" }, name), element("span", {}, facts)];
      return element("li", {}, element("button", { type: "button", onclick }, ...words));
    });
  }

  /** The one thing that the reader most needs to know about the event on show. */
  #notice(others, unreadable) {
    const { event, isGuest, isElsewhere, failure, unreadableOldWork } = pageEvent;
    if (failure)
      return { words: FAILURES[failure], offer: { label: "Export", run: list.exportEvent } };
    if (this.#told?.id === event.id) return this.#told;
    if (isElsewhere) return { words: ELSEWHERE };
    const [latest] = others;
    if (isGuest && latest) {
      const words = `This is not one of your events. “${nameOf(latest)}” is still saved.`;
      return { words, offer: switching(latest, "Go back to it") };
    }
    // Claims are checked against this event's set, so the caller must not be on the wrong one.
    const isCalling = pageEvent.view === VIEWS["bingo-caller"];
    const waiting = others.find((other) => other.runs.length && !hasBeenPlayed(other));
    if (isCalling && waiting && !event.runs.length) {
      const words = `If your ${nounOf(waiting)}s say ${setOf(waiting)}, they are for another event, “${nameOf(waiting)}”.`;
      return { words, offer: switching(waiting, `Call ${setOf(waiting)}`) };
    }
    if (pageEvent.view === VIEWS[planPage(event)] && hasBeenPlayed(event))
      return { words: UNDER_WAY };
    const problem = unreadable[0] ?? (unreadableOldWork && "damaged");
    return problem && { words: UNREADABLE[problem] };
  }

  #drawNotice(notice) {
    const line = this.#part("notice");
    this.#offer = notice?.offer;
    line.hidden = !notice;
    if (line.firstElementChild.textContent !== (notice?.words ?? "")) {
      setText(line.firstElementChild, notice?.words ?? "");
    }
    this.#button("offer").hidden = !this.#offer;
    setText(this.#button("offer"), this.#offer?.label ?? "");
  }
}
