// How each page's fields stand for an event's texts. There is no DOM here.
//
// A view has `texts`, which gives the page's texts for an event, and `changes`, which gives the
// event's changes for some fields that the reader has edited. Most fields have the same name in both.
import { cardTexts, hasWords, nextUnusedNumber } from "./event.js";
import { LAST_CARD, MOST_STAGES } from "./limits.js";

// The word planner's fields whose names mean something else on the other pages.
const WORD_PLAN_NAMES = {
  "word-list": "words",
  words: "word-count",
  prizes: "prize-count",
  seconds: "word-seconds",
};

/** The word planner's one game. Each of several prizes is a stage, for the next card to win. */
function wordGame(pattern, prizes) {
  if (prizes === 1 || prizes > MOST_STAGES) return pattern;
  return Array.from({ length: prizes }, (_, place) => `${pattern} for Prize ${place + 1}`).join(
    " > ",
  );
}

/** The games that are played when an event has no programme. They are the caller's defaults. */
function usualProgramme(texts) {
  if (hasWords(texts)) return wordGame(texts.pattern || "line", wholeIn(texts["prize-count"]) ?? 1);
  return texts.game === "90" ? "line > two-lines > full-house" : "line > blackout";
}

const programmeOf = (texts) => (texts.programme?.trim() ? texts.programme : usualProgramme(texts));

/** The count of cards or players in a text such as 1,000, if that is plainly what it holds. */
export function wholeIn(text = "") {
  const number = Number(text.normalize("NFKC").replace(/[,\s]/g, ""));
  return Number.isInteger(number) && number >= 1 && number <= LAST_CARD ? number : undefined;
}

/** The reader's own count of cards, or else as many as the plan still needs. */
function countOf(event) {
  // Where the event has no such text, these are what its planner shows.
  const { count, players, "cards-each": each = "3" } = event.texts;
  const planned = hasWords(event.texts)
    ? wholeIn(players ?? "25")
    : wholeIn(players ?? "40") * wholeIn(each);
  const lacking = planned - (nextUnusedNumber(event) - 1);
  return count ?? (lacking > 0 && planned <= LAST_CARD ? String(lacking) : undefined);
}

function changes(edited, texts) {
  const changed = { ...edited };
  delete changed.first;
  // A new plan needs a new count of cards.
  if ("players" in edited || "cards-each" in edited) changed.count = null;
  // The usual programme is not stored, so that it can follow the game.
  if (edited.programme === usualProgramme({ ...texts, ...edited })) changed.programme = "";
  return changed;
}

const given = (texts) =>
  Object.fromEntries(Object.entries(texts).filter(([, text]) => text !== undefined));

export const VIEWS = {
  "bingo-night": {
    suits: ({ texts }) => !hasWords(texts),
    texts: ({ texts }) => ({ ...texts, programme: programmeOf(texts) }),
    changes,
  },
  "word-bingo": {
    suits: ({ texts }) => hasWords(texts),
    startsWith: { game: "words" },
    texts({ texts }) {
      const renamed = Object.entries(WORD_PLAN_NAMES).map(([field, name]) => [field, texts[name]]);
      return given({ ...texts, ...Object.fromEntries(renamed) });
    },
    changes(edited, texts) {
      const renamed = Object.entries(edited).map(([field, text]) => [
        WORD_PLAN_NAMES[field] ?? field,
        text,
      ]);
      // Here an empty programme is shown as empty, so whatever was typed is stored.
      const { programme } = edited;
      return given({ ...changes(Object.fromEntries(renamed), texts), programme });
    },
  },
  "bingo-print": {
    suits: () => true,
    // This field belongs to one visit to the page. It opens on the next unused number.
    unstored: ["first"],
    texts: (event) =>
      given({
        ...event.texts,
        first: String(nextUnusedNumber(event)),
        count: countOf(event),
        programme: programmeOf(event.texts),
      }),
    changes,
  },
  "bingo-caller": {
    suits: () => true,
    texts: (event) =>
      given({
        ...cardTexts(event.texts),
        count: countOf(event),
        programme: programmeOf(event.texts),
        pages: event.texts.pages,
      }),
    changes,
  },
};

/** The page that is the Plan of this event. */
export const planPage = ({ texts }) => (hasWords(texts) ? "word-bingo" : "bingo-night");
