// A guest's marks, with one record for each card. There is no DOM here.
// docs/manual/stored-data.md describes the format.
import { Records } from "../../../../browser/scripts/records.js";

const isPlaces = (list) => Array.isArray(list) && list.every(Number.isInteger);
const FORMAT = {
  version: 1,
  accepts: ({ marks, cleared, added }) =>
    isPlaces(marks) && isPlaces(cleared) && Number.isFinite(added),
  // Marks that this tab could not store are the ones that the guest is looking at.
  merge: ({ mine }) => mine,
};

/** The marks on one card. Each change starts from what is stored, as another tab may have it too. */
export class Marks {
  #records;

  /** `open` gives the storage, and may throw. A card's key is the `prefix` and then its `code`. */
  constructor(open, prefix, code) {
    this.#records = new Records(open, `${prefix}:${code}`, FORMAT);
  }

  /** The places that are marked, those that Undo would mark again, and when the card first came. */
  get state() {
    return this.#records.read().record ?? { marks: [], cleared: [], added: Date.now() };
  }

  /** "unsaved" if marks cannot be stored, or "unreadable" if earlier marks could not be read. */
  get problem() {
    const { failure, passedOver } = this.#records.read();
    if (failure) return "unsaved";
    return passedOver && "unreadable";
  }

  #change(changes) {
    this.#records.write({ ...this.state, ...changes });
  }

  /** Note that the guest holds this card. This also finds out early whether storage works. */
  hold() {
    if (!this.#records.read().record) this.#change({});
  }

  toggle(place) {
    const { marks } = this.state;
    const others = marks.filter((marked) => marked !== place);
    this.#change({ marks: marks.includes(place) ? others : [...marks, place], cleared: [] });
  }

  /** Clearing an empty card does nothing, so that a double tap can still be undone. */
  clear() {
    const { marks } = this.state;
    if (marks.length) this.#change({ marks: [], cleared: marks });
  }

  undoClear() {
    const { cleared } = this.state;
    if (cleared.length) this.#change({ marks: cleared, cleared: [] });
  }
}

function keysUnder(open, prefix) {
  try {
    return Object.keys(open()).filter((key) => key.startsWith(prefix));
  } catch {
    return []; // Storage is blocked.
  }
}

/** The code of each card that has been opened on this device, with the newest first. */
export function heldCodes(open, prefix) {
  const codes = keysUnder(open, `${prefix}:`).map((key) => key.slice(prefix.length).split(":")[1]);
  const added = new Map(codes.map((code) => [code, new Marks(open, prefix, code).state.added]));
  return [...added.keys()].sort((one, other) => added.get(other) - added.get(one));
}

/** Remove a card and its marks from this device. */
export function forget(open, prefix, code) {
  for (const key of keysUnder(open, `${prefix}:${code}`)) open().removeItem(key);
}
