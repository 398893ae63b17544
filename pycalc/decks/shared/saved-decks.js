// The decks that a reader has saved by name. There is no DOM here.
//
// A deck is { name, shared, pages }: the texts that every card page uses, and each page's own.
// Whatever is deleted or saved over goes to the `bin`, from which it can be brought back.
import { isObject, isTexts, sameTexts } from "../../browser/scripts/texts.js";

const MOST_IN_BIN = 10;
const FILE_KIND = "pycalc decks";

const isDeck = ({ name, shared, pages }) =>
  typeof name === "string" &&
  isTexts(shared) &&
  isObject(pages) &&
  Object.values(pages).every(isTexts);
const isSame = (one, other) =>
  sameTexts(one.shared, other.shared) &&
  Object.keys({ ...one.pages, ...other.pages }).every((page) =>
    sameTexts(one.pages[page] ?? {}, other.pages[page] ?? {}),
  );

export const DECKS_FORMAT = {
  version: 1,
  accepts: ({ decks, bin }) => decks.every(isDeck) && bin.every(isDeck),
  merge,
};

const FAILURES = {
  full: "This browser’s storage is full, so that lasts only for this visit. Export your decks.",
  blocked: "This browser blocks storage, so that lasts only for this visit. Export your decks.",
  unreadable: "That lasts only for this visit. Export your decks.",
};

/** Add a deck. It never takes the place of a different one that has its name. */
function beside(decks, deck) {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? deck.name : `${deck.name} (${copy})`;
    const old = decks.find((other) => other.name === name);
    if (!old) return [...decks, { name, shared: deck.shared, pages: deck.pages }];
    if (isSame(old, deck)) return decks;
  }
}

/** Make the changes that this tab could not store again, on top of what another tab has stored. */
function merge({ stored, mine, base = { decks: [], bin: [] } }) {
  const isIn = (decks) => (deck) =>
    decks.some((one) => one.name === deck.name && isSame(one, deck));
  const isNotIn = (decks) => (deck) => !isIn(decks)(deck);
  const gone = base.decks.filter(isNotIn(mine.decks)); // deleted, or saved over
  const added = mine.decks.filter(isNotIn(base.decks));
  return {
    decks: added.reduce(beside, stored.decks.filter(isNotIn(gone))),
    bin: [...stored.bin, ...mine.bin.filter(isNotIn([...base.bin, ...stored.bin]))],
  };
}

/** Each action gives { words, canUndo }, to tell the reader. */
export class SavedDecks {
  #records;

  constructor(records) {
    this.#records = records;
  }

  // Another tab may have written since, so each action starts from what is stored.
  #read = () => this.#records.read().record ?? { decks: [], bin: [] };

  /** `notSaved` takes the place of `words` if storing fails. */
  #write({ decks, bin }, words, { canUndo = false, notSaved = words } = {}) {
    const failure = this.#records.write({ decks, bin: bin.slice(-MOST_IN_BIN) });
    return { words: failure ? `${notSaved} ${FAILURES[failure]}` : words, canUndo };
  }

  get decks() {
    return this.#read().decks;
  }

  /** What to say before the reader has done anything. */
  get notice() {
    const { passedOver, record } = this.#records.read();
    if (passedOver)
      return { words: "Some saved decks could not be read, and are left as they were." };
    const last = record?.bin.at(-1);
    return last
      ? { words: `An earlier “${last.name}” is in the bin.`, canUndo: true }
      : { words: "" };
  }

  /** A warning, if a page's deck is not the one that is saved under its name. */
  difference(name, shared) {
    const saved = this.decks.find((deck) => deck.name === name)?.shared;
    const inBoth = Object.keys(shared).filter((field) => field in (saved ?? {}));
    if (sameTexts(shared, saved, inBoth)) return undefined;
    const choice = "Save to replace that one, or press its name to open it.";
    return { words: `This deck differs from your saved “${name}”. ${choice}` };
  }

  save(name, shared, page, texts) {
    if (!name) return { words: "Give the deck a name first." };
    const { decks, bin } = this.#read();
    const old = decks.find((deck) => deck.name === name);
    const deck = {
      name,
      shared: { ...old?.shared, ...shared },
      pages: { ...old?.pages, [page]: texts },
    };
    const [saved, notSaved] = [`“${name}” is saved.`, `“${name}” is not saved on this device.`];
    if (!old) return this.#write({ decks: [...decks, deck], bin }, saved, { notSaved });
    const replaced = decks.map((other) => (other === old ? deck : other));
    if (isSame(old, deck)) {
      // If the last try failed, the deck is here only for this visit, so try to store it again.
      if (this.#records.read().failure) return this.#write({ decks, bin }, saved, { notSaved });
      return { words: `“${name}” is saved already.` };
    }
    return this.#write(
      { decks: replaced, bin: [...bin, old] },
      `Saved over the earlier “${name}”.`,
      { canUndo: true, notSaved },
    );
  }

  remove(name) {
    const { decks, bin } = this.#read();
    const [gone, left] = [true, false].map((is) =>
      decks.filter((deck) => (deck.name === name) === is),
    );
    return this.#write({ decks: left, bin: [...bin, ...gone] }, `“${name}” was deleted.`, {
      canUndo: true,
    });
  }

  /** Bring back what last went to the bin. */
  undo() {
    const { decks, bin } = this.#read();
    const [deck, next] = [bin.at(-1), bin.at(-2)];
    if (!deck) return { words: "The bin is empty." };
    return this.#write(
      { decks: beside(decks, deck), bin: bin.slice(0, -1) },
      [`“${deck.name}” is back.`, next && `An earlier “${next.name}” is in the bin too.`]
        .filter(Boolean)
        .join(" "),
      { canUndo: Boolean(next) },
    );
  }

  /** Every deck, as the text of a file. */
  export() {
    return JSON.stringify(
      { kind: FILE_KIND, version: DECKS_FORMAT.version, decks: this.decks },
      null,
      2,
    );
  }

  import(text) {
    let file;
    try {
      file = JSON.parse(text.replace(/^\ufeff/, ""));
      if (file.version > DECKS_FORMAT.version) {
        return {
          words: "That file is from a newer version of this site. Update it, and try again.",
        };
      }
      if (file.kind !== FILE_KIND || !file.decks.every(isDeck)) throw new TypeError();
    } catch {
      return { words: "That is not a file of exported decks. For one deck list, use Open a file." };
    }
    const { decks, bin } = this.#read();
    const all = file.decks.reduce(beside, decks);
    const added = all.length - decks.length;
    return this.#write(
      { decks: all, bin },
      `${added} new ${added === 1 ? "deck was" : "decks were"} imported.`,
    );
  }
}
