// The caller's board. Python writes its buttons, and this marks those that have been called.
import { morph } from "../../browser/scripts/morph.js";

export class Board {
  #caller;
  #html;

  constructor(caller) {
    this.#caller = caller;
  }

  get #buttons() {
    return this.#caller.querySelectorAll(".pc-board button");
  }

  /** `called` has the values of the buttons that have been called, with the latest last. */
  show(html, called) {
    if (html !== this.#html) morph(this.#caller.querySelector("[data-part=board]"), html);
    this.#html = html;
    const values = new Set(called);
    for (const button of this.#buttons) {
      const value = Number(button.value);
      const isCalled = String(values.has(value));
      if (button.getAttribute("aria-pressed") !== isCalled) {
        button.setAttribute("aria-pressed", isCalled);
      }
      if (value === called.at(-1)) button.setAttribute("aria-current", "true");
      else button.removeAttribute("aria-current");
    }
    this.filter();
  }

  /** Show only the words that hold what is typed in the box above a long board. */
  filter() {
    const box = this.#caller.querySelector("[data-box=find]");
    const wanted = box.hidden ? "" : box.value.trim().toLowerCase();
    for (const button of this.#buttons) {
      button.toggleAttribute("hidden", !button.textContent.toLowerCase().includes(wanted));
    }
  }
}
