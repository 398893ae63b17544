// The set of cards that was last printed for each game, for the caller. There is no DOM here.
import { isTexts, sameTexts } from "../../browser/scripts/texts.js";

const withSets = (newer, older) => [
  ...newer,
  ...older.filter(({ game }) => !newer.some((set) => set.game === game)),
];

export const PRINTED_FORMAT = {
  version: 1,
  accepts: ({ sets }) => sets.every(isTexts),
  merge({ stored, mine, base }) {
    const isNew = (set) => !base?.sets.some((old) => sameTexts(old, set));
    return { sets: withSets(mine.sets.filter(isNew), stored.sets) };
  },
};

/** The texts of each set, with the latest first. */
export const printedSets = (records) => records.read().record?.sets ?? [];

export function notePrinted(records, texts) {
  const filled = Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
  records.write({ sets: withSets([filled], printedSets(records)) });
}
