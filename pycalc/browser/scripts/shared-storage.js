// Lets several tabs change the same stored work without losing a change. There is no DOM here.
//
// A Web Lock makes the tabs take turns, but that is not enough. Each tab reads its own copy of
// localStorage, which the browser brings up to date a moment after another tab writes. So we number
// the changes. A writer stores its number last, and for a short while holds a lock that is named
// after it. The next writer looks at the names of the locks, and waits until it can read that number.

const LONGEST_LAG_MS = 2_000;
const POLL_MS = 2;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Fires "change" once another tab's change can be read here. */
export class SharedStorage extends EventTarget {
  #open;
  #key;
  #locks;
  #channel;

  /** `open` gives the storage, and may throw. A page served over plain http has no `locks`. */
  constructor(open, key, { locks = navigator.locks, channel = new BroadcastChannel(key) } = {}) {
    super();
    [this.#open, this.#key, this.#locks, this.#channel] = [open, key, locks, channel];
    channel.onmessage = async ({ data: revision }) => {
      await this.#catchUp(revision);
      this.dispatchEvent(new Event("change"));
    };
  }

  /** Run `work`, which reads and writes the storage, while no other tab does. Gives its result. */
  change(work) {
    const turn = async () => {
      await this.#catchUp(await this.#latestRevision());
      const result = await work();
      await this.#announce();
      return result;
    };
    // A browser that blocks site data refuses the lock. It stores nothing, so nothing can clash.
    let started = false;
    const locked = this.#locks?.request(this.#key, () => {
      started = true;
      return turn();
    });
    return locked?.catch((error) => (started ? Promise.reject(error) : work())) ?? turn();
  }

  #readRevision() {
    try {
      return Number(this.#open().getItem(this.#key)) || 0;
    } catch {
      return Infinity; // Storage is blocked, so there is nothing to wait for.
    }
  }

  async #latestRevision() {
    const { held = [] } = (await this.#locks?.query()) ?? {};
    const marks = held.filter(({ name }) => name.startsWith(`${this.#key}#`));
    return Math.max(0, ...marks.map(({ name }) => Number(name.split("#").at(-1))));
  }

  async #catchUp(revision) {
    const giveUp = Date.now() + LONGEST_LAG_MS; // The reader may have cleared the storage.
    while (this.#readRevision() < revision && Date.now() < giveUp) await pause(POLL_MS);
  }

  async #announce() {
    const revision = this.#readRevision() + 1;
    try {
      this.#open().setItem(this.#key, String(revision));
    } catch {
      return this.#channel.postMessage(0); // Storage is full or blocked.
    }
    this.#channel.postMessage(revision);
    if (!this.#locks) return;
    await new Promise((held) => {
      this.#locks.request(`${this.#key}#${revision}`, { mode: "shared" }, () => {
        held();
        return pause(LONGEST_LAG_MS);
      });
    });
  }
}
