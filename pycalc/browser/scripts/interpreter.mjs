// Runs in the worker, where PyScript takes it for Pyodide's loader. Neither of those reports a
// download that fails, so this does the fetching, checks each file, and tells the page.
import { root, settings } from "./site.js";

const WASM = "application/wasm";
const { folder, lock, downloads } = settings.runtime;
const asked = new URL(import.meta.url).searchParams;
const source = asked.get("source");
const cache = source === "fresh" ? "reload" : "default";
const address = (path) => new URL(path, root).href;
const tell = (pycalc) => postMessage({ pycalc });
const total = downloads.wasm.size + downloads.stdlib.size;
const realFetch = fetch;
const unstored = [];
let received = 0;
let toldAt = -Infinity;

async function drain(stream, file) {
  const bytes = new Uint8Array(file.size);
  const reader = stream.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    received += part.value.length;
    if (
      (file === downloads.wasm || file === downloads.stdlib) &&
      performance.now() - toldAt > 100
    ) {
      toldAt = performance.now();
      tell({ loaded: (0.99 * received) / total });
    }
  }
  if (length < file.size) throw new Error("cut short");
  return bytes;
}

async function check(bytes, file) {
  if (!crypto.subtle) return; // Plain http has no digest, and no store either.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== file.hash) tell({ problem: "a file arrived damaged" });
  else if (settings.offline) unstored.push({ bytes, file });
}

/** Hand the checked files to the service worker's store, so that they are not fetched twice. */
async function store() {
  try {
    const shelf = await caches.open(`pycalc ${root}`);
    for (const { bytes, file } of unstored.splice(0)) {
      const key = `${root}?file=${file.hash}`;
      const headers = { "Content-Type": file.path.endsWith(".wasm") ? WASM : "" };
      if (!(await shelf.match(key))) await shelf.put(key, new Response(bytes, { headers }));
    }
  } catch {
    // Storage is refused or full. The service worker meets the same, and says so.
  }
}

function download(file) {
  const response = realFetch(address(file.path), { cache }).then((reply) => {
    if (!reply.ok) throw new Error(reply.status);
    return reply;
  });
  if (source === "stored") return { response, arrived: response }; // It was checked on its way in.
  const arrived = response.then((reply) => drain(reply.clone().body, file));
  return { response, arrived, checked: arrived.then((bytes) => check(bytes, file)) };
}

const unpack = (response) =>
  new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

/** The main archive of our own code, or one game's. */
async function fetchArchive(name) {
  const { response, checked } = download(downloads[name]);
  await checked;
  return { name, bytes: new Uint8Array(await unpack(await response).arrayBuffer()) };
}

/** A browser keeps compiled code only for the very response that it fetched, typed as wasm. */
const compile = (response) =>
  response.headers.get("Content-Type") === WASM
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then(WebAssembly.compile);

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

/**
 * Python calls C functions through a small module that uses wasm-gc, which hangs or crashes iOS 18
 * (pyodide/pyodide#5428). If that module will not compile, Python goes through JavaScript instead.
 */
function refuseWasmGc() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const isTrampoline = new TextDecoder().decode(bytes).includes("trampoline_call");
      if (isTrampoline) throw new WebAssembly.CompileError("wasm-gc is off on this device");
      return new Module(bytes);
    },
  });
}

export const version = "pycalc";

export async function loadPyodide(options) {
  if (asked.get("wasm-gc") === "off") refuseWasmGc();
  const wasm = download(downloads.wasm);
  const stdlib = download(downloads.stdlib);
  const loader = import(address(`${folder}pyodide.mjs`));
  const engine = import(address(`${folder}pyodide.asm.mjs`));
  const arrived = Promise.all([loader, engine, wasm.arrived, stdlib.arrived]);
  // Our own code is needed last, so it comes while Python is starting.
  const pycalc = arrived.then(async () => {
    tell({ loaded: 1 });
    const archives = Promise.all(["pycalc", ...asked.getAll("archive")].map(fetchArchive));
    await Promise.all([wasm.checked, stdlib.checked, archives]);
    return archives;
  });
  pycalc.catch(() => tell({ problem: "a file could not be fetched" }));

  // Compiling and unpacking start now, and Pyodide is handed the results when it asks.
  const [compiled, library] = [wasm.response.then(compile), stdlib.response.then(unpack)];
  globalThis.fetch = (url) => (String(url).endsWith(".wasm") ? wasm.response : library);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const [module] = await Promise.all([compiled, arrived]);
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // If the file is whole and still will not compile, it uses something that this browser lacks.
  Promise.all([arrived, wasm.checked]).then(() =>
    compiled.catch(({ name }) => {
      tell({ problem: name === "CompileError" ? "this browser is too old" : "it could not start" });
    }),
  );

  const pyodide = await (await loader).loadPyodide({
    ...options,
    indexURL: address(folder),
    lockFileContents: lock,
    createPyodideModule: async (module) => (await engine).default(module),
  });
  const absent = new Set(
    Object.keys(downloads).filter((name) => !["wasm", "stdlib"].includes(name)),
  );
  const add = (archives) => {
    for (const { name, bytes } of archives) {
      if (absent.delete(name)) pyodide.FS.writeFile(`/${name}.zip`, bytes);
    }
  };
  add(await pycalc);
  globalThis.addArchive = async (name) => add([await fetchArchive(name)]);
  pyodide.pyimport("sys").path.insert(0, "/pycalc.zip");
  globalThis.store = store;
  globalThis.pyodide = pyodide; // for the worker's console, and for tests
  // A worker that is killed fires no event, but its lock is released.
  const life = `pycalc worker ${Math.random()}`;
  navigator.locks?.request(life, () => new Promise(() => tell({ life }))).catch(() => {});
  return pyodide;
}
