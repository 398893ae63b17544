// The custom elements of the caller, the list of winners and the hall display.
import { Caller } from "./caller.js";
import { Hall } from "./hall.js";
import { Winners } from "./winners.js";

export function defineCallerElements() {
  customElements.define("pycalc-caller", Caller);
  customElements.define("pycalc-winners", Winners);
  customElements.define("pycalc-hall", Hall);
}
