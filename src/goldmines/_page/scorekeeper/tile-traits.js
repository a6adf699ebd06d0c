/** What tells one tile from another, and the small pictures of it. */

import { catalogue } from "../core/catalogue.js";
import { expansions } from "../core/expansions.js";
import { capitalised, hasText, t } from "../core/i18n.js";
import { html, svg } from "../core/lit.js";
import { imageOf } from "../ui/drawings.js";

/** @type {Record<string, Emblem>} */
const BASE_EMBLEMS = {
  monastery: { drawing: "art-monastery", reach: 21 },
  pennant: { drawing: "art-pennant", reach: 13 },
};

/** By their marks. @returns {Record<string, Emblem>} */
const emblems = () =>
  Object.assign({}, BASE_EMBLEMS, ...expansions().map((one) => one.emblems ?? {}));

/** @type {Record<string, string>} */
const ON_THE_NORTH_SIDE = { city: "M0 0h24Q12 15 0 0z", road: "M9.5 0h5v14.5h-5z" };

/** Those that some of the tiles show, and that have an emblem. @param {...string} tiles */
export function marksOn(...tiles) {
  const facts = tiles.map((tile) => catalogue.tiles[tile]);
  const shown = facts.flatMap((tile) => [...tile.tile_marks, ...tile.buildings, ...tile.marks]);
  const known = Object.keys(emblems()).filter((mark) => shown.includes(mark));
  // A mark of the whole tile tells its set, so it comes first.
  const ofTheWhole = known.filter((mark) => facts.some((tile) => tile.tile_marks.includes(mark)));
  return [...new Set([...ofTheWhole, ...known])];
}

/** @param {string} tile */
export const badgesOf = (tile) =>
  marksOn(tile)
    .filter((mark) => !emblems()[mark].hasDirection)
    .map(emblem);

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
export function markText(mark) {
  const usual = hasText(`mark.${mark}`) ? `mark.${mark}` : `feature.${mark}`;
  return capitalised(t(emblems()[mark].text ?? usual));
}

/** @param {string} mark */
export function emblem(mark) {
  const { drawing, reach } = emblems()[mark];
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
