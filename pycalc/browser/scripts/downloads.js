// Fetches the files of the Python runtime, and checks each one against the build's record of it.
// It uses no DOM, so its tests run under Node.

export const WASM_TYPE = "application/wasm";
const PROGRESS_EVERY_MS = 100;

/** The message of this error finishes the page's sentence about why Python did not load. */
export class LoadError extends Error {}

/** Throw the error for a file that did not arrive, whatever the `cause`. */
export function failToFetch(cause) {
  throw new LoadError("a file could not be fetched", { cause });
}

async function readBody(response, size, onBytes) {
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    onBytes?.(part.value.length);
  }
  if (length < size) throw new Error(`Only ${length} of ${size} bytes arrived`);
  return bytes;
}

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const gunzip = (response) =>
  new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

/**
 * A browser caches compiled code only if it is given the original response to compile. It refuses
 * a response that the host has not typed as wasm, so then we compile the bytes instead.
 */
const compile = (response) =>
  response.headers.get("Content-Type") === WASM_TYPE
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then(WebAssembly.compile);

export class Downloader {
  #root;
  #files;
  #source;
  #onChecked;

  /**
   * `files` gives each file's `path` from `root`, its `size` and its `hash`, by name.
   * `source` is "fresh" to bypass the browser's cache, or "stored" if the service worker has the
   * files. `onChecked` is called with each file that has the right hash, and with its bytes.
   */
  constructor({ root, files, source, onChecked }) {
    this.#root = root;
    this.#files = files;
    this.#source = source;
    this.#onChecked = onChecked;
  }

  async #fetch(file) {
    const cache = this.#source === "fresh" ? "reload" : "default";
    const response = await fetch(new URL(file.path, this.#root), { cache });
    if (!response.ok) throw new Error(`${file.path} has status ${response.status}`);
    return response;
  }

  async #check(file, bytes) {
    if (!crypto.subtle) return; // A page on plain http cannot compute a hash.
    if ((await sha256(bytes)) !== file.hash) throw new LoadError("a file arrived damaged");
    this.#onChecked(file, bytes);
  }

  /** Gives a promise for each stage of a download, so that work can begin before the last stage. */
  #download(file, onBytes) {
    const response = this.#fetch(file).catch(failToFetch);
    // The service worker checked each file when it stored it.
    if (this.#source === "stored") return { response, arrived: response, checked: response };
    const arrived = response.then((original) =>
      readBody(original.clone(), file.size, onBytes).catch(failToFetch),
    );
    return { response, arrived, checked: arrived.then((bytes) => this.#check(file, bytes)) };
  }

  /** The bytes of a zip file of our own code: the main archive, or one game's. */
  async fetchArchive(name) {
    const { response, checked } = this.#download(this.#files[name]);
    await checked;
    const unpacked = gunzip(await response);
    return new Uint8Array(await unpacked.arrayBuffer().catch(failToFetch));
  }

  /**
   * Fetch Python itself, compiling and unpacking it as it arrives. `onProgress` is called with the
   * share that has arrived, which stays below 1.
   *
   * Gives four promises: the compiled `module`, a response with the `stdlib` zip file, `arrived`
   * for the last byte of both, and `checked`, which settles when both hashes are known.
   */
  fetchPython(onProgress) {
    const total = this.#files.wasm.size + this.#files.stdlib.size;
    let received = 0;
    let reportedAt = -Infinity;
    const onBytes = (count) => {
      received += count;
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      onProgress((0.99 * received) / total);
    };
    const wasm = this.#download(this.#files.wasm, onBytes);
    const stdlib = this.#download(this.#files.stdlib, onBytes);
    const explainCompileFailure = async (cause) => {
      // A file that is whole and still does not compile uses a feature that this browser lacks.
      await wasm.checked;
      const isTooOld = cause.name === "CompileError";
      throw new LoadError(isTooOld ? "this browser is too old" : "it could not start", { cause });
    };
    return {
      module: wasm.response.then(compile).catch(explainCompileFailure),
      stdlib: stdlib.response.then(gunzip),
      arrived: Promise.all([wasm.arrived, stdlib.arrived]),
      checked: Promise.all([wasm.checked, stdlib.checked]),
    };
  }
}
