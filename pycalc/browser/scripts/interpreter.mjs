// Starts Python in the worker. PyScript imports this file in place of Pyodide's own loader.
// Neither PyScript nor Pyodide reports a failed download, so we fetch the files for them, and
// report progress and failures to the page.
import { Downloader, failToFetch, LoadError, WASM_TYPE } from "./downloads.js";
import { root, settings } from "./site.js";

const { folder, lock, downloads } = settings.runtime;
const pageOptions = new URL(import.meta.url).searchParams;
const runtimeUrl = (name) => new URL(folder + name, root).href;
const postToPage = (message) => postMessage({ pycalc: message });
const filesToStore = [];
const downloader = new Downloader({
  root,
  files: downloads,
  source: pageOptions.get("source"),
  onChecked(file, bytes) {
    if (settings.offline) filesToStore.push({ file, bytes });
  },
});

function reportFailure(error) {
  postToPage({ problem: error instanceof LoadError ? error.message : "it could not start" });
}

/** Put the checked files in the service worker's cache, so that it does not fetch them again. */
async function storeFiles() {
  try {
    const cache = await caches.open(`pycalc ${root}`);
    for (const { file, bytes } of filesToStore.splice(0)) {
      const key = `${root}?file=${file.hash}`;
      const headers = { "Content-Type": file.path.endsWith(".wasm") ? WASM_TYPE : "" };
      if (!(await cache.match(key))) await cache.put(key, new Response(bytes, { headers }));
    }
  } catch {
    // Storage is blocked or full. The service worker will find that too, and tell the page.
  }
}

/**
 * Replaces `indexedDB`. PyScript opens it for a cache of packages, even when `packages_cache` is
 * "never", and does not start Python if the browser refuses. We install no packages, so an empty
 * database is enough. See test_without_storage_calculators_work_and_the_page_says_so.
 */
function useEmptyIndexedDb() {
  const succeedWith = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const transaction = () => ({ objectStore: () => ({ getAllKeys: () => succeedWith([]) }) });
  Object.defineProperty(globalThis, "indexedDB", {
    value: { open: () => succeedWith({ transaction, close() {} }) },
  });
}

/**
 * Replaces `WebAssembly.Module`. Python calls C functions through a small module that uses wasm-gc,
 * which hangs or crashes iOS 18 (pyodide/pyodide#5428). No option turns that module off, but if it
 * fails to compile, Python uses JavaScript instead. See test_wasm_gc_is_off_on_iphones_and_ipads.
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

/**
 * Replaces `fetch` for two addresses. Pyodide always fetches its wasm file itself, so the file
 * would be downloaded twice. Its `stdLibURL` option needs an address, which we would not have until
 * the whole library had been unpacked. See test_a_first_visit_puts_first_things_first.
 */
function answerPyodidesFetches(stdlib) {
  const browserFetch = fetch;
  globalThis.fetch = async (url, options) => {
    // The wasm response is never read, because `useCompiledModule` supplies the module.
    if (String(url) === runtimeUrl("pyodide.asm.wasm")) return new Response();
    if (String(url) === runtimeUrl("python_stdlib.zip")) return stdlib;
    return browserFetch(url, options);
  };
}

/**
 * Replaces `WebAssembly.instantiateStreaming`. If Pyodide compiles its wasm file and that fails, it
 * only logs a warning and waits for ever. It has no option that takes a module compiled by us.
 * See test_a_browser_that_cannot_compile_python_is_told_that_it_is_too_old.
 */
function useCompiledModule(compiled, arrived) {
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const [module] = await Promise.all([compiled, arrived]);
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

/** A worker that is killed fires no event, so the page watches for this lock to be released. */
function holdLockWhileAlive() {
  const name = `pycalc worker ${Math.random()}`;
  const holdForEver = () => new Promise(() => postToPage({ life: name }));
  navigator.locks?.request(name, holdForEver).catch(() => {}); // Blocked storage refuses locks.
}

useEmptyIndexedDb();

export const version = "pycalc";

export async function loadPyodide(options) {
  const python = downloader.fetchPython((loaded) => postToPage({ loaded }));
  const loader = import(runtimeUrl("pyodide.mjs")).catch(failToFetch);
  const engine = import(runtimeUrl("pyodide.asm.mjs")).catch(failToFetch);
  const arrived = Promise.all([loader, engine, python.arrived]);
  // Our own code is needed last, so it is fetched while Python is starting.
  const firstNames = ["pycalc", ...pageOptions.getAll("archive")];
  const firstArchives = arrived.then(() => {
    postToPage({ loaded: 1 });
    return Promise.all(firstNames.map((name) => downloader.fetchArchive(name)));
  });
  const ready = Promise.all([firstArchives, python.checked, python.module, python.stdlib]);
  ready.catch(reportFailure);

  if (pageOptions.get("wasm-gc") === "off") refuseWasmGc();
  answerPyodidesFetches(python.stdlib);
  useCompiledModule(python.module, arrived);
  const pyodide = await (await loader).loadPyodide({
    ...options,
    indexURL: runtimeUrl(""),
    lockFileContents: lock,
    createPyodideModule: async (module) => (await engine).default(module),
  });

  const hasArchive = (name) => pyodide.FS.analyzePath(`/${name}.zip`).exists;
  const writeArchive = (name, bytes) => pyodide.FS.writeFile(`/${name}.zip`, bytes);
  const addArchive = async (name) => {
    if (!hasArchive(name)) writeArchive(name, await downloader.fetchArchive(name));
  };
  const [archives] = await ready;
  for (const [index, name] of firstNames.entries()) writeArchive(name, archives[index]);
  pyodide.pyimport("sys").path.insert(0, "/pycalc.zip");

  globalThis.addArchive = addArchive;
  globalThis.store = storeFiles;
  globalThis.pyodide = pyodide; // The tests use this, and so can the worker's console.
  holdLockWhileAlive();
  return pyodide;
}
