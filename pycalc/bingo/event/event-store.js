// The events that are stored in this browser, each in a record of its own. There is no DOM here.
import { Records } from "../../browser/scripts/records.js";
import { dealSameCards, isEvent, withRun } from "./event.js";

/** Every call and every winner that either of two records of a game has. */
function bothGames(one, other) {
  if (!one || !other) return one ?? other;
  const isNew = (winner) => !one.winners.some(({ id }) => id === winner.id);
  const winners = [...one.winners, ...other.winners.filter(isNew)];
  return { ...one, ...other, calls: [...new Set([...one.calls, ...other.calls])], winners };
}

export const EVENT_FORMAT = {
  version: 1,
  accepts: isEvent,
  // This tab could not store its changes, and another has since stored its own.
  merge({ stored, mine }) {
    if (!dealSameCards(stored.texts, mine.texts)) {
      // Cards in players' hands decide. Undo then leads to the texts of the other side.
      const [kept, other] =
        stored.runs.length && !mine.runs.length ? [stored, mine] : [mine, stored];
      return { ...kept, earlier: [...kept.earlier, { texts: other.texts }] };
    }
    const length = Math.max(stored.games.length, mine.games.length);
    const games = Array.from({ length }, (_, game) =>
      bothGames(stored.games[game], mine.games[game]),
    );
    return stored.runs.reduce(withRun, { ...mine, games });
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
    // A fault of ours must not turn a whole event into one that cannot be read.
    if (!isEvent(event)) throw new TypeError("This is not a whole event, so it was not stored.");
    this.#written.add(event.id);
    return this.#records(event.id).write({ made: used, ...event, used });
  }

  remove(id) {
    this.#written.delete(id);
    this.#records(id).remove();
  }
}
