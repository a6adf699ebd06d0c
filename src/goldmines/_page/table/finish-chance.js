/** A feature's chance of being finished, which the server works out when it is first shown. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { namesOf } from "../game/words.js";

/** @typedef {{ chance: number, builders: number[], is_blocked: boolean }} Chance */

const STEP = 5;

/** Null is for one that could not be had. @type {WeakMap<Feature, Chance | "asked" | null>} */
const known = new WeakMap();

/** Empty where there is none to tell. @param {Feature} feature @param {PageView} page */
export function finishChanceText(feature, { id, seats }) {
  if (!feature.ask_chance) return "";
  if (!known.has(feature)) ask(feature, id, feature.ask_chance);
  const found = known.get(feature);
  if (!found || found === "asked") return found ? t("coach.finish_asked") : "";
  if (found.is_blocked) return t("coach.finish_blocked");
  return t("coach.finish", { name: namesOf(seats, found.builders), chance: rough(found.chance) });
}

/** @param {Feature} feature @param {string} id @param {object} body */
async function ask(feature, id, body) {
  known.set(feature, "asked");
  known.set(feature, await backend.chanceOfFinishing(id, body).catch(() => null));
  redraw();
}

/** @param {number} chance */
function rough(chance) {
  const percent = STEP * Math.round((100 * chance) / STEP);
  if (percent === 0) return t("coach.under", { percent: STEP });
  return percent === 100 ? t("coach.over", { percent: 100 - STEP }) : t("coach.about", { percent });
}
