// One Python worker for the whole visit: starting it, watching it, and replacing it.
import { isAppleMobile, whatIsLacking } from "./device.js";
import { root, serviceWorkers, settings } from "./site.js";

const STALLED_MS = 20_000; // with no byte arriving
const STARTING_MS = 90_000; // from the last byte, on a slow phone
const STUCK_MS = 30_000; // on one slice of work
const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];
const PROGRAM = `
from js import complete, store
from pyscript import sync
from pycalc.browser.archives import handle, install
install()
sync.run, sync.store, sync.complete = handle, store, complete
`;

/** The worker died or was stuck, and a new one will start. */
class Replaced extends Error {}

async function loadPyScript() {
  // PyScript reads these once, as it loads: one for Pyodide, and one for MicroPython.
  const textContent = JSON.stringify({ plugins: PLUGINS.map((name) => `!${name}`) });
  for (const tag of ["py-config", "mpy-config"]) {
    document.body.append(Object.assign(document.createElement(tag), { hidden: true, textContent }));
  }
  return import(new URL(`${settings.runtime.folder}core.js`, root));
}

async function ask(worker, message) {
  const run = async () => JSON.parse(await worker.sync.run(JSON.stringify(message)));
  const reply = await run();
  return reply.type === "incomplete" ? worker.sync.complete().then(run) : reply;
}

class Python extends EventTarget {
  /**
   * `state` is "idle", "loading" (with the share `loaded`), "ready", or "failed" or "unsupported"
   * (with the `problem`). Each change fires "change".
   */
  status = { state: "idle" };
  #pyscript;
  #worker;
  #script;
  #timer;
  #attempts = 0;
  #everSpawned = false;
  #waiting = new Set();

  get state() {
    return this.status.state;
  }

  #set(state, more) {
    this.status = { state, ...more };
    this.dispatchEvent(new Event("change"));
  }

  #expect(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail("the download has stalled"), milliseconds);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#script?.remove();
    this.#worker = undefined;
    for (const reject of this.#waiting) reject(new Replaced());
  }

  #fail(problem) {
    this.#stop();
    this.#set("failed", { problem });
  }

  async start() {
    if (this.state === "loading" || this.state === "ready") return;
    const lacking = whatIsLacking();
    if (lacking) return this.#set("unsupported", { problem: lacking });
    const interpreter = new URL("interpreter.mjs", import.meta.url);
    const options = interpreter.searchParams;
    if (isAppleMobile()) options.set("wasm-gc", "off");
    // The archives that this page will need can come while Python starts.
    const needs = [...document.querySelectorAll("[data-archive]")];
    for (const name of new Set(needs.map(({ dataset }) => dataset.archive)))
      options.append("archive", name);
    // After a failure, the browser's own cache may hold the damaged file.
    if (this.state === "failed") options.set("source", "fresh");
    else if (settings.offline && serviceWorkers()?.controller) options.set("source", "stored");
    const attempt = ++this.#attempts;
    this.#set("loading", { loaded: 0 });
    this.#expect(STALLED_MS);
    try {
      this.#pyscript ??= loadPyScript().then(({ hooks }) => {
        // With no cross-origin isolation PyScript fires no event, so this hook is the only way in.
        hooks.main.onWorker.add((_, worker) => this.#adopt(worker));
      });
      await this.#pyscript;
    } catch {
      return this.#fail("a file could not be fetched");
    }
    if (attempt !== this.#attempts || this.state !== "loading") return;
    this.#script = Object.assign(document.createElement("script"), { type: "py", text: PROGRAM });
    this.#script.setAttribute("worker", "");
    this.#script.setAttribute("config", JSON.stringify({ interpreter, sync_main_only: true }));
    document.body.append(this.#script);
  }

  #adopt(worker) {
    if (this.state !== "loading" || this.#worker) return worker.terminate();
    this.#worker = worker;
    this.#everSpawned = true;
    const broken = (problem) => {
      if (worker !== this.#worker) return;
      if (this.state === "ready") this.#replace();
      else this.#fail(problem);
    };
    worker.addEventListener("error", () => broken("it could not start"));
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker || !data?.pycalc) return;
      const { loaded, problem, life } = data.pycalc;
      if (problem) broken(problem);
      else if (life) navigator.locks.request(life, () => broken("it stopped"));
      else if (this.state === "loading") {
        this.#expect(loaded < 1 ? STALLED_MS : STARTING_MS);
        this.#set("loading", { loaded });
      }
    });
    worker.ready.then(
      () => {
        if (worker !== this.#worker) return;
        clearTimeout(this.#timer);
        this.#set("ready");
      },
      () => broken("it could not start"),
    );
  }

  #replace() {
    this.#stop();
    this.status = { state: "idle" };
    this.start();
  }

  /** Stop whatever is running, and start afresh. */
  interrupt() {
    if (this.state === "ready") this.#replace();
  }

  /** Try again after a failure. */
  async retry() {
    if (this.state !== "failed") return;
    const served = await fetch(new URL("pycalc-build.txt", root), {
      cache: "no-store",
      signal: AbortSignal.timeout(5000),
    }).then(
      (response) => response.ok && response.text(),
      () => false,
    );
    // A page cannot import a failed module again, nor fetch the files of a build that has gone.
    // The address holds what was typed. With the server away, reloading would lose the page.
    if (served && (served !== settings.build || !this.#everSpawned)) location.reload();
    else this.start();
  }

  /** Every file can now be had from the store, so a start that failed for lack of one may work. */
  resume() {
    if (this.state === "failed" && this.#everSpawned) this.start();
  }

  /** Have the worker store what it downloaded. Resolves when it has, or when it has gone. */
  store() {
    return new Promise((resolve) => {
      this.addEventListener("change", resolve, { once: true });
      this.#worker.sync.store().then(resolve, resolve);
    });
  }

  /** Send a message to `worker.py`. A `patience` above 1 allows a slow device more time. */
  async call(message, patience = 1) {
    const worker = this.#worker;
    if (this.state !== "ready") throw new Replaced();
    let timer;
    let abandon;
    try {
      return await new Promise((resolve, reject) => {
        abandon = reject;
        this.#waiting.add(reject);
        timer = setTimeout(reject, STUCK_MS * patience);
        ask(worker, message).then(resolve, reject);
      });
    } catch {
      if (worker === this.#worker) this.#replace();
      throw new Replaced();
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(abandon);
    }
  }
}

export const python = new Python();
