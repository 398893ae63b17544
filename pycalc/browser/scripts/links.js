// A calculator's inputs, as they are written in an address. There is no DOM here.
const LONGEST_IN_QUERY = 200; // GitHub Pages refuses addresses near 8 KB; a fragment is not sent.

const fragmentOf = (url) => new URLSearchParams(url.hash.includes("=") ? url.hash.slice(1) : "");
const escaped = (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`;

/**
 * Parameters that a messaging app will take whole. Such apps end a link before its last
 * punctuation, or at a run of full stops, and read * and _ as bold and italic.
 */
const linkable = (params) =>
  String(params)
    .replace(/[*_]|\.(?![a-z\d])|-(?=-|$)/gi, escaped)
    .replace(/\+$/, "%20");

/** The texts that an address gives for these field names, or null if it gives none. */
export function readAddress(url, prefix, names) {
  const params = new Map([...new URLSearchParams(url.search), ...fragmentOf(url)]);
  const given = names.filter((name) => params.has(prefix + name));
  if (!given.length) return null;
  return Object.fromEntries(given.map((name) => [name, params.get(prefix + name)]));
}

/**
 * The address with these fields in it, and no heading to scroll to. Each field has a `name`, the
 * `text` that it needs if any, and `isPrivate` if that must never be sent to the host.
 */
export function withInputs(address, prefix, fields) {
  const url = new URL(address);
  const [query, fragment] = [new URLSearchParams(url.search), fragmentOf(url)];
  for (const { name, text, isPrivate } of fields) {
    const key = prefix + name;
    query.delete(key);
    fragment.delete(key);
    if (text === undefined) continue;
    (isPrivate || text.length > LONGEST_IN_QUERY ? fragment : query).set(key, text);
  }
  [url.search, url.hash] = [linkable(query), linkable(fragment)];
  return url;
}
