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

const PARTS = /** @type {const} */ (["cities", "roads", "fields"]);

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

/** The same for tiles whose sides and marks are alike, however they are turned. @param {string} tile */
function likenessOf(tile) {
  const { edges } = catalogue.tiles[tile];
  const turns = edges.map((_, side) => [...edges.slice(side), ...edges.slice(0, side)].join());
  return [turns.sort()[0], ...marksOn(tile)].join();
}

/** For each tile that looks like another of them, what sets it apart: "2 fields". @param {string[]} tiles */
export function differencesAmong(tiles) {
  const likenesses = tiles.map(likenessOf);
  /** @type {Map<string, string>} */
  const differences = new Map();
  for (const [index, tile] of tiles.entries()) {
    const { parts } = catalogue.tiles[tile];
    const twins = tiles.filter(
      (_, other) => other !== index && likenesses[other] === likenesses[index],
    );
    const differs = (/** @type {keyof typeof parts} */ part, /** @type {string} */ twin) =>
      catalogue.tiles[twin].parts[part] !== parts[part];
    const part =
      PARTS.find((part) => twins.length && twins.every((twin) => differs(part, twin))) ??
      PARTS.find((part) => twins.some((twin) => differs(part, twin)));
    if (part) differences.set(tile, t(`keeper.${part}`, { count: parts[part] }));
  }
  return differences;
}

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
