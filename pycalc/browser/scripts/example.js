// <pycalc-example>: some Python that the reader can edit, and run in the page's own interpreter.
// Its code comes from the page, the keyboard or this device's storage, and never from the address.
import { INPUTS_FORMAT, InputStore } from "./input-store.js";
import { requests } from "./messages.js";
import { python } from "./python.js";
import { Records } from "./records.js";
import { inputsKey } from "./site.js";
import { showSavedNotice } from "./view.js";
import { until } from "./waiting.js";

export class Example extends HTMLElement {
  #box;
  #inputStore;
  #running = false;

  connectedCallback() {
    if (this.#box) return;
    this.#box = this.querySelector("textarea");
    const original = { code: this.#box.defaultValue };
    const key = inputsKey(`example-${this.dataset.key}`);
    this.#inputStore = new InputStore(
      new Records(() => localStorage, key, INPUTS_FORMAT),
      original,
    );
    const opening = this.#inputStore.open(null);
    if (this.#box.value !== original.code)
      this.#edited(); // It was typed before this script ran.
    else if (opening.code !== original.code) this.#show(opening);

    this.#box.addEventListener("input", () => this.#edited());
    this.#box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#run();
    });
    this.addEventListener("click", ({ target }) => {
      const { action } = target.dataset;
      if (action === "run") this.#run();
      if (action === "undo") this.#show(this.#inputStore.undo());
      if (action !== "example") return;
      this.#inputStore.replaced(original, "The example is back.", { edited: false });
      this.#show(original);
    });
  }

  #edited() {
    this.#inputStore.edited({ code: this.#box.value });
    this.#show({ code: this.#box.value });
  }

  #show({ code = "" }) {
    if (this.#box.value !== code) this.#box.value = code;
    this.#box.rows = code.split("\n").length;
    showSavedNotice(this.querySelector(".pc-kept"), this.#inputStore.notice);
    if (!this.#running) this.#print("Press Run to see what this prints.");
  }

  #print(text) {
    this.querySelector("output").textContent = text;
  }

  async #output() {
    python.start();
    this.#print("Waiting for Python…");
    await until(() => python.state !== "loading");
    if (python.status.problem) return `Python did not load: ${python.status.problem}.`;
    this.#print("Running…");
    try {
      const { output, details } = await python.call(requests.run({ code: this.#box.value }));
      return details ?? (output || "It ran, and printed nothing.");
    } catch {
      return "It was stopped. An example may run for 30 seconds.";
    }
  }

  async #run() {
    if (this.#running) return python.interrupt();
    const button = this.querySelector("[data-action=run]");
    [this.#running, button.textContent] = [true, "Stop"];
    this.#print(await this.#output());
    [this.#running, button.textContent] = [false, "Run"];
  }
}
