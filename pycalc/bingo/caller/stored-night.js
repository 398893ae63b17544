// A night that is being called, as it is stored and as the caller opens it. There is no DOM here.
// docs/manual/stored-data.md describes the format.
import { isTexts, sameTexts } from "../../browser/scripts/texts.js";

const isNight = (night) =>
  night === null ||
  (isTexts(night.texts) &&
    Number.isInteger(night.game) &&
    Number.isInteger(night.stage) &&
    night.calls.every((call) => Number.isInteger(call) || typeof call === "string"));

export const NIGHT_FORMAT = {
  version: 1,
  accepts: ({ night, earlier, draft, unusedWords }) =>
    isNight(night) &&
    isNight(earlier) &&
    isTexts(draft ?? {}) &&
    typeof (unusedWords ?? "") === "string",
  // Each part is this tab's if this tab changed it. If both tabs called, the other's game is kept
  // as the one that can be gone back to.
  merge({ stored, mine, base = {} }) {
    const changedIn = (record) =>
      Object.keys(record).filter(
        (part) => JSON.stringify(record[part] ?? null) !== JSON.stringify(base[part] ?? null),
      );
    const merged = { ...stored };
    for (const part of changedIn(mine)) merged[part] = mine[part];
    if ([mine, stored].every((record) => changedIn(record).includes("night")))
      merged.earlier = stored.night;
    return merged;
  },
};

/**
 * The set-up that the reader has come for, if any: an address's, or on a first visit that of the
 * cards they last printed. A plan names no set, so it takes the likeliest one of its game.
 */
export function askedFor(address, { night, draft }, printed) {
  if (!address) return night || draft ? undefined : printed[0];
  const game = address.game ?? "75";
  const set = [...printed, night?.texts].find((texts) => texts?.game === game)?.set;
  return { set, ...address };
}

/** What to do with a set-up. It never takes the place of a game that is under way. */
export function howToOpen(texts, night) {
  if (!texts || (night && sameTexts(texts, night.texts))) return "show";
  return night?.calls.length > 0 || night?.game > 0 ? "offer" : "start";
}

/** Words that were pasted in the form but never started, if these texts would replace them. */
export function wordsAtRisk({ night, draft }, texts) {
  const words = draft?.words?.trim();
  const isElsewhere = [night?.texts, texts].some((other) => other?.words?.trim() === words);
  return words && !isElsewhere ? draft.words : undefined;
}
