// What Material leaves undone, or does too soon.
import { isAnswering, until } from "./waiting.js";

/** Material sends its worker the search index at once. Hold that until an answer, or a search. */
export function postponeSearch() {
  const post = Worker.prototype.postMessage;
  const due = () => !isAnswering() || document.querySelector("#__search:checked");
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!message?.data?.docs) return post.call(this, message, ...rest);
    Worker.prototype.postMessage = post;
    until(due).then(() => this.postMessage(message));
  };
}

/**
 * On a phone, Material locks the page while search is open, and scrolls back to where it was when
 * that closes. So go to the chosen result again, once the lock is off and its page has come.
 */
export function landOnSearchResults() {
  const land = async ({ target }) => {
    const link = target.closest?.(".md-search-result__link");
    if (!link) return;
    const { pathname, hash } = new URL(link.href);
    const article = document.querySelector(".md-content article"); // Each result is an article too.
    const isSamePage = pathname === location.pathname;
    const giveUp = Date.now() + 10_000;
    const arrived = () =>
      !document.body.hasAttribute("data-md-scrolllock") && (isSamePage || !article.isConnected);
    await until(() => arrived() || Date.now() > giveUp);
    if (!arrived() || pathname !== location.pathname) return;
    const heading = document.getElementById(decodeURIComponent(hash.slice(1)));
    if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
  };
  addEventListener("click", land, true);
}

let sidebars = [];

/** Material keeps each old page's sidebars in memory. Detaching them frees the rest of the page. */
export function freeLastPage() {
  for (const part of sidebars) if (!part.isConnected) part.remove();
  sidebars = [...document.querySelectorAll(".md-sidebar, .md-sidebar *")];
}

/** Fill gaps in the markup that a screen reader or a keyboard would meet. */
export function mendTheme() {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}
