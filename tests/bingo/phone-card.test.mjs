import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { forget, heldCodes, Marks } from "../../pycalc/bingo/phones/standalone/bingo-play/marks.js";
import { readLink } from "../../pycalc/bingo/phones/standalone/bingo-play/read-link.js";
import { linksIn } from "../browser/linkers.mjs";

const released = (name) => readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8");
const SAMPLES = JSON.parse(released("phone-links-v1.json"));

/** As in a browser, the stored texts are the object's own properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

test("every released link opens its card", () => {
  for (const { text, game, free, title, set, number, page, rows } of SAMPLES) {
    const squares = rows.flat().map((square) => String(square ?? ""));
    assert.deepEqual(readLink(text).card, {
      code: text.slice(1),
      title,
      set,
      number,
      page,
      squares,
      columns: rows[0].length,
      noun: game === 90 ? "ticket" : "card",
      letters: game === 75 ? "BINGO" : "",
      hasWords: typeof game === "string",
      freePlace: free ? (squares.length - 1) / 2 : undefined,
    });
  }
});

test("a link that is cut short, or has lost or changed a character, shows no other card", () => {
  for (const { text } of SAMPLES) {
    for (let place = 1; place < text.length; place++) {
      const [before, after] = [text.slice(0, place), text.slice(place + 1)];
      assert.ok(readLink(before).problem, before);
      for (const character of ["", "A", "7", "Q", "%", "9"]) {
        // The last character has some bits to spare, so a change there may be harmless.
        const { card } = readLink(before + character + after);
        if (card) assert.deepEqual({ ...card, code: text.slice(1) }, readLink(text).card);
      }
    }
  }
});

test("each kind of bad link has its own problem", () => {
  const problems = ["", "#", "#1", "#top", "#0AAAA", "#2AAAA"].map((to) => readLink(to).problem);
  assert.deepEqual(problems, ["missing", "missing", "damaged", "damaged", "damaged", "newer"]);
});

test("a link survives a messaging app", () => {
  for (const { text } of SAMPLES) {
    const link = `https://example.org/odds/bingo-play/${text}`;
    assert.deepEqual(linksIn(link), [link, link]);
    for (const changed of [text.toLowerCase(), `${text}).`, `${text}%20`]) {
      assert.deepEqual(readLink(changed), readLink(text));
    }
  }
});

test("released marks are read, and clearing them twice can still be undone", () => {
  const storage = Object.assign(new Storage(), { "marks:1A": released("marks-v1.json") });
  const marks = new Marks(() => storage, "marks", "1A");
  marks.clear();
  marks.clear();
  assert.deepEqual(marks.state.marks, []);
  new Marks(() => storage, "marks", "1A").undoClear();
  assert.deepEqual(marks.state, JSON.parse(released("marks-v1.json")));
});

test("marks that cannot be read are reported and left alone, until the card is removed", () => {
  const storage = Object.assign(new Storage(), { "marks:1A": "{", "other:1B": "{}" });
  const marks = new Marks(() => storage, "marks", "1A");
  marks.toggle(3);
  assert.deepEqual([marks.problem, marks.state.marks], ["unreadable", [3]]);
  assert.equal(storage["marks:1A"], "{");
  assert.deepEqual(
    heldCodes(() => storage, "marks"),
    ["1A"],
  );
  forget(() => storage, "marks", "1A");
  assert.deepEqual(Object.keys(storage), ["other:1B"]);
});
