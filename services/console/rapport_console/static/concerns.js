// The list of concerns fetches itself afresh when it has changed, but never under someone's hands.

import { refresh } from "./api.js";
import { watch } from "./desk.js";
import { $ } from "./dom.js";

const isWriting = () => [...document.querySelectorAll("main input")].some((note) => note.value || note === document.activeElement);
// A new one goes on top, and would put another person's button under a finger that is on its way.
const isPointing = () => matchMedia("(hover: hover)").matches && Boolean(document.querySelector("main button:hover"));
let fetched = null;

watch((state) => {
  const edition = state?.concerns?.edition;
  if (!edition || edition === (fetched ?? $("listing")?.dataset.edition) || isWriting() || isPointing()) return;
  fetched = edition;
  refresh();
});
