// For work that must not compete with the first answer.
export const isAnswering = () =>
  document.querySelector("pycalc-calculator:is([data-state=example], [data-state=busy])");

export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 100));
}
