// The card pages' additions to a calculator: saved decks, and the catalogues of cards.

import { loadCatalogues } from "./shared/catalogue.js";
import { watchSavedDecks } from "./shared/saved-decks-view.js";

addEventListener("pycalc-opened", ({ target: calculator }) => {
  const panel = calculator.querySelector(".pc-saved-decks");
  if (panel) watchSavedDecks(panel, calculator);
});

// A catalogue is large, so it waits for the first answer. That is then worked out again with it.
addEventListener("pycalc-answered", async ({ target: calculator }) => {
  if (!calculator.matches("[data-actions~=catalogue]")) return;
  if (await loadCatalogues(calculator.name)) calculator.answers.scheduler.refresh();
});
