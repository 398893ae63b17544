import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Records } from "../../pycalc/browser/scripts/records.js";
import { DECKS_FORMAT, SavedDecks } from "../../pycalc/decks/shared/saved-decks.js";

const RELEASED = readFileSync(new URL("../released/decks-v1.json", import.meta.url), "utf8");

function shelfOver(items = new Map(), setItem = (key, text) => items.set(key, text)) {
  const storage = { getItem: (key) => items.get(key) ?? null, setItem };
  return new SavedDecks(new Records(() => storage, "decks", DECKS_FORMAT));
}
const lists = (shelf) => shelf.decks.map(({ name, shared }) => [name, shared.list]);

test("decks that were saved in version 1 open whole, from storage or from a file", () => {
  const { decks } = JSON.parse(RELEASED);
  assert.deepEqual(shelfOver(new Map([["decks", RELEASED]])).decks, decks);
  const shelf = shelfOver();
  shelf.import(JSON.stringify({ kind: "pycalc decks", version: 1, decks }));
  assert.deepEqual(shelf.decks, decks);
});

test("each page keeps its own questions about one shared deck", () => {
  const shelf = shelfOver();
  shelf.save("Mine", { list: "a" }, "odds", { want: "A" });
  shelf.save("Mine", { list: "b" }, "prizes", { card: "B" });
  assert.deepEqual(shelf.decks, [
    { name: "Mine", shared: { list: "b" }, pages: { odds: { want: "A" }, prizes: { card: "B" } } },
  ]);
});

test("deleting and saving over can be undone on a later visit, and cost no other deck", () => {
  const items = new Map();
  shelfOver(items).save("Mine", { list: "a" }, "odds", {});
  shelfOver(items).save("Mine", { list: "b" }, "odds", {});
  shelfOver(items).remove("Mine");
  assert.deepEqual(lists(shelfOver(items)), []);
  shelfOver(items).undo();
  shelfOver(items).undo();
  assert.deepEqual(lists(shelfOver(items)), [
    ["Mine", "b"],
    ["Mine (2)", "a"],
  ]);
});

test("an import never replaces a deck, and a second one adds nothing", () => {
  const [from, to] = [shelfOver(), shelfOver()];
  from.save("Mine", { list: "a" }, "odds", {});
  to.save("Mine", { list: "b" }, "odds", {});
  assert.match(to.import(from.export()).words, /^1 new/);
  assert.match(to.import(from.export()).words, /^0 new/);
  assert.deepEqual(lists(to), [
    ["Mine", "b"],
    ["Mine (2)", "a"],
  ]);
});

test("a file that is not ours, or is newer, is refused in words", () => {
  for (const text of ["", "null", "4 Elf", '{"kind":"pycalc decks","version":1,"decks":[7]}']) {
    assert.match(shelfOver().import(text).words, /not a file of exported decks/);
  }
  assert.match(shelfOver().import('{"version":2}').words, /newer version/);
});

test("with storage full, a deck lasts for the visit and the reader is told", () => {
  const shelf = shelfOver(new Map(), () => {
    throw new DOMException("", "QuotaExceededError");
  });
  assert.match(shelf.save("Mine", { list: "a" }, "odds", {}).words, /storage is full/);
  assert.deepEqual(lists(shelf), [["Mine", "a"]]);
});

/** Two tabs on one storage. The first tab's writes fail while `room.isFull`. */
function twoTabs(key) {
  const [items, room] = [new Map(), { isFull: true }];
  const getItem = () => items.get("decks") ?? null;
  const setItem = (_, text) => items.set("decks", text);
  const setOrFail = (...item) => {
    if (room.isFull) throw new DOMException("", "QuotaExceededError");
    setItem(...item);
  };
  // A tab remembers what it could not store by its key, so each tab here has a key of its own.
  const tab = (name, write) =>
    new SavedDecks(new Records(() => ({ getItem, setItem: write }), name, DECKS_FORMAT));
  return { room, first: tab(`${key} 1`, setOrFail), second: tab(`${key} 2`, setItem) };
}

test("a deck that could not be stored is never called saved, and Save tries again", () => {
  const { room, first, second } = twoTabs("again");
  const save = () => first.save("Mine", { list: "a" }, "odds", {}).words;
  for (const words of [save(), save()]) assert.match(words, /is not saved.*storage is full/);
  room.isFull = false;
  assert.equal(save(), "“Mine” is saved.");
  assert.deepEqual(lists(second), [["Mine", "a"]]);
  assert.match(save(), /saved already/);
});

test("a tab that could not store its decks never erases another tab's", () => {
  const { room, first, second } = twoTabs("erase");
  second.save("Old", { list: "o" }, "odds", {});
  first.save("Mine", { list: "a" }, "odds", {});
  first.remove("Old");
  second.save("Theirs", { list: "b" }, "odds", {});
  second.save("Mine", { list: "c" }, "odds", {});
  room.isFull = false;
  first.save("Later", { list: "d" }, "odds", {});
  assert.deepEqual(lists(second), [
    ["Theirs", "b"],
    ["Mine", "c"],
    ["Mine (2)", "a"],
    ["Later", "d"],
  ]);
});
