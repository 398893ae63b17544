// The tabs below an answer.
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** `opened` is called once another panel is on show. */
export function watchTabs(element, opened) {
  const tabs = [...element.querySelectorAll("[role=tab]")];
  const open = (chosen) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      const panel = document.getElementById(tab.getAttribute("aria-controls"));
      panel.classList.toggle("pc-open", tab === chosen);
    }
    opened();
  };
  tabs.forEach((tab) => {
    tab.addEventListener("click", () => open(tab));
    tab.addEventListener("keydown", ({ key }) => {
      const shown = tabs.filter(({ hidden }) => !hidden);
      const next = key in STEPS && shown.at((shown.indexOf(tab) + STEPS[key]) % shown.length);
      if (!next) return;
      next.focus();
      open(next);
    });
  });
}
