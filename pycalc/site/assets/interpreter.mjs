// Runs in the worker, where PyScript takes it for Pyodide's loader. Neither of those reports a
// download that fails, so this does the fetching, checks each file, and tells the page.
import { root, settings } from "./site.js";

const { folder, lock, downloads } = settings.runtime;
const cache = import.meta.url.endsWith("?fresh") ? "reload" : "default";
const address = (path) => new URL(path, root).href;
const tell = (pycalc) => postMessage({ pycalc });
const total = Object.values(downloads).reduce((sum, file) => sum + file.size, 0);
let received = 0;
let toldAt = 0;

async function drain(stream, file) {
  const bytes = new Uint8Array(file.size);
  const reader = stream.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    received += part.value.length;
    if (performance.now() - toldAt > 100) {
      toldAt = performance.now();
      tell({ loaded: (0.99 * received) / total });
    }
  }
  if (length < file.size) throw new Error("cut short");
  return bytes;
}

/** Check a file, and hand it to the service worker's store so that it is not fetched twice. */
async function keep(file, bytes, headers) {
  if (!crypto.subtle) return; // Plain http has no digest, and no store either.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== file.hash) return tell({ problem: "a file arrived damaged" });
  if (!settings.offline) return;
  try {
    const [store, key] = [await caches.open(`pycalc ${root}`), `${root}?file=${hash}`];
    if (!(await store.match(key))) await store.put(key, new Response(bytes, { headers }));
  } catch {
    // Storage is refused or full. The service worker meets the same, and says so.
  }
}

function download(file) {
  const packed = !file.path.endsWith(".wasm");
  const headers = { "Content-Type": packed ? "application/octet-stream" : "application/wasm" };
  const unpack = (stream) =>
    packed ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  const streams = fetch(address(file.path), { cache }).then((response) => {
    if (!response.ok) throw new Error(response.status);
    return response.body.tee();
  });
  const bytes = streams.then(([ours]) => drain(ours, file));
  return {
    bytes,
    // Pyodide gets a stream, so that WebAssembly compiles while it arrives.
    response: streams.then(([, theirs]) => new Response(unpack(theirs), { headers })),
    kept: bytes.then((data) => keep(file, data, headers)),
  };
}

// PyScript opens IndexedDB for a package cache that we never use, and hangs where that is refused.
const succeed = (result) => {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
};
const emptyStore = { objectStore: () => ({ getAllKeys: () => succeed([]) }) };
Object.defineProperty(globalThis, "indexedDB", {
  value: { open: () => succeed({ transaction: () => emptyStore, close() {} }) },
});

export const version = "pycalc";

export async function loadPyodide(options) {
  const wasm = download(downloads.wasm);
  const stdlib = download(downloads.stdlib);
  const pycalc = download(downloads.pycalc);
  const files = [wasm, stdlib, pycalc];
  const loader = import(address(`${folder}pyodide.mjs`));
  const engine = import(address(`${folder}pyodide.asm.mjs`));
  Promise.all([loader, engine, ...files.map((file) => file.bytes)])
    .then(() => tell({ loaded: 1 }))
    .then(() => Promise.all(files.map((file) => file.kept)))
    .then(
      () => tell({ stored: true }),
      () => tell({ problem: "a file could not be fetched" }),
    );
  globalThis.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : stdlib).response;
  const pyodide = await (await loader).loadPyodide({
    ...options,
    indexURL: address(folder),
    lockFileContents: lock,
    createPyodideModule: async (module) => (await engine).default(module),
  });
  pyodide.FS.writeFile("/pycalc.zip", new Uint8Array(await (await pycalc.response).arrayBuffer()));
  globalThis.pyodide = pyodide; // for the worker's console, and for tests
  // A worker that is killed fires no event, but its lock is released.
  const life = `pycalc worker ${Math.random()}`;
  navigator.locks?.request(life, () => new Promise(() => tell({ life }))).catch(() => {});
  return pyodide;
}
