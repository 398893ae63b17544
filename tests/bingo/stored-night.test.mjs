import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  askedFor,
  howToOpen,
  NIGHT_FORMAT,
  wordsAtRisk,
} from "../../pycalc/bingo/caller/stored-night.js";
import {
  notePrinted,
  PRINTED_FORMAT,
  printedSets,
} from "../../pycalc/bingo/shared/printed-sets.js";
import { Records } from "../../pycalc/browser/scripts/records.js";

const NOTHING = { night: null, draft: null };
const night = (texts, calls = []) => ({ texts, game: 0, stage: 0, calls });

/** Storage that holds the version 1 sample. */
function printedInVersion1() {
  let text = readFileSync(new URL("../released/printed-v1.json", import.meta.url), "utf8");
  const storage = {
    getItem: () => text,
    setItem: (_, value) => {
      text = value;
    },
  };
  return new Records(() => storage, "printed", PRINTED_FORMAT);
}

test("a plan takes the set last printed for its own game, and a named set wins", () => {
  const records = printedInVersion1();
  notePrinted(records, { game: "90", set: "JUNE", title: "" });
  const setOf = (address) => askedFor(address, NOTHING, printedSets(records)).set;
  const addresses = [{ game: "75" }, { game: "90" }, { game: "30" }, { game: "75", set: "B" }];
  assert.deepEqual(addresses.map(setOf), ["FRI", "JUNE", undefined, "B"]);
  assert.deepEqual(printedSets(records)[0], { game: "90", set: "JUNE" });
});

test("only a first visit opens on the cards that were last printed", () => {
  const printed = printedSets(printedInVersion1());
  assert.equal(askedFor(null, NOTHING, printed).set, "MAY");
  assert.equal(askedFor(null, { night: night({ game: "30" }) }, printed), undefined);
});

test("a link starts its night unless a game is under way", () => {
  const [old, linked] = [{ game: "30" }, { game: "90" }];
  const nights = [null, night(old), night(old, [4]), night(linked, [4])];
  const ways = nights.map((saved) => howToOpen(linked, saved));
  assert.deepEqual(ways, ["start", "start", "offer", "show"]);
});

test("pasted words are at risk only if they are nowhere else", () => {
  const draft = { words: "cow\npig" };
  assert.equal(wordsAtRisk({ night: null, draft }, { game: "75" }), draft.words);
  assert.equal(wordsAtRisk({ night: night({ words: "cow\npig\n" }), draft }, {}), undefined);
  assert.equal(wordsAtRisk({ night: null, draft }, draft), undefined);
});

test("a game that could not be stored is merged with what another tab has stored since", () => {
  const night = (...calls) => ({ texts: {}, game: 0, stage: 0, calls });
  const base = { night: night(1), earlier: null, draft: null };
  const merge = (mine, stored) =>
    NIGHT_FORMAT.merge({ base, mine: { ...base, ...mine }, stored: { ...base, ...stored } });
  const [draft, mine, theirs] = [{ set: "B" }, night(1, 2), night(1, 3)];
  assert.deepEqual(merge({ draft }, { night: theirs }), { night: theirs, earlier: null, draft });
  assert.deepEqual(merge({ night: mine }, { night: theirs }), {
    night: mine,
    earlier: theirs,
    draft: null,
  });
});

test("a set that could not be noted is merged with those that another tab has printed", () => {
  const [old, mine, theirs] = [
    { game: "90", set: "A" },
    { game: "75", set: "B" },
    { game: "90", set: "C" },
  ];
  const merged = PRINTED_FORMAT.merge({
    base: { sets: [old] },
    mine: { sets: [mine, old] },
    stored: { sets: [theirs] },
  });
  assert.deepEqual(merged.sets, [mine, theirs]);
});
