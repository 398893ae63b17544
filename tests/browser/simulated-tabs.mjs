// A browser's storage, locks and channel for several tabs, as far as pycalc uses them. As in a real
// browser, each tab has its own copy of the storage, which hears of another's writes a little late.
const LAG_MS = 3;

class Locks {
  #held = [];
  #turn = Promise.resolve();

  async #hold(name, work) {
    const lock = { name };
    this.#held.push(lock);
    try {
      return await work();
    } finally {
      this.#held.splice(this.#held.indexOf(lock), 1);
    }
  }

  request(name, ...rest) {
    if (rest.length > 1) return this.#hold(name, rest[1]); // A shared lock waits for nobody.
    const done = this.#turn.then(() => this.#hold(name, rest[0]));
    this.#turn = done.catch(() => {});
    return done;
  }

  query = async () => ({ held: [...this.#held] });
}

export class SimulatedBrowser {
  locks = new Locks();
  disk = {};
  #tabs = [];
  #deliveries = [];

  #deliver(work, delay) {
    this.#deliveries.push(new Promise((resolve) => setTimeout(resolve, delay)).then(work));
  }

  /** Wait until every tab has heard of every change, and has acted on it. */
  async settle() {
    while (this.#deliveries.length) await this.#deliveries.shift();
  }

  openTab() {
    const tab = { storage: { ...this.disk } };
    const others = () => this.#tabs.filter((other) => other !== tab);
    const write = (change) => {
      [this.disk, tab.storage].forEach(change);
      for (const { storage } of others()) this.#deliver(() => change(storage), LAG_MS);
    };
    Object.setPrototypeOf(tab.storage, {
      getItem: (key) => (Object.hasOwn(tab.storage, key) ? tab.storage[key] : null),
      setItem: (key, text) => write((items) => Object.assign(items, { [key]: text })),
      removeItem: (key) => write((items) => delete items[key]),
    });
    tab.channel = {
      postMessage: (data) => {
        for (const { channel } of others()) this.#deliver(() => channel.onmessage?.({ data }));
      },
    };
    tab.close = () => {
      this.#tabs = others();
    };
    this.#tabs.push(tab);
    return tab;
  }
}
