// <pycalc-winners>: lists the event's winners, takes their names, and prints the list.
import { printSheets } from "../../browser/scripts/actions.js";
import { morph } from "../../browser/scripts/morph.js";
import { python } from "../../browser/scripts/python.js";
import { pageEvent } from "../event/page-event.js";
import { lookUp, signatureOf, Turns, takeStep } from "./asking.js";
import { ignoreSecondPresses } from "./device.js";

const TOOL = "bingo-winners";

export class Winners extends HTMLElement {
  #turns = new Turns(this, "list of winners");
  #shown;
  #sheet;
  #leaving;

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    ignoreSecondPresses(this, "button", signal);
    this.addEventListener("click", ({ target }) => this.#press(target), { signal });
    this.addEventListener("input", ({ target }) => this.#name(target), { signal });
    python.start();
    pageEvent.open();
    pageEvent.addEventListener("change", () => this.#redraw(), { signal });
    this.#redraw();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  #redraw() {
    this.#turns.add(async () => {
      if (signatureOf(pageEvent.event) !== this.#shown) this.#show(await lookUp(TOOL, "step"));
    });
  }

  #change(action) {
    this.#turns.add(async () => this.#show(await takeStep(TOOL, action)));
  }

  #show(reply) {
    this.#turns.noteReply(reply);
    if (reply.type !== "acted") return;
    this.#shown = signatureOf(reply.event);
    this.#sheet = reply.result.sheet;
    const typing = document.hasFocus() && this.querySelector("input:focus");
    morph(this.querySelector("[data-part=list]"), reply.result.page, typing);
    this.querySelector("[data-prints]").hidden = false;
  }

  #name(box) {
    this.#change({ do: "name", value: box.dataset.winner, name: box.value });
  }

  #press(target) {
    const button = target.closest("button");
    if (!button) return;
    if ("prints" in button.dataset) this.#turns.add(() => printSheets(this.#sheet));
    else if (confirm(button.dataset.asks)) this.#change({ do: "unrecord", value: button.value });
  }
}
