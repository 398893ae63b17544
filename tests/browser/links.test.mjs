import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress, withInputs } from "../../pycalc/browser/scripts/links.js";
import { linksIn } from "./linkers.mjs";

const PAGE = "https://example.org/odds/bingo-pattern/";

test("a link as the browser would write it is cut short, which is why ours differ", () => {
  const plain = `${PAGE}?${new URLSearchParams({ pattern: "XX.../....." })}`;
  assert.notDeepEqual(linksIn(plain), [plain, plain]);
});

test("any text, in the query or the fragment, comes through an auto-linker whole", () => {
  const signs = [..."._-*+=&#%?!,;:'\"()[]<>|/~ \né"];
  const texts = signs.flatMap((one) => signs.flatMap((two) => [`X${one}${two}`, `${one}${two}X`]));
  for (const text of [...texts, "XX.../X..../.....", "a---b", "x".repeat(300)]) {
    for (const isPrivate of [false, true]) {
      const link = String(withInputs(PAGE, "", [{ name: "pattern", text, isPrivate }]));
      assert.deepEqual(linksIn(`Try this: ${link}. Good luck!`), [link, link]);
      assert.deepEqual(readAddress(new URL(link), "", ["pattern"]), { pattern: text });
    }
  }
});

test("a heading is dropped, and another calculator's inputs are kept", () => {
  const url = withInputs(`${PAGE}?two.calls=9&calls=1#questions`, "", [
    { name: "calls", text: "5" },
  ]);
  assert.equal(String(url), `${PAGE}?two.calls=9&calls=5`);
});

test("private and long texts stay out of the query, which the host would see", () => {
  const fields = [
    { name: "list", text: "4 Bog", isPrivate: true },
    { name: "groups", text: "g".repeat(201) },
  ];
  assert.equal(withInputs(PAGE, "", fields).search, "");
});
