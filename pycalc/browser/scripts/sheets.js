// Puts sheets on the page, where the style sheet prints them in place of everything else.

let listening; // for the signs that the reader has finished with the sheets

export const hasSheets = () => Boolean(document.querySelector("body > .pc-sheets"));

function removeSheets() {
  listening?.abort();
  document.querySelector("body > .pc-sheets")?.remove();
}

/** A phone may lay out its pages again after `afterprint`, so they stay until the reader is back. */
export function placeSheets(html) {
  removeSheets();
  document.body.insertAdjacentHTML("beforeend", html);
  listening = new AbortController();
  const { signal } = listening;
  for (const type of ["pointerdown", "keydown", "popstate"]) {
    addEventListener(type, removeSheets, { signal });
  }
  const watchMouse = () => addEventListener("pointermove", removeSheets, { signal });
  addEventListener("afterprint", watchMouse, { signal });
}

/** Place sheets for a print that the browser has begun. On a desk, they serve that print alone. */
export function placeSheetsForBrowser(html) {
  placeSheets(html);
  if (matchMedia("(pointer: coarse)").matches) return;
  addEventListener("afterprint", removeSheets, { signal: listening.signal });
}
