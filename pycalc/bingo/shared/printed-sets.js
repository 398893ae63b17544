// The set of cards that was last printed for each game, for the caller. There is no DOM here.
import { isTexts } from "../../browser/scripts/texts.js";

export const PRINTED_FORMAT = { version: 1, accepts: ({ sets }) => sets.every(isTexts) };

/** The texts of each set, with the latest first. */
export const printedSets = (records) => records.read().record?.sets ?? [];

export function notePrinted(records, texts) {
  const filled = Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
  const others = printedSets(records).filter(({ game }) => game !== texts.game);
  records.write({ sets: [filled, ...others] });
}
