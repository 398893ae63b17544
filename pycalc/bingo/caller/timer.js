// The caller's timer, which waits while a claim is being typed.

export class Timer {
  #menu;
  #note;
  #claimBoxes;
  #onTick;
  #interval;

  constructor(caller, onTick, signal) {
    this.#menu = caller.querySelector("[data-timer]");
    this.#note = caller.querySelector("[data-paused]");
    this.#claimBoxes = [...caller.querySelectorAll("[data-box=card], [data-box=shop]")];
    this.#onTick = onTick;
    for (const box of this.#claimBoxes) {
      for (const type of ["focus", "blur", "input"]) {
        box.addEventListener(type, () => this.restart(), { signal });
      }
    }
    signal.addEventListener("abort", () => this.stop());
    this.stop(); // Firefox would put the menu back as it was before a reload.
  }

  get isRunning() {
    return this.#interval !== undefined;
  }

  /** Begin a whole wait for the next call, unless no timer is chosen or a claim is being typed. */
  restart() {
    const seconds = Number(this.#menu.value);
    const isPaused = this.#claimBoxes.some((box) => box.value || box === document.activeElement);
    clearInterval(this.#interval);
    this.#interval = seconds && !isPaused ? setInterval(this.#onTick, seconds * 1000) : undefined;
    this.#note.hidden = !(seconds && isPaused);
  }

  stop() {
    this.#menu.value = "";
    this.restart();
  }
}
