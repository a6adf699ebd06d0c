/** A study's places and numbers, in words. */

import { numberText, percent, turnText } from "../coach/words.js";
import { t } from "../core/i18n.js";
import { nameOf, resultText, tileText } from "../game/words.js";
import { promptOf } from "../table/dock.js";

const ROUNDING_ERROR = 1e-9;

/** @param {import("../table/table.js").Table} table @param {Mover} mover */
export function promptAt(table, mover) {
  const { is_over, phase, page } = table.view;
  if (is_over) return { title: resultText(page), hint: t("study.over") };
  if (table.choice) return promptOf(table, mover);
  const name = nameOf(page.seats, page.turn_player);
  return { title: t(`study.chance.${phase}`, { name }), hint: t("study.chance_hint") };
}

/** 0% and 100% are kept for what is certain. @param {Outlook} outlook */
export function winText({ win, exact }) {
  const isCertain = exact && Math.min(win, 1 - win) < ROUNDING_ERROR;
  return `${isCertain ? percent(win) : Math.min(Math.max(percent(win), 1), 99)}%`;
}

/** @param {Outlook} outlook */
export const leadText = ({ lead }) =>
  numberText(lead, {
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** @param {Outlook} outlook */
export const outlookText = (outlook) =>
  t(outlook.exact ? "study.outlook_exact" : "study.outlook", {
    win: winText(outlook),
    lead: leadText(outlook),
  });

/** The draw that ends a turn is left to the next row, which shows its tile. @param {StudyStep[]} steps @param {Seat[]} seats */
export function rowText(steps, seats) {
  const made = steps.filter(({ kind }) => kind !== "draw");
  if (made.length) return turnText(made, seats);
  return t("study.draws", { tile: tileText(steps[steps.length - 1].tile ?? "") });
}

/** It tells a turn again when the ranking has changed. @param {RankedTurn} turn */
export const turnKey = ({ steps }) => steps.map(({ move }) => move).join("; ");
