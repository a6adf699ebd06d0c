/** The coach's findings, in words. */

import { sameCell, sideBetween } from "../core/cells.js";
import { capitalised, hasText, language, t } from "../core/i18n.js";
import { cellText, figureText, moveText, nameOf, ownedText } from "../game/words.js";

/** "Traps your follower in a city: no tile left fits." @param {Reason} reason @param {number} mover @param {Seat[]} seats */
export function reasonText(reason, mover, seats) {
  const { kind, player, feature, figure, other, count, percents, odds, instead, cell } = reason;
  const whose = player === mover ? "own" : "rival";
  const name = nameOf(seats, player);
  const key = `reason.${kind}`;
  let does = t(hasText(key) ? key : `${key}.${whose}`, {
    name,
    ...(cell && { cell: cellText(cell) }),
    ...(other !== null && { other: nameOf(seats, other) }),
    ...(count !== null && { count }),
    ...(percents && { was: percents[0], now: percents[1] }),
    ...(figure && {
      figure: t(`a_figure.${figure}`),
      the_figure: t(`coach.${whose}.${figure}`, { name }),
    }),
    ...(feature && {
      feature: t(`coach.${whose}.${feature}`, { name }),
      a_feature: t(`coach.a.${feature}`),
      where: t(`on.${feature}`),
    }),
  });
  if (typeof instead === "number") does = t("coach.instead", { does, instead });
  const sentence = odds ? t("coach.odds", { does, count: odds[0], total: odds[1] }) : does;
  return `${capitalised(reason.about === "avoided" ? t("coach.avoids", { does: sentence }) : sentence)}.`;
}

/**
 * "Tile at 2 east; a follower in a city". A name comes first wherever someone else decides.
 * @param {Step[]} steps
 * @param {Seat[]} seats
 * @param {Step[]} other A turn from which it must be told apart, by a rotation or a side.
 */
export function turnText(steps, seats, other = []) {
  const laid = steps.find(({ kind }) => kind === "tile")?.cell ?? null;
  const plain = (/** @type {Step} */ step) => stepText(step, seats, laid);
  const texts = steps.flatMap((step, index) => {
    const last = steps[index - 1] ?? { player: step.player };
    if (last.player === step.player && last.move === step.move && step.cell) return []; // Two nuggets.
    const hasTwin = other.some((one) => one.move !== step.move && plain(one) === plain(step));
    const text = hasTwin ? exactText(step, plain(step)) : plain(step);
    if (last.player === step.player) return text;
    return t("coach.step.by", { name: nameOf(seats, step.player), step: text });
  });
  return capitalised(texts.join("; "));
}

/** In the coach's own words if it has any. @param {Step} step @param {Seat[]} seats @param {Cell | null} laid */
function stepText(step, seats, laid) {
  const { kind, phase, cell, spot, piece, number, owner, origin } = step;
  const isFar = cell && laid && !sameCell(cell, laid);
  const isThroughPortal = isFar && phase === "figure" && piece === kind;
  const names = [isThroughPortal ? "portal" : `${kind}.${phase}`, kind];
  const key = names.map((name) => `coach.step.${name}`).find(hasText);
  if (!key && spot && piece === kind) return figureText(piece, spot);
  const text = moveText(step);
  const running = text.replace(/^./, (first) => first.toLocaleLowerCase(language));
  if (!key) return running;
  return t(key, {
    text: kind === "reveal" ? text : running,
    number: String(number),
    ...(cell && { cell: cellText(cell) }),
    ...(cell && origin && { way: t(`side.${sideBetween(origin, cell)}`) }),
    ...(piece &&
      spot && {
        figure:
          owner === undefined ? figureText(piece, spot) : ownedText(piece, nameOf(seats, owner)),
      }),
  });
}

/** @param {Step} step @param {string} text */
function exactText({ rotation, spot }, text) {
  const side = spot?.split(" ")[1];
  if (rotation !== undefined) return t("coach.step.turned", { step: text, degrees: rotation });
  return side ? `${text} (${t(`side.${side}`)})` : text;
}

/** Whole points, which is as well as they are known. @param {string} key @param {number} points */
export const aboutPoints = (key, points, params = {}) =>
  t(key, { ...params, count: Math.round(Math.abs(points)) });

/**
 * What a turn cost: in the chance of winning if that set its loss, and otherwise in points.
 * @param {string} key @param {number} points @param {Wins | null} [wins]
 */
export function stakeText(key, points, wins) {
  const [was, now] = wins?.map(percent) ?? [];
  return was === now ? aboutPoints(key, points) : t(`${key}_chance`, { was, now });
}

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
