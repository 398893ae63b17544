// The list of saved decks on a card page, and its buttons.
import { saveFile } from "../../browser/scripts/actions.js";
import { askToPersist } from "../../browser/scripts/device.js";
import { isolateText, setText } from "../../browser/scripts/isolate.js";
import { Records } from "../../browser/scripts/records.js";
import { siteKey } from "../../browser/scripts/site.js";
import { DECKS_FORMAT, SavedDecks } from "./saved-decks.js";

const LARGEST_FILE = 20_000_000;

const button = (action, value, properties) => {
  const made = Object.assign(
    document.createElement("button"),
    { type: "button", value },
    properties,
  );
  made.dataset.decks = action;
  return made;
};

function item({ name }) {
  const remove = button("remove", name, { textContent: "×", className: "pc-link" });
  remove.setAttribute("aria-label", `Delete ${name}`);
  const row = document.createElement("li");
  row.append(button("open", name, { textContent: name }), remove);
  isolateText(row);
  return row;
}

export function watchSavedDecks(element, calculator) {
  const { form, inputs, answers, name: page } = calculator;
  const open = (texts, isKnownHere) => {
    inputs.replace(texts, `“${texts.name}” was opened.`);
    // A deck that this page has never seen needs a question that suits it, as a pasted one does.
    if (!isKnownHere && texts.list) answers.scheduler.retyped("list", "");
  };
  const savedDecks = new SavedDecks(
    new Records(() => localStorage, siteKey("decks"), DECKS_FORMAT),
  );
  const show = ({ words, canUndo }) => {
    const alert = element.querySelector("[role=alert]");
    if (alert.textContent !== words) setText(alert, words); // A screen reader would repeat it.
    element.querySelector("[data-decks=undo]").hidden = !canUndo;
    element.querySelector("ul").replaceChildren(...savedDecks.decks.map(item));
    if (document.activeElement === document.body && canUndo && words !== savedDecks.notice.words) {
      element.querySelector("[data-decks=undo]").focus();
    }
  };
  const typedName = () => form.control("name").value.trim();
  const part = (ofDeck, texts = form.all()) => {
    const belongs = ([field]) =>
      field !== "name" && "shared" in form.control(field).dataset === ofDeck;
    return Object.fromEntries(Object.entries(texts).filter(belongs));
  };
  const fold = element.closest("details");
  const compare = () => {
    const difference = typedName() && savedDecks.difference(typedName(), part(true, form.texts()));
    const wasMarked = "unsaved" in fold.dataset;
    fold.toggleAttribute("data-unsaved", Boolean(difference));
    if (difference || wasMarked) show(difference || savedDecks.notice);
  };
  const actions = {
    save() {
      askToPersist();
      const result = savedDecks.save(typedName(), part(true), page, part(false));
      compare();
      show(result);
      inputs.withdrawUndo();
    },
    open(name) {
      const deck = savedDecks.decks.find((one) => one.name === name);
      if (deck) open({ ...deck.shared, ...deck.pages[page], name }, page in deck.pages);
      else show({ words: `“${name}” was deleted in another tab.`, canUndo: true });
    },
    remove(name) {
      show(savedDecks.remove(name));
      inputs.withdrawUndo();
    },
    undo: () => show(savedDecks.undo()),
    export() {
      if (savedDecks.decks.length)
        saveFile({ name: "pycalc-decks.json", text: savedDecks.export() });
      else show({ words: "There is nothing to export yet. Save a deck first." });
    },
  };
  element.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button");
    actions[pressed?.dataset.decks]?.(pressed.value);
  });
  element.addEventListener("change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    show(savedDecks.import(file.size > LARGEST_FILE ? "" : await file.text().catch(() => "")));
    target.value = "";
  });
  form.control("name").addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    actions.save();
  });
  const greet = () => {
    show(savedDecks.notice);
    compare();
  };
  fold.addEventListener("toggle", greet);
  greet();
  calculator.addEventListener("pycalc-changed", compare);
}
