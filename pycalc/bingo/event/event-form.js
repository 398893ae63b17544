// Keeps a form in step with the event on show, in both directions, and puts its texts in the address.
import { writeAddress } from "../../browser/scripts/address.js";
import { readAddress } from "../../browser/scripts/links.js";
import { pick, sameTexts } from "../../browser/scripts/texts.js";
import { dealSameCards, hasBeenPlayed, haveSameCalls, isBlank, newEvent } from "./event.js";
import { pageEvent } from "./page-event.js";
import { VIEWS } from "./views.js";

export class EventForm {
  #form;
  #page;
  #view;
  #onFilled;
  #id; // of the event that the form shows
  #seen; // that event's texts for this form, as they last were
  #saved; // the form's texts, as they were last filled or saved
  #typedIn = new Set(); // the fields that have been saved since the event was last read
  #lastEdited; // the first field of the last save, if more typing there belongs with it
  #saving = 0;
  #onChange = () => this.#follow();

  /** `onFilled` is called whenever the event has put other texts in the form. */
  constructor(form, page, onFilled = () => {}) {
    [this.#form, this.#page, this.#view, this.#onFilled] = [form, page, VIEWS[page], onFilled];
  }

  /** Show the event that an address asks for. */
  open(url = location) {
    this.close();
    const given = readAddress(url, "", this.#form.names);
    const source = this.#likelySource(given);
    const { set, pages } = source?.texts ?? {};
    const linked = given && this.#form.complete({ set, pages, ...given });
    const question = (texts) => this.#stored(this.#form.texts(this.#form.complete(texts)));
    pageEvent.open({
      url,
      view: this.#view,
      linked: linked && {
        ...newEvent(this.#eventTexts(linked)),
        ...(source && dealSameCards(source.texts, linked) && { runs: source.runs }),
      },
      isLinked: (event) => sameTexts(question(this.#view.texts(event)), question(linked)),
      example: this.#exampleTexts(this.#form.example),
    });
    this.#fill(pick(linked ?? {}, this.#view.unstored ?? []));
    pageEvent.addEventListener("change", this.#onChange);
  }

  close() {
    pageEvent.removeEventListener("change", this.#onChange);
  }

  /** Show an example as a guest. An event that the reader has only just made takes it as its start. */
  showExample(given) {
    const texts = this.#form.complete(given);
    const example = this.#exampleTexts(texts);
    if (!pageEvent.isGuest && isBlank(pageEvent.event)) {
      pageEvent.changeTexts(({ texts: own }) => ({
        ...example,
        title: own.title || example.title || "",
      }));
      return;
    }
    pageEvent.show(newEvent(example));
    const unstored = pick(texts, this.#view.unstored ?? []);
    if (!sameTexts(unstored, this.#form.all(), Object.keys(unstored))) this.#fill(unstored);
  }

  /** Store what the reader has changed. One Undo takes back a run of typing, unless this `isStep`. */
  async save({ isStep = false, follows = false, finish } = {}) {
    const texts = this.#form.all();
    const names = this.#form.names.filter((name) => texts[name] !== this.#saved[name]);
    const edited = this.#stored(pick(texts, names));
    this.#saved = texts;
    this.#writeAddress();
    if (!Object.keys(edited).length && !finish) return;
    const continues = follows || (!isStep && this.#lastEdited === names[0]);
    this.#lastEdited = isStep ? undefined : names[0];
    for (const name of names) this.#typedIn.add(name);
    this.#saving++;
    const changesFor = (event) => this.#view.changes(edited, event.texts);
    const isAgreed = await pageEvent.changeTexts(changesFor, { continues, finish });
    this.#saving--;
    if (!this.#form.element.isConnected) return;
    if (isAgreed) this.#follow();
    else this.#fill(pick(texts, this.#view.unstored ?? []));
  }

  /** The fields as a link needs them. */
  linked() {
    return this.#form.linked();
  }

  /** The stored event whose cards a link to the caller is most likely for, even if it names no set. */
  #likelySource(given) {
    if (this.#page !== "bingo-caller" || !given) return undefined;
    const { texts } = newEvent(given);
    const isAlike = "set" in given ? dealSameCards : haveSameCalls;
    const alike = pageEvent.store.list().events.filter((event) => isAlike(event.texts, texts));
    return alike.find(({ runs }) => runs.length) ?? alike.find(hasBeenPlayed);
  }

  #stored(texts) {
    const { unstored = [] } = this.#view;
    return Object.fromEntries(Object.entries(texts).filter(([name]) => !unstored.includes(name)));
  }

  #eventTexts(texts) {
    const changes = { ...this.#view.startsWith, ...this.#view.changes(texts, {}) };
    return Object.fromEntries(Object.entries(changes).filter(([, text]) => text !== null));
  }

  /** An example's own set is the same for everyone, so its event gets a new one. */
  #exampleTexts(texts) {
    const { set: _, ...rest } = this.#eventTexts(texts);
    return rest;
  }

  #wanted = () => this.#form.complete(this.#view.texts(pageEvent.event));

  #fill(kept = {}) {
    [this.#id, this.#seen, this.#lastEdited] = [pageEvent.event.id, this.#wanted(), undefined];
    this.#typedIn.clear();
    const isGiven = ([, text]) => text !== undefined;
    this.#show({ ...this.#seen, ...Object.fromEntries(Object.entries(kept).filter(isGiven)) });
  }

  /** Take any changes that the reader did not make in this form, and leave what they typed. */
  #follow() {
    if (this.#saving || !this.#view.suits(pageEvent.event)) return;
    if (pageEvent.event.id !== this.#id) return this.#fill();
    const [before, now] = [this.#seen, this.#wanted()];
    const isNews = (name) => now[name] !== before[name] && !this.#typedIn.has(name);
    const news = this.#stored(pick(now, this.#form.names.filter(isNews)));
    this.#seen = now;
    this.#typedIn.clear();
    if (!Object.keys(news).length) return this.#writeAddress();
    this.#lastEdited = undefined;
    this.#show({ ...this.#form.all(), ...news });
  }

  #show(texts) {
    this.#form.fill(texts);
    this.#saved = this.#form.all();
    this.#writeAddress();
    this.#onFilled();
  }

  /** On another device the address does not find the event, but it still describes this page. */
  #writeAddress() {
    if (!pageEvent.isUntouched) writeAddress("", this, false);
  }
}
