// Two real auto-linkers. As a program, it prints the first link that each finds in its argument.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../.ci/", import.meta.url));
const [{ LinkifyIt }, linkifyjs] = [require("linkify-it"), require("linkifyjs")];

export const linksIn = (message) => [
  new LinkifyIt().match(message)[0].raw,
  linkifyjs.find(message, "url")[0].value,
];

if (process.argv[1].endsWith("linkers.mjs")) console.log(JSON.stringify(linksIn(process.argv[2])));
