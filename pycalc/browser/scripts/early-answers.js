// Answers that can be shown before Python has started: a preset's, and the reader's own last one.
// Each is only a short cut, so any failure here just means waiting for Python.
import { root, settings } from "./site.js";
import { sameTexts } from "./texts.js";

const STORE = `pycalc answers ${root}`;
const DEBOUNCE_MS = 300;
const timers = new Map();
const addressOf = (key) => `${root}?answer=${encodeURIComponent(key)}`;

/** A calculator's preset, by its place among them. */
export const presetAnswer = (name, place) =>
  fetch(new URL(`../../presets/${name}-${place}.json`, import.meta.url))
    .then((response) => response.json())
    .catch(() => {});

/** The last answer that was kept under a key, if it is for these texts and from this build. */
export async function lastAnswer(key, texts) {
  try {
    const last = await (await caches.match(addressOf(key), { cacheName: STORE })).json();
    return last.build === settings.build && sameTexts(last.texts, texts) ? last.report : undefined;
  } catch {
    return undefined;
  }
}

/** Keep an answer. It goes in a cache, so that it takes none of the room for the reader's work. */
export function remember(key, texts, report) {
  const keep = async () => {
    const body = JSON.stringify({ build: settings.build, texts, report });
    await (await caches.open(STORE)).put(addressOf(key), new Response(body));
  };
  clearTimeout(timers.get(key));
  timers.set(
    key,
    setTimeout(() => keep().catch(() => {}), DEBOUNCE_MS),
  );
}
