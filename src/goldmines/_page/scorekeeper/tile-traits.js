/** What tells one tile from another, and the small pictures of it. */

import { catalogue } from "../core/catalogue.js";
import { capitalised, hasText, t } from "../core/i18n.js";
import { html, svg } from "../core/lit.js";
import { imageOf } from "../ui/drawings.js";

/** For each mark, its drawing and how far that reaches. @type {Record<string, [string, number]>} */
const EMBLEMS = {
  mine: ["nugget", 9],
  monastery: ["art-monastery", 21],
  pennant: ["art-pennant", 13],
  garden: ["art-garden", 14],
  inn: ["art-inn", 14],
  cathedral: ["art-cathedral", 26],
  wine: ["goods-wine", 11],
  grain: ["goods-grain", 11],
  cloth: ["goods-cloth", 11],
};
export const MARKS = Object.keys(EMBLEMS);

/** @type {Record<string, string>} */
const ON_THE_NORTH_SIDE = { city: "M0 0h24Q12 15 0 0z", road: "M9.5 0h5v14.5h-5z" };

/** @param {string} tile */
export function marksOf(tile) {
  const { gold, marks, buildings } = catalogue.tiles[tile];
  const all = [...(gold ? ["mine"] : []), ...buildings, ...marks];
  return MARKS.filter((mark) => all.includes(mark));
}

/** How many of its sides show a city, or a road. @param {string} tile @param {string} kind */
export const sidesOf = (tile, kind) =>
  catalogue.tiles[tile].edges.filter((edge) => edge === kind).length;

/** An order in which tiles that differ only by a mark stand side by side. */
export function byLikeness(/** @type {string} */ a, /** @type {string} */ b) {
  const key = (/** @type {string} */ tile) =>
    [sidesOf(tile, "city"), sidesOf(tile, "road"), ...catalogue.tiles[tile].edges, tile].join();
  return key(a) < key(b) ? -1 : 1;
}

/** @param {string} mark */
export const markText = (mark) =>
  capitalised(t(hasText(`mark.${mark}`) ? `mark.${mark}` : `feature.${mark}`));

/** @param {string} mark */
export function emblem(mark) {
  const [drawing, reach] = EMBLEMS[mark];
  const image = imageOf(
    `<use href="#${drawing}"/>`,
    [-1, -1, 2, 2].map((n) => n * reach).join(" "),
  );
  return html`<img class="emblem" src=${image} alt="" draggable="false" />`;
}

/** A tile with so many sides of one kind. @param {string} kind @param {number} count */
export const sidesGlyph = (kind, count) =>
  html`<svg class="glyph ${kind}" viewBox="0 0 24 24" aria-hidden="true">
    ${[0, 270, 90, 180]
      .slice(0, count)
      .map((turn) => svg`<path d=${ON_THE_NORTH_SIDE[kind]} transform="rotate(${turn} 12 12)"/>`)}
  </svg>`;
