// Works two tabs for test_event_machine.py, which sends one command to a line and plays the part of
// the tabs' Python. Each command ends with a line that has both tabs' events and all that is stored.
import { createInterface } from "node:readline";
import { cardTexts, copyOf } from "../../pycalc/bingo/event/event.js";
import { VIEWS } from "../../pycalc/bingo/event/views.js";
import { SimulatedBrowser } from "../browser/simulated-tabs.mjs";
import { openTab } from "./event-tabs.mjs";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const send = (message) => console.log(JSON.stringify(message));
const receive = async () => JSON.parse((await lines.next()).value ?? "null");

let browser;
let tabs;

function step(tab, action) {
  return tab.update(async (event) => {
    const { id, runs, game, games } = event;
    const texts = VIEWS["bingo-caller"].texts(event);
    send({ step: { texts, runs, game, games, ...action }, id });
    return { ...event, ...(await receive()) };
  });
}

const COMMANDS = {
  start() {
    browser = new SimulatedBrowser();
    tabs = [openTab(browser), openTab(browser)];
  },
  edit({ tab, page, edited, agrees }) {
    tabs[tab].agrees = agrees;
    return tabs[tab].changeTexts(({ texts }) => VIEWS[page].changes(edited, texts));
  },
  handOut: ({ tab, texts, run }) => tabs[tab].handOut(cardTexts(texts), run),
  step: ({ tab, action }) => step(tabs[tab], action),
  undo: ({ tab }) => tabs[tab].undo(),
  copy({ tab }) {
    tabs[tab].show(copyOf(tabs[tab].event));
    return tabs[tab].update((event) => event);
  },
  // With no id, this is a visit from the menu.
  load({ tab, id }) {
    tabs[tab].close();
    tabs[tab] = openTab(browser);
    const { record } = id ? tabs[tab].store.read(id) : {};
    if (record) tabs[tab].show(record);
  },
};

for (let commands = await receive(); commands; commands = await receive()) {
  await Promise.all(commands.map(({ name, ...details }) => COMMANDS[name](details)));
  await browser.settle();
  const stored = Object.entries(browser.disk).filter(([key]) => key.startsWith("event:"));
  send({
    shown: tabs.map(({ event }) => event),
    stored: stored.map(([, text]) => JSON.parse(text)),
  });
}
process.exit();
