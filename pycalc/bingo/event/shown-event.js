// The event that one tab shows, and the only way to change a stored one. There is no DOM here.
//
// A *guest* is an event that is not stored, such as an example or a link. Its first change stores it.
import { dealSameCards, successorOf, undone, whatIsSpoiled, withRun, withTexts } from "./event.js";
import { MOST_EVENTS } from "./limits.js";

/** Fires "change" when the event has changed, or another is on show. */
export class ShownEvent extends EventTarget {
  store;
  event;
  isGuest = true;
  failure; // why the event on show is not saved: "full", "blocked", "unreadable" or "too many"
  #shared;
  #mayLeave;
  #choice;
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * `shared` is the `SharedStorage` that guards the `store`. `mayLeave(event, spoiled)` asks the
   * reader whether to go on in a new event, as a change would spoil this one's "cards" or "calls".
   */
  constructor(store, shared, mayLeave) {
    super();
    [this.store, this.#shared, this.#mayLeave] = [store, shared, mayLeave];
    shared.addEventListener("change", () => this.refresh());
  }

  /** Whether a change is still on its way to the storage. */
  get isSaving() {
    return this.#waiting > 0;
  }

  /**
   * Show an event, whether it is stored or a guest. A guest gives way to any stored event that is
   * `wanted`, even one that another tab stores later, so that two tabs on one page share one event.
   */
  show(event, wanted) {
    this.#choice = { event, wanted };
    this.refresh();
  }

  refresh() {
    if (!this.#choice) return;
    const { record, failure } = this.#find(this.#choice);
    this.event = this.#choice.event;
    this.isGuest = !record;
    this.failure = record ? failure : this.#choice.failure;
    this.dispatchEvent(new Event("change"));
  }

  /** Bring a choice up to date with the storage, and give what is stored for it. */
  #find(choice) {
    let found = this.store.read(choice.event.id);
    if (!found.record && choice.wanted) {
      const other = this.store.list().events.find(choice.wanted);
      if (other) found = this.store.read(other.id);
    }
    if (found.record) Object.assign(choice, { event: found.record, wanted: undefined });
    return found;
  }

  /** Each job is for the event that was on show when it was asked for, and they run in order. */
  #inTurn(job) {
    const choice = this.#choice;
    this.#waiting++;
    const done = this.#queue
      .then(() => job(choice))
      .finally(() => {
        this.#waiting--;
        this.refresh();
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  #write(choice, change) {
    return this.#shared.change(async () => {
      this.#find(choice);
      const event = await change(choice.event);
      if (!event) return;
      const isNew = !this.store.read(event.id).record;
      const hasRoom = !isNew || this.store.list().events.length < MOST_EVENTS;
      if (hasRoom) this.store.write(event);
      Object.assign(choice, {
        event,
        wanted: undefined,
        failure: hasRoom ? undefined : "too many",
      });
    });
  }

  /** Store what `change` makes of the freshest copy of the event, unless it gives nothing. */
  update(change) {
    return this.#inTurn((choice) => this.#write(choice, change));
  }

  /** Make the event on show the one that pages open on, if it is stored. */
  makeCurrent() {
    return this.update((event) => this.store.read(event.id).record);
  }

  /** Store any change to the list of events. `work` is given the store, and its result is given back. */
  manage(work) {
    return this.#inTurn(() => this.#shared.change(() => work(this.store)));
  }

  /**
   * Make a change that may touch the texts that decide the cards. If it would spoil cards or calls,
   * the event is left as it is, and the change goes into a new one if the reader agrees.
   * `finish` adds to the change. Gives false if the reader would not agree.
   */
  #guarded(changesFor, apply, finish = (event) => event) {
    return this.#inTurn(async (choice) => {
      let spoiled;
      await this.#write(choice, (event) => {
        spoiled = whatIsSpoiled(event, changesFor(event));
        return spoiled ? undefined : finish(apply(event));
      });
      if (!spoiled) return true;
      // The question is asked outside the lock, so that another tab can go on calling.
      if (!this.#mayLeave(choice.event, spoiled)) return false;
      await this.#write(choice, (event) => finish(successorOf(event, changesFor(event))));
      return true;
    });
  }

  /** `changesFor` gives the changes to an event's texts. See `withTexts` for `continues`. */
  changeTexts(changesFor, { continues, finish } = {}) {
    const apply = (event) => withTexts(event, changesFor(event), { continues });
    return this.#guarded(changesFor, apply, finish);
  }

  undo() {
    const changesFor = ({ earlier }) => earlier.at(-1)?.texts ?? {};
    return this.#guarded(changesFor, (event) => (event.earlier.length ? undone(event) : event));
  }

  /**
   * Note that a run of the cards that these texts deal has been handed out. If another tab has just
   * changed the event's cards, that change stays, and these cards get an event of their own.
   */
  handOut(texts, run) {
    return this.update((event) => {
      const isSameSet = dealSameCards(event.texts, { ...event.texts, ...texts });
      const owner = isSameSet ? event : successorOf(event, texts);
      // Without a count of its own, the page would at once move on to the cards that the plan lacks.
      const count = String(run.last - run.first + 1);
      return withRun({ ...owner, texts: { count, ...owner.texts, ...(!isSameSet && texts) } }, run);
    });
  }
}
