/** The coach's findings, in words. */

import { capitalised, hasText, language, t } from "../core/i18n.js";
import { cellText, figureText, moveText, nameOf } from "../game/words.js";

/** "Traps your follower in a city: no tile left fits." @param {Reason} reason @param {number} mover @param {Seat[]} seats */
export function reasonText(reason, mover, seats) {
  const { kind, player, feature, figure, other, count, percents, odds } = reason;
  const whose = player === mover ? "own" : "rival";
  const name = nameOf(seats, player);
  const does = t(`reason.${kind}.${whose}`, {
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
  const sentence = odds ? t("coach.odds", { does, count: odds[0], total: odds[1] }) : does;
  return `${capitalised(sentence)}.`;
}

/**
 * "Tile at 2 east; a follower in a city".
 * @param {DescribedMove[]} steps
 * @param {DescribedMove[]} other A turn from which it must be told apart, by a rotation or a side.
 */
export function turnText(steps, other = []) {
  const texts = steps.map((step) => {
    const hasTwin = other.some((one) => one.move !== step.move && stepText(one) === stepText(step));
    return hasTwin ? exactStepText(step) : stepText(step);
  });
  return capitalised([...new Set(texts)].join("; "));
}

/** In the coach's own words if it has any for that kind of move. @param {DescribedMove} step */
function stepText(step) {
  const { kind, cell, spot, piece, number } = step;
  const key = `coach.step.${kind}`;
  if (hasText(key)) return t(key, { cell: cell ? cellText(cell) : "", number: String(number) });
  if (spot && piece === kind) return figureText(piece, spot);
  return moveText(step).replace(/^./, (first) => first.toLocaleLowerCase(language));
}

/** @param {DescribedMove} step */
function exactStepText(step) {
  const [text, side] = [stepText(step), step.spot?.split(" ")[1]];
  if (step.rotation !== undefined) {
    return t("coach.step.turned", { step: text, degrees: step.rotation });
  }
  return side ? `${text} (${t(`side.${side}`)})` : text;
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
