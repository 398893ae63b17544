// Makes events of the work that the planners, the printer and the caller once stored separately.
// The old records are left in place, as an old tab may still be using them. There is no DOM here.
import { INPUTS_FORMAT } from "../../browser/scripts/input-store.js";
import { Records } from "../../browser/scripts/records.js";
import { isTexts, sameTexts } from "../../browser/scripts/texts.js";
import { dealSameCards, hasWords, haveSameCalls, isEvent, newEvent, withRun } from "./event.js";
import { VIEWS, wholeIn } from "./views.js";

const isNight = (night) =>
  night === null ||
  (isTexts(night.texts) &&
    [night.game, night.stage].every(Number.isInteger) &&
    night.calls.every((call) => Number.isInteger(call) || typeof call === "string"));

const NIGHT_FORMAT = {
  version: 1,
  accepts: ({ night, earlier, draft, unusedWords }) =>
    isNight(night) &&
    isNight(earlier) &&
    isTexts(draft ?? {}) &&
    typeof (unusedWords ?? "") === "string",
};
const PRINTED_FORMAT = { version: 1, accepts: ({ sets }) => sets.every(isTexts) };
// The ids of the events that have been made, so that one which the reader deletes stays deleted.
const MIGRATED_FORMAT = {
  version: 1,
  accepts: ({ ids }) => Array.isArray(ids),
  merge: ({ stored, mine }) => ({ ids: [...new Set([...stored.ids, ...mine.ids])] }),
};

const USUAL_COUNT = 24;

/** The old pages used set A unless they were told otherwise. */
const eventOf = (texts) => newEvent({ set: "A", ...texts });

function withGame(event, { game, stage, calls }) {
  const length = Math.max(game + 1, event.games.length);
  const unplayed = { stage: 0, calls: [], winners: [] };
  const games = Array.from({ length }, (_, place) => event.games[place] ?? unplayed);
  games[game] = { stage, calls, winners: [] };
  return { ...event, games };
}

function eventsOfNight({ night, earlier, draft, unusedWords }) {
  const played = (one) => withGame({ ...eventOf(one.texts), game: one.game }, one);
  const events = night ? [played(night)] : [];
  if (earlier && night && sameTexts(earlier.texts, night.texts) && earlier.game !== night.game) {
    events[0] = withGame(events[0], earlier);
  } else if (earlier) {
    events.push(played(earlier));
  }
  const isDraftUsed = night && sameTexts(draft ?? {}, night.texts, Object.keys(night.texts));
  const hasOwnWords = draft?.words?.trim() && draft.words.trim() !== night?.texts.words?.trim();
  if (draft && (!isDraftUsed || hasOwnWords)) events.push(eventOf(draft));
  if (unusedWords) events.push(eventOf({ game: "words", words: unusedWords }));
  return events;
}

function eventOfPrinted(texts) {
  // A card past the end of a run is still checked, so a count that we cannot read does no harm.
  const last = wholeIn(texts.count) ?? USUAL_COUNT;
  return withRun(eventOf(texts), { first: 1, last, pages: 1, way: "paper", date: "" });
}

/**
 * A calculator's inputs, unless they are only an example. The inputs that they replaced become steps
 * for Undo, but each other list of words gets an event, as handing out cards puts an end to Undo.
 */
function eventsOfInputs(page, record) {
  if (![record, ...record.earlier].some(({ edited, pending }) => edited || pending)) return [];
  const view = VIEWS[page];
  const textsOf = (entry) => ({ ...view.startsWith, ...view.changes(entry.texts, {}) });
  const eventFor = (entry) =>
    newEvent(
      Object.fromEntries(Object.entries(textsOf(entry)).filter(([, text]) => text !== null)),
    );
  const wordsOf = (entry) => textsOf(entry).words?.trim();
  const hasOwnList = (entry) =>
    entry.edited && wordsOf(entry) && wordsOf(entry) !== wordsOf(record);
  const steps = record.earlier.filter((entry) => !hasOwnList(entry));
  const latest = {
    ...eventFor(record),
    earlier: steps.map((entry) => ({ texts: textsOf(entry) })),
    ...(record.pending && { pending: { [page]: record.pending } }),
  };
  return [latest, ...record.earlier.filter(hasOwnList).reverse().map(eventFor)];
}

/** One event with all that two hold. Where their texts differ, Undo leads to the second's. */
function joined(event, other) {
  const differing = Object.entries(other.texts).filter(
    ([name, text]) => name !== "set" && text.trim() && event.texts[name] !== text,
  );
  const isFilled = ([name]) => event.texts[name]?.trim();
  const clashes = differing.filter(isFilled).filter(([name, text]) => {
    return event.texts[name].trim() !== text.trim();
  });
  const additions = differing.filter((entry) => !isFilled(entry));
  const steps = clashes.length ? [{ texts: Object.fromEntries(clashes) }] : [];
  return {
    ...other.runs.reduce(withRun, event),
    texts: { ...event.texts, ...Object.fromEntries(additions) },
    earlier: [...event.earlier, ...other.earlier, ...steps],
    ...((event.pending || other.pending) && { pending: { ...event.pending, ...other.pending } }),
  };
}

const isForSameCards = (event, other) => dealSameCards(event.texts, other.texts);

/** A plan names no set, so it goes with the cards that have its game and its programme or words. */
const isPlannedBy = (event, plan) =>
  haveSameCalls(event.texts, plan.texts) &&
  dealSameCards(event.texts, { ...plan.texts, set: event.texts.set }) &&
  (hasWords(plan.texts) || event.texts.programme === plan.texts.programme);

/** The events in the old records, with the caller's night first. */
function eventsOf({ night, printed, inputs }) {
  const events = night ? eventsOfNight(night) : [];
  const add = (belongs) => (other) => {
    const place = events.findIndex((event) => belongs(event, other));
    if (place < 0) events.push(other);
    else events[place] = joined(events[place], other);
  };
  printed?.sets.map(eventOfPrinted).forEach(add(isForSameCards));
  for (const [page, record] of Object.entries(inputs)) {
    if (!record) continue;
    const isPlan = page !== "bingo-print";
    const found = eventsOfInputs(page, record);
    // A plan has no set of its own yet, so its event's id must not depend on the new one.
    found.map((one) => ({ ...one, isPlan })).forEach(add(isPlan ? isPlannedBy : isForSameCards));
  }
  return events;
}

/** An id that depends only on what the old records held, by the FNV-1a hash. */
function idOf({ id: _, isPlan, texts, ...rest }) {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([{ ...texts, ...(isPlan && { set: "" }) }, rest])) {
    hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  }
  return `v1${(hash >>> 0).toString(36)}`;
}

const OLD_PAGES = ["bingo-print", "bingo-night", "word-bingo"];
const inputsKeyParts = (page) => ["inputs", `${page}/`, page];

/** Whether there is any old record. `keyOf` gives a key in the storage from its parts. */
export function hasOldWork(open, keyOf) {
  const keys = [["night"], ["printed"], ...OLD_PAGES.map(inputsKeyParts)];
  try {
    return keys.some((parts) => open().getItem(keyOf(...parts)) !== null);
  } catch {
    return false; // Storage is blocked.
  }
}

/**
 * Store an event for each piece of old work that has none yet.
 * Gives whether any old record could not be read.
 */
export function migrate(open, keyOf, store) {
  let isAnyUnreadable = false;
  const read = (format, ...names) => {
    const { record, passedOver } = new Records(open, keyOf(...names), format).read();
    isAnyUnreadable ||= Boolean(passedOver);
    return record;
  };
  const events = eventsOf({
    night: read(NIGHT_FORMAT, "night"),
    printed: read(PRINTED_FORMAT, "printed"),
    inputs: Object.fromEntries(
      OLD_PAGES.map((page) => [page, read(INPUTS_FORMAT, ...inputsKeyParts(page))]),
    ),
  });
  const migrated = new Records(open, keyOf("events-migrated"), MIGRATED_FORMAT);
  const ids = migrated.read().record?.ids ?? [];
  const now = Date.now();
  events.forEach((found, place) => {
    const { isPlan: _, ...event } = { ...found, id: idOf(found) };
    isAnyUnreadable ||= !isEvent(event);
    if (!isEvent(event) || ids.includes(event.id) || store.read(event.id).record) return;
    const failure = store.write(event, now - place);
    if (failure) return; // It will be tried again on the next visit.
    ids.push(event.id);
    migrated.write({ ids });
  });
  return isAnyUnreadable;
}
