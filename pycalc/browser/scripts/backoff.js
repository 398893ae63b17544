// Trying something again, less and less often. There is no DOM here.
const FIRST_MS = 2_000;
const LONGEST_MS = 60_000;

export class Backoff {
  #attempt;
  #delay = FIRST_MS;
  #timer;

  constructor(attempt) {
    this.#attempt = attempt;
  }

  /** It failed. One failure may be reported several times, and is still tried again only once. */
  failed() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#attempt();
    }, this.#delay);
    this.#delay = Math.min(2 * this.#delay, LONGEST_MS);
  }

  succeeded() {
    clearTimeout(this.#timer);
    [this.#timer, this.#delay] = [undefined, FIRST_MS];
  }
}
