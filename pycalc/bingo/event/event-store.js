// The events that are stored in this browser, each in a record of its own. There is no DOM here.
import { Records } from "../../browser/scripts/records.js";
import { dealSameCards, isEvent, withRun } from "./event.js";

const callsIn = ({ games }) => games.flatMap(({ calls }) => calls).length;

export const EVENT_FORMAT = {
  version: 1,
  accepts: isEvent,
  // This tab could not store its changes, and another has since stored its own.
  merge({ stored, mine }) {
    if (!dealSameCards(stored.texts, mine.texts)) return mine;
    const { game, games } = callsIn(stored) > callsIn(mine) ? stored : mine;
    return stored.runs.reduce(withRun, { ...mine, game, games });
  },
};

export class EventStore {
  #open;
  #prefix;
  #written = new Set(); // These ids may be in memory alone, if storage is full or blocked.

  /** `open` gives the storage, and may throw. Each key is the `prefix` and then an event's id. */
  constructor(open, prefix) {
    [this.#open, this.#prefix] = [open, prefix];
  }

  #records = (id) => new Records(this.#open, this.#prefix + id, EVENT_FORMAT);

  #ids() {
    let keys = [];
    try {
      keys = Object.keys(this.#open()).filter((key) => key.startsWith(this.#prefix));
    } catch {
      // Storage is blocked.
    }
    const stored = keys.map((key) => key.slice(this.#prefix.length).split(":")[0]);
    return [...new Set([...stored, ...this.#written])];
  }

  /** The event as `record`, with any `failure` to store it, as `Records` gives them. */
  read(id) {
    return this.#records(id).read();
  }

  /** The `events`, with the last used first, and why each of any others is `unreadable`. */
  list() {
    const found = this.#ids().map((id) => this.read(id));
    const events = found.map(({ record }) => record).filter(Boolean);
    return {
      events: events.sort((one, other) => other.used - one.used),
      unreadable: found.map(({ passedOver }) => passedOver).filter(Boolean),
    };
  }

  /** Store an event, and so make it the one that pages open on. */
  write(event, used = Date.now()) {
    this.#written.add(event.id);
    return this.#records(event.id).write({ made: used, ...event, used });
  }

  remove(id) {
    this.#written.delete(id);
    this.#records(id).remove();
  }
}
