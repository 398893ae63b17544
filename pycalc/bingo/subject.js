// Bingo's part of a page: the caller, and a note for it of each set that is printed.

import { Records } from "../browser/scripts/records.js";
import { siteKey } from "../browser/scripts/site.js";
import { Caller } from "./caller/caller.js";
import { notePrinted, PRINTED_FORMAT } from "./shared/printed-sets.js";

customElements.define("pycalc-caller", Caller);
addEventListener("pycalc-printed", ({ target, detail: texts }) => {
  if (target.name !== "bingo-print") return;
  notePrinted(new Records(() => localStorage, siteKey("printed"), PRINTED_FORMAT), texts);
});
