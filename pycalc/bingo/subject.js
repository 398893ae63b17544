// Bingo's part of a page: the stored event, and the caller's pages.

import { defineCallerElements } from "./caller/elements.js";
import { defineEventPages } from "./event/pages.js";

defineEventPages();
defineCallerElements();
