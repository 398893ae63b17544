// The list of saved decks on a card page, and its buttons.
import { saveFile } from "../../browser/scripts/actions.js";
import { askToPersist } from "../../browser/scripts/device.js";
import { Records } from "../../browser/scripts/records.js";
import { siteKey } from "../../browser/scripts/site.js";
import { DECKS_FORMAT, SavedDecks } from "./saved-decks.js";

const LARGEST_FILE = 20_000_000;

const button = (shelf, value, properties) => {
  const made = Object.assign(
    document.createElement("button"),
    { type: "button", value },
    properties,
  );
  made.dataset.shelf = shelf;
  return made;
};

function item({ name }) {
  const remove = button("remove", name, { textContent: "×", className: "pc-link" });
  remove.setAttribute("aria-label", `Delete ${name}`);
  const row = document.createElement("li");
  row.append(button("open", name, { textContent: name }), remove);
  return row;
}

/**
 * `open` takes a deck's texts, and whether this page has seen that deck before. The function that
 * comes back is to be called whenever the form has changed.
 */
export function watchSavedDecks(element, form, page, { open, changed }) {
  const shelf = new SavedDecks(new Records(() => localStorage, siteKey("decks"), DECKS_FORMAT));
  const show = ({ words, canUndo }) => {
    const alert = element.querySelector("[role=alert]");
    if (alert.textContent !== words) alert.textContent = words; // Or it would be read out again.
    element.querySelector("[data-shelf=undo]").hidden = !canUndo;
    element.querySelector("ul").replaceChildren(...shelf.decks.map(item));
    if (document.activeElement === document.body && canUndo && words !== shelf.notice.words) {
      element.querySelector("[data-shelf=undo]").focus();
    }
  };
  const typedName = () => form.control("name").value.trim();
  const part = (ofDeck, texts = form.all()) => {
    const belongs = ([field]) =>
      field !== "name" && "ofDeck" in form.control(field).dataset === ofDeck;
    return Object.fromEntries(Object.entries(texts).filter(belongs));
  };
  const fold = element.closest("details");
  const compare = () => {
    const difference = typedName() && shelf.difference(typedName(), part(true, form.texts()));
    const wasMarked = "unsaved" in fold.dataset;
    fold.toggleAttribute("data-unsaved", Boolean(difference));
    if (difference || wasMarked) show(difference || shelf.notice);
  };
  const actions = {
    save() {
      askToPersist();
      const result = shelf.save(typedName(), part(true), page, part(false));
      compare();
      show(result);
      changed();
    },
    open(name) {
      const deck = shelf.decks.find((one) => one.name === name);
      if (deck) open({ ...deck.shared, ...deck.pages[page], name }, page in deck.pages);
      else show({ words: `“${name}” was deleted in another tab.`, canUndo: true });
    },
    remove(name) {
      show(shelf.remove(name));
      changed();
    },
    undo: () => show(shelf.undo()),
    export() {
      if (shelf.decks.length) saveFile({ name: "pycalc-decks.json", text: shelf.export() });
      else show({ words: "There is nothing to export yet. Save a deck first." });
    },
  };
  element.addEventListener("click", ({ target }) => actions[target.dataset.shelf]?.(target.value));
  element.addEventListener("change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    show(shelf.import(file.size > LARGEST_FILE ? "" : await file.text().catch(() => "")));
    target.value = "";
  });
  form.control("name").addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    actions.save();
  });
  const greet = () => {
    show(shelf.notice);
    compare();
  };
  fold.addEventListener("toggle", greet);
  greet();
  return compare;
}
