// Draws a card's squares, fits their words, and moves between them with the arrow keys.
const SMALLEST_TYPE = 11; // pixels
const TYPE_FOR_WIDTH = { picture: 0.68, word: 0.27 }; // The largest type, as a share of a square.
const PICTURE =
  /^(?:[#*\d]\ufe0f?\u20e3|(?![#*\d])[\p{Extended_Pictographic}\p{Emoji_Component}])+$/u;

/** An element with these attributes and children. A child that is a string stays text. */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function square(card, place) {
  const text = card.squares[place];
  if (!text) return element("span", { "data-cell": place, class: "blank" });
  if (place === card.freePlace) return element("span", { "data-cell": place, class: "free" }, text);
  const attributes = { "data-cell": place, type: "button", "aria-pressed": false };
  if (!card.hasWords) return element("button", attributes, text);
  const kind = PICTURE.test(text) ? "picture" : "word";
  return element("button", { ...attributes, class: kind }, element("span", { dir: "auto" }, text));
}

export function drawGrid(grid, card) {
  const row = (cells) => element("div", { role: "row" }, ...cells);
  const letters = [...card.letters].map((text) => element("div", { role: "columnheader" }, text));
  const cells = card.squares.map((_, place) =>
    element("div", { role: "cell" }, square(card, place)),
  );
  grid.replaceChildren(...(letters.length ? [row(letters)] : []));
  while (cells.length) grid.append(row(cells.splice(0, card.columns)));
  grid.dataset.noun = card.noun;
  grid.style.setProperty("--columns", card.columns);
  grid.style.setProperty("--rows", grid.children.length);
  fitWords(grid);
}

/**
 * Give each word the largest type in which it fits its square without being broken. A word that is
 * too long even in the smallest type is broken over lines, and its row grows if it has to.
 */
export function fitWords(grid) {
  for (const button of grid.querySelectorAll(".word, .picture")) {
    const [text, side] = [button.firstChild, button.clientWidth];
    const fits = () => text.scrollWidth <= text.clientWidth && text.offsetHeight <= side - 4;
    text.className = "";
    let size = Math.max(Math.floor(side * TYPE_FOR_WIDTH[button.className]), SMALLEST_TYPE);
    text.style.fontSize = `${size}px`;
    while (size > SMALLEST_TYPE && !fits()) text.style.fontSize = `${--size}px`;
    if (!fits()) text.className = "broken";
  }
}

export function showMarks(grid, marks) {
  for (const button of grid.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", marks.includes(Number(button.dataset.cell)));
  }
}

/** Move the focus to the next square in an arrow key's direction, past any that cannot be marked. */
export function followArrow(grid, event, columns) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const squares = grid.querySelectorAll("[data-cell]");
  let place = Number(event.target.dataset.cell) + step;
  while (squares[place] && !squares[place].matches("button")) place += step;
  squares[place]?.focus();
}
