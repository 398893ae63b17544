// A form's texts: a plain object from each field's name to what it holds.

/** Whether two sets of texts agree, in every field or just in those named. */
export const sameTexts = (one, other, names = Object.keys({ ...one, ...other })) =>
  names.every((name) => one[name] === other[name]);

/** Just the texts of these fields. */
export const pick = (texts, names) => Object.fromEntries(names.map((name) => [name, texts[name]]));

/** Whether a change of text is a paste or a deletion of most of it, as against typing. */
export function isReplaced(before, after) {
  if (!before.trim()) return after.length - before.length > 20;
  const lines = before.split("\n").filter((line) => line.trim());
  const kept = new Set(after.split("\n"));
  return lines.length > 2 && 2 * lines.filter((line) => kept.has(line)).length < lines.length;
}

export const isObject = (thing) => thing?.constructor === Object;

/** Whether something that was stored has the shape of texts. */
export const isTexts = (texts) =>
  isObject(texts) && Object.values(texts).every((text) => typeof text === "string");
