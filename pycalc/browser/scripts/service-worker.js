// Stores the whole site, and serves one build of it. The build puts `self.site` above this line:
// the build's id, and the SHA-256 of each file by its path, written as in an address.
//
// Files are stored by their hash. So an update fetches only what changed, storing picks up where
// it stopped, and the old build stays whole until the new one takes over.
const { build, files } = self.site;
const root = self.registration.scope;
const storeName = `pycalc ${root}`; // Other sites share this origin, and its caches.
const keyOf = (hash) => `${root}?file=${hash}`;
const FETCH_MS = 180_000;
const AT_ONCE = 4;

async function fetchChecked(path) {
  // The browser's cache has what the visit just loaded, but it may also have an older build's page.
  for (const cache of ["force-cache", "reload"]) {
    const address = root + path.replace(/(^|\/)index\.html$/, "$1");
    const response = await fetch(address, { cache, signal: AbortSignal.timeout(FETCH_MS) });
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === files[path]) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return new Response(bytes, { headers });
    }
  }
  throw new TypeError(`${path} is not from this build`);
}

/** Store whatever is missing. Gives "ready", "partial" (the network failed) or "off" (storage). */
async function storeAll() {
  try {
    const store = await caches.open(storeName);
    const stored = new Set((await store.keys()).map((request) => request.url));
    const missing = Object.keys(files).filter((path) => !stored.has(keyOf(files[path])));
    const takeTurns = async () => {
      for (let path = missing.pop(); path; path = missing.pop()) {
        await store.put(keyOf(files[path]), await fetchChecked(path));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
    return "ready";
  } catch (error) {
    return ["TypeError", "TimeoutError", "AbortError"].includes(error.name) ? "partial" : "off";
  }
}

async function install() {
  const status = await storeAll();
  if (status === "ready") return;
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage({ failed: status });
  }
  throw new Error("The site is not stored yet");
}

async function activate() {
  const store = await caches.open(storeName);
  const wanted = new Set(Object.values(files).map(keyOf));
  const old = (await store.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => store.delete(request)));
  await self.clients.claim();
}

const stored = (path) =>
  caches.match(keyOf(files[path]), { cacheName: storeName }).catch(() => undefined);

/** The browser's own copy of a runtime file comes with its compiled code, which ours does not. */
async function precompiled(request) {
  if (request.cache !== "default" || !request.url.includes("/assets/runtime/")) return;
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(request.url, options).catch(() => undefined);
  return response?.ok && response;
}

async function answer(request) {
  const address = new URL(request.url);
  const name = address.pathname.slice(new URL(root).pathname.length);
  const path = name === "" || name.endsWith("/") ? `${name}index.html` : name;
  if (Object.hasOwn(files, `${name}/index.html`)) {
    address.pathname += "/";
    return Response.redirect(address, 302);
  }
  const response =
    Object.hasOwn(files, path) && ((await precompiled(request)) || (await stored(path)));
  try {
    return response || (await fetch(request));
  } catch (error) {
    const page = request.mode === "navigate" && (await stored("404.html"));
    if (!page) throw error;
    return new Response(page.body, { status: 404, headers: page.headers });
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(answer(request));
});
self.addEventListener("message", (event) => {
  const reply = (status) => event.ports[0].postMessage({ build, status });
  if (event.data === "take over") self.skipWaiting();
  else if (event.data === "build") reply();
  else event.waitUntil(storeAll().then(reply)); // A browser may have cleared some of it.
});
