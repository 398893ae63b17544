// Stores the whole site, and serves one build of it. The build puts `self.site` above this line:
// the build's id, and the SHA-256 of each file by its path, written as in an address.
// A standalone page has a copy of this worker in its own folder, and is the whole site to that copy.
//
// Each file is stored under its hash. As a result, an update fetches only the files that changed,
// interrupted storing can resume, and the old build stays complete until the new one takes over.
const root = self.registration.scope;
const storeName = `pycalc ${root}`; // Other sites on this origin have caches too.
const keyOf = (hash) => `${root}?file=${hash}`;
const ACCEPTED_KEY = `${root}?accepted-build`;
const FETCH_TIMEOUT_MS = 180_000;
const PARALLEL_FETCHES = 4;

async function fetchChecked(path, hash) {
  // Try the browser's cache first, as it has the files that this visit loaded. It may also have a
  // page from an older build, so go to the network if the hash is wrong.
  for (const cache of ["force-cache", "reload"]) {
    const address = root + path.replace(/(^|\/)index\.html$/, "$1");
    const response = await fetch(address, { cache, signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return new Response(bytes, { headers });
    }
  }
  throw new TypeError(`${path} is not from this build`);
}

/**
 * Store the missing files.
 * Gives "ready", "partial" if the network fails, or "off" if storage does.
 */
async function storeAll({ files }) {
  try {
    const store = await caches.open(storeName);
    const stored = new Set((await store.keys()).map((request) => request.url));
    const missing = Object.keys(files).filter((path) => !stored.has(keyOf(files[path])));
    const storeMissing = async () => {
      for (let path = missing.pop(); path; path = missing.pop()) {
        await store.put(keyOf(files[path]), await fetchChecked(path, files[path]));
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_FETCHES }, storeMissing));
    return "ready";
  } catch (error) {
    return ["TypeError", "TimeoutError", "AbortError"].includes(error.name) ? "partial" : "off";
  }
}

async function install() {
  const status = await storeAll(self.site);
  if (status === "ready") return;
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(root)) page.postMessage({ failed: status });
  }
  throw new Error("The site is not stored yet");
}

async function activate() {
  const store = await caches.open(storeName);
  const wanted = new Set(Object.values(self.site.files).map(keyOf));
  const old = (await store.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => store.delete(request)));
  await self.clients.claim();
}

const readStored = (key) => caches.match(key, { cacheName: storeName }).catch(() => undefined);

/**
 * Replace the old worker, now that the reader has accepted this build.
 *
 * `skipWaiting` is not enough. Chromium first lets the old worker finish its requests, and if any
 * tab makes another just as that worker stops, it waits until the worker has been idle for 30
 * seconds. So we also store our list of files, and the old worker serves those in the meantime.
 * `activate` deletes the list along with the old files. Gives true if the list was stored.
 */
async function takeOver() {
  try {
    if (!self.registration.waiting) return false;
    const store = await caches.open(storeName);
    await store.put(ACCEPTED_KEY, new Response(JSON.stringify(self.site)));
    return true;
  } catch {
    return false; // Storage is full, so the page has to wait for the browser.
  } finally {
    self.skipWaiting();
  }
}

/** This worker's own build, unless the reader has accepted a later one (see `takeOver`). */
async function siteToServe() {
  const accepted = self.registration.waiting && (await readStored(ACCEPTED_KEY));
  return accepted ? accepted.json() : self.site;
}

/** Prefer the browser's cached copy of a runtime file, as it keeps the compiled code with that. */
async function readBrowserCache(request) {
  if (request.cache !== "default" || !request.url.includes("/assets/runtime/")) return;
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(request.url, options).catch(() => undefined);
  return response?.ok && response;
}

async function respondTo(request) {
  const { files } = await siteToServe();
  const stored = (path) => readStored(keyOf(files[path]));
  const address = new URL(request.url);
  const name = address.pathname.slice(new URL(root).pathname.length);
  const path = name === "" || name.endsWith("/") ? `${name}index.html` : name;
  if (Object.hasOwn(files, `${name}/index.html`)) {
    address.pathname += "/";
    return Response.redirect(address, 302);
  }
  const response =
    Object.hasOwn(files, path) && ((await readBrowserCache(request)) || (await stored(path)));
  try {
    return response || (await fetch(request));
  } catch (error) {
    const page = request.mode === "navigate" && (await stored("404.html"));
    if (!page) throw error;
    return new Response(page.body, { status: 404, headers: page.headers });
  }
}

/** Pages of earlier builds send these messages too, so their names and replies must not change. */
async function replyTo(message) {
  if (message === "take over") return { isServed: await takeOver() };
  if (message === "build") return { build: self.site.build };
  // The message is "status". The browser may have cleared some files, so store those again.
  const site = await siteToServe();
  return { build: site.build, status: await storeAll(site) };
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(root))
    event.respondWith(respondTo(request));
});
self.addEventListener("message", (event) => {
  event.waitUntil(replyTo(event.data).then((reply) => event.ports[0]?.postMessage(reply)));
});
