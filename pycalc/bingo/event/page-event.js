// The event that this page shows: which one the address asks for, and the links to its other pages.
import { askToPersist } from "../../browser/scripts/device.js";
import { Records } from "../../browser/scripts/records.js";
import { SharedStorage } from "../../browser/scripts/shared-storage.js";
import { root, siteKey } from "../../browser/scripts/site.js";
import { newEvent } from "./event.js";
import { EVENT_FORMAT, EventStore } from "./event-store.js";
import { hasOldWork, migrate } from "./migration.js";
import { ShownEvent } from "./shown-event.js";
import { newSetWarning } from "./wording.js";

const PARAMETER = "event";

class PageEvent extends ShownEvent {
  view; // of the page that is open, if it has a form
  isElsewhere = false; // whether the address named an event that this browser does not have
  unreadableOldWork = false;
  // The latest guest, so that the event's other pages can show it.
  #guests = new Records(() => sessionStorage, siteKey("guest-event"), EVENT_FORMAT);
  #untouched; // the guest that stands in while there is no event, which the address does not name
  #path;

  constructor() {
    const store = new EventStore(() => localStorage, siteKey("event", ""));
    const shared = new SharedStorage(() => localStorage, siteKey("events-revision"));
    super(store, shared, (event, spoiled) => confirm(newSetWarning(event, spoiled)));
    this.addEventListener("change", () => this.#remember());
    // A tab that the browser has put to sleep hears nothing from the others.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  /**
   * Choose the event for this page: the one that the address names, or else the one that it
   * describes, as the guest `linked`, or else the last that was used. `isLinked` says whether a stored
   * event is just what the link describes. With nothing stored, a guest has the `example` texts.
   */
  open({ view, linked, isLinked, example, url = location } = {}) {
    [this.view, this.#path] = [view, location.pathname];
    const id = new URLSearchParams(url.search).get(PARAMETER)?.match(/^[a-z\d]+$/)?.[0];
    const guest = this.#guests.read().record;
    const named = id && (this.store.read(id).record ?? (guest?.id === id && guest));
    const suits = view?.suits ?? (() => true);
    this.isElsewhere = Boolean(id && !named && !linked);
    if (named) {
      this.show(named);
    } else if (linked) {
      this.show(linked, (event) => suits(event) && isLinked?.(event));
    } else {
      this.#untouched = newEvent(example);
      this.show(this.#untouched, suits);
    }
    this.migrate();
  }

  /** Whether the page shows its example only because there is no event for it. */
  get isUntouched() {
    return this.event === this.#untouched;
  }

  /** The address of one of the event's pages, such as "bingo-caller". */
  addressOf(page, { id } = this.event) {
    return new URL(`${page}/?${PARAMETER}=${id}`, root).href;
  }

  /** Make events of any work that was stored before there were events. */
  async migrate() {
    const open = () => localStorage;
    if (!hasOldWork(open, siteKey)) return;
    this.unreadableOldWork = await this.manage((store) => migrate(open, siteKey, store));
    if (this.unreadableOldWork) this.refresh();
  }

  /** Name the event in the address, so that a reload or the Back button comes back to it. */
  #remember() {
    if (this.isGuest) this.#guests.write(this.event);
    else askToPersist();
    const url = new URL(location.href);
    const id = this.isUntouched ? null : this.event.id;
    if (url.pathname !== this.#path || url.searchParams.get(PARAMETER) === id) return;
    if (id) url.searchParams.set(PARAMETER, id);
    else url.searchParams.delete(PARAMETER);
    history.replaceState(history.state, "", url);
  }
}

export const pageEvent = new PageEvent();
