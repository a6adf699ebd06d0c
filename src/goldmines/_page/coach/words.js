/** The coach's findings, in words. */

import { capitalised, language, t } from "../core/i18n.js";
import { partsOf } from "../game/moves.js";
import { cellText, figureText, nameOf } from "../game/words.js";

/** "Traps your follower in a city: no tile left fits." @param {Reason} reason @param {number} mover @param {Seat[]} seats */
export function reasonText(reason, mover, seats) {
  const { kind, player, feature, figure, other, count, percents } = reason;
  const whose = player === mover ? "own" : "rival";
  const name = nameOf(seats, player);
  const sentence = t(`reason.${kind}.${whose}`, {
    name,
    ...(other !== null && { other: nameOf(seats, other) }),
    ...(count !== null && { count }),
    ...(percents && { was: percents[0], now: percents[1] }),
    ...(figure && { figure: t(`a_figure.${figure}`) }),
    ...(feature && {
      feature: t(`coach.${whose}.${feature}`, { name }),
      a_feature: t(`coach.a.${feature}`),
      where: t(`on.${feature}`),
    }),
  });
  return `${capitalised(sentence)}.`;
}

/**
 * "Tile at 2 east; a follower in a city".
 * @param {string[]} moves
 * @param {string[]} other A turn from which it must be told apart, by a rotation or a side.
 */
export function turnText(moves, other = []) {
  const steps = moves.map((move) => {
    const hasTwin = other.some((one) => one !== move && stepText(one) === stepText(move));
    return hasTwin ? exactStepText(move) : stepText(move);
  });
  return capitalised([...new Set(steps)].join("; "));
}

/** @param {string} move */
function stepText(move) {
  const { word, cell, spot } = partsOf(move);
  if (cell) return t(`coach.step.${word}`, { cell: cellText(cell) });
  return spot ? figureText(word, spot) : t(`coach.step.${word}`);
}

/** @param {string} move */
function exactStepText(move) {
  const [{ rotation, spot }, step] = [partsOf(move), stepText(move)];
  if (spot) return `${step} (${t(`side.${spot.split(" ")[1]}`)})`;
  return t("coach.step.turned", { step, degrees: rotation });
}

/** Whole points, which is as well as they are known. @param {string} key @param {number} points */
export const aboutPoints = (key, points, params = {}) =>
  t(key, { ...params, count: Math.round(Math.abs(points)) });

/** @param {number} chance */
export const percent = (chance) => Math.round(100 * chance);

/** @param {number} number @param {Intl.NumberFormatOptions} [style] */
export const numberText = (number, style) =>
  number.toLocaleString(language, { maximumFractionDigits: 0, ...style });

/** @param {ReviewedTurn} turn */
export function swingText({ player, verdict }) {
  if (!verdict) return "";
  const [was, now] = [percent(verdict.chances_before[player]), percent(verdict.chances[player])];
  return t(was === now ? "review.no_swing" : "review.swing", { was, now });
}
