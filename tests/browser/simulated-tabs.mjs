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

  /** Wait until every tab has heard of every change. */
  settle = () => new Promise((resolve) => setTimeout(resolve, 3 * LAG_MS));

  openTab() {
    const tab = { storage: { ...this.disk } };
    const others = () => this.#tabs.filter((other) => other !== tab);
    const write = (change) => {
      [this.disk, tab.storage].forEach(change);
      for (const { storage } of others()) setTimeout(change, LAG_MS, storage);
    };
    Object.setPrototypeOf(tab.storage, {
      getItem: (key) => (Object.hasOwn(tab.storage, key) ? tab.storage[key] : null),
      setItem: (key, text) => write((items) => Object.assign(items, { [key]: text })),
      removeItem: (key) => write((items) => delete items[key]),
    });
    tab.channel = {
      postMessage(data) {
        for (const { channel } of others()) setTimeout(() => channel.onmessage?.({ data }));
      },
    };
    tab.close = () => {
      this.#tabs = others();
    };
    this.#tabs.push(tab);
    return tab;
  }
}
