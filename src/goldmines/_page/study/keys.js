/** The keys of the analysis board. Left and right step through the study. The rest play as ever. */

import { playByKey, stepPick } from "../table/keys.js";
import { stepsFrom } from "./dock.js";

/** @param {import("./desk.js").Desk} desk @param {KeyboardEvent} event */
export function studyByKey(desk, event) {
  const [{ table, sight }, { key, shiftKey, repeat }] = [desk, event];
  const isOn = (/** @type {string} */ parts) =>
    /** @type {Element} */ (event.target).closest(parts);
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  // A field keeps its keys, and a list those that scroll it.
  if (!table || isOn("textarea, input") || (isVertical && isOn(".analysis, .variations"))) return;
  const step = stepsFrom(desk).find(([, shortcut]) => shortcut === key);
  const turn = sight?.analysis.turns.find(({ rank }) => rank && String(rank) === key);
  if (step && !shiftKey) desk.goTo(step[2]);
  else if (isVertical && !shiftKey) stepPick(table, key === "ArrowUp" ? "ArrowLeft" : "ArrowRight");
  else if (turn && !repeat) desk.play(...turn.steps.map(({ move }) => move));
  else if (key.toLowerCase() === "t" && desk.lastDraw) desk.goTo(desk.lastDraw);
  else if (key === "Enter" && !repeat && !table.choice && !isOn("button, a")) desk.leaveToChance();
  else return playByKey(table, desk, event);
  event.preventDefault();
}
