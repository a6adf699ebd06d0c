/** What the rules cards are illustrated with, besides tiles and figures. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { fillOf, piece } from "../ui/art.js";
import { imageOf } from "../ui/drawings.js";

const INK = "#33240f";
const SPACE = 50;

/** A drawing in a scene. @param {string} id @param {Point} point */
export const drawingAt = (id, [x, y]) => `<use href="#${id}" x="${x}" y="${y}"/>`;

/** A drawing in a legend. @param {string} id @param {number} [reach] */
export const sign = (id, reach) => piece(drawingAt(id, [0, 0]), reach);

/** @param {number} number @param {Point} point */
export const numberAt = (number, [x, y], size = 15) =>
  `<text x="${x}" y="${y + size * 0.36}" font-size="${size}" font-family="sans-serif"
    font-weight="700" text-anchor="middle" fill="${INK}">${number}</text>`;

/** Pictures with their texts, by what follows `rules.` in their keys. @param {Record<string, unknown>} rows */
export const legend = (rows) =>
  html`<ul class="legend">
    ${Object.entries(rows).map(
      ([key, picture]) => html`<li>${picture}<span>${t(`rules.${key}`)}</span></li>`,
    )}
  </ul>`;

/**
 * Six spaces of the score track.
 * @param {number} first
 * @param {[kind: string, colour: number, space: number][]} figures
 * @param {[from: number, to: number]} move
 */
export function trackPicture(first, figures, [from, to]) {
  const xOf = (/** @type {number} */ space) => (space - first + 0.5) * SPACE;
  const spaces = Array.from({ length: 6 }, (_, index) => {
    const space = first + index;
    return `<rect x="${index * SPACE}" width="${SPACE}" height="100" stroke="#c9b384"
      fill="${space % 5 ? "#fbf0d2" : "#f6d57a"}"/>${numberAt(space, [xOf(space), 86])}`;
  });
  const standing = figures.map(
    ([kind, colour, space]) => `<g transform="translate(${xOf(space)} 54)">
      <use href="#figure-${kind}" color="${fillOf(colour)}"/><use href="#emblem-${colour}"/></g>`,
  );
  const arrow = `<path d="M${xOf(from)} 30Q${xOf((from + to) / 2)} -10 ${xOf(to)} 30m-10 0h10l-2-10"
    fill="none" stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>`;
  const address = imageOf([...spaces, arrow, ...standing].join(""), `0 0 ${6 * SPACE} 100`);
  return html`<img class="scene" src=${address} width="264" height="88" alt="" />`;
}
