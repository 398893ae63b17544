// Reads the card in a link, as bingo/phones/links.py wrote it. There is no DOM here.
const VERSION = 1;
const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const SEPARATOR = 0xff;
const HEADER_BYTES = 5;
const CHECKSUM_BYTES = 4;
const STYLE = { words: 1, freeCentre: 2, letters: 4, ticket: 8 };

function fromBase32(text) {
  const bits = [...text].map((digit) => BASE_32.indexOf(digit).toString(2).padStart(5, "0"));
  return Uint8Array.from(bits.join("").match(/.{8}/g) ?? [], (byte) => Number.parseInt(byte, 2));
}

/** The checksum of zip files and of Python's `binascii.crc32`. Browsers do not offer it. */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc >>> 0;
}

function split(bytes) {
  const parts = [[]];
  for (const byte of bytes) {
    if (byte === SEPARATOR) parts.push([]);
    else parts[parts.length - 1].push(byte);
  }
  return parts;
}

const fromUtf8 = (bytes) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(bytes));

/** The card in some bytes, or undefined if they are not a whole card. */
function unpack(bytes) {
  const end = bytes.length - CHECKSUM_BYTES;
  const view = new DataView(bytes.buffer);
  if (end < HEADER_BYTES || view.getUint32(end) !== crc32(bytes.subarray(0, end))) return;
  const [style, columns] = bytes;
  const [title, set, ...rest] = split(bytes.subarray(HEADER_BYTES, end));
  const hasWords = Boolean(style & STYLE.words);
  const squares = hasWords ? rest.map(fromUtf8) : (rest[0] ?? []).map((ball) => `${ball || ""}`);
  if (!squares.length || !Number.isInteger(squares.length / columns)) return;
  const freePlace = style & STYLE.freeCentre ? Math.floor(squares.length / 2) : undefined;
  if (freePlace !== undefined) squares[freePlace] = "FREE";
  return {
    title: fromUtf8(title),
    set: fromUtf8(set),
    noun: style & STYLE.ticket ? "ticket" : "card",
    number: view.getUint16(2),
    page: view.getUint8(4),
    letters: style & STYLE.letters ? "BINGO" : "",
    hasWords,
    columns,
    squares,
    freePlace,
  };
}

/**
 * The `card` in the text after `bingo-play/`, or a `problem`: "missing", "damaged" or "newer".
 * The card's `squares` are texts, row by row, and a blank is empty. Its `code` is the text without
 * the #, and without any punctuation that a message has left on its end.
 */
export function readLink(hash) {
  if (hash === "" || hash === "#") return { problem: "missing" };
  const [, version, digits] = hash.toUpperCase().match(/^#(\d)([A-Z2-7]+)(?:\W|%\w\w)*$/) ?? [];
  if (Number(version) > VERSION) return { problem: "newer" };
  const card = Number(version) === VERSION && unpack(fromBase32(digits));
  return card ? { card: { ...card, code: version + digits } } : { problem: "damaged" };
}
