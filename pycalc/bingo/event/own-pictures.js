// Shows the reader's own images wherever their words are: on cards, on the board and in the hall.

let sheet;
let shown = {};

// The image is white where its word goes. The padding leaves a frame, whose colour shows a mark.
const LOOK = `
  --pc-has-image: 1;
  --fit: 0.13 !important;
  padding: 4px !important;
  align-content: end !important;
  justify-content: center !important;
  vertical-align: bottom !important;
  background-image: var(--pc-image) !important;
  background-position: center !important;
  background-size: contain !important;
  background-repeat: no-repeat !important;
  background-origin: content-box !important;
  color: #000 !important;
  text-shadow: 0 0 2px #fff, 0 0 2px #fff, 0 0 3px #fff, 0 0 4px #fff;
  print-color-adjust: exact;
  -webkit-print-color-adjust: exact;
`;

/** `pictures` has an image's data address for each word. One style sheet serves any number of cards. */
export function showOwnPictures(pictures) {
  const entries = Object.entries(pictures);
  const isSame =
    entries.length === Object.keys(shown).length &&
    entries.every(([word, image]) => shown[word] === image);
  if (isSame) return;
  shown = pictures;
  if (!sheet) {
    sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
  const rule = ([word, image]) =>
    `[data-word="${CSS.escape(word)}" i] { --pc-image: url("${image}"); ${LOOK} }`;
  sheet.replaceSync(entries.map(rule).join("\n"));
}
