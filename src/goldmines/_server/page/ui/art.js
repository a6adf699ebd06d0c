/** Tiles and pieces, placed from the drawings that the server sends. The page draws none itself. */

import { catalogue } from "../core/catalogue.js";
import { TILE, boundsOf, pointIn, sameCell } from "../core/cells.js";
import { html, svg } from "../core/lit.js";

/** Puts the drawings into the document, for every `<use>` to refer to. */
export function installArt() {
  const markup = `<svg class="art" aria-hidden="true"><defs>${catalogue.art.defs}</defs></svg>`;
  document.body.insertAdjacentHTML("beforeend", markup);
}

/** @param {number} colour */
export const fillOf = (colour) => catalogue.art.colours[colour].fill;

/** For `.style`: gives an element and its children the player's colour. @param {Seat} seat */
export const seatStyle = (seat) => `--player:${fillOf(seat.colour)};`;

/** @param {PlacedTile} tile */
export const spotsOn = ([, , id, rotation]) => catalogue.art.tiles[id].spots[rotation];

/** @param {PlacedTile[]} board @param {readonly [number, number, ...unknown[]]} cell */
export const tileAt = (board, cell) =>
  /** @type {PlacedTile} */ (board.find((tile) => sameCell(tile, cell)));

/** Where a figure stands. @param {PlacedTile[]} board @param {Place} place */
export const anchorOf = (board, [cell, spot]) =>
  pointIn(cell, spotsOn(tileAt(board, cell))[spot].anchor);

/** Where nuggets lie. @param {PlacedTile[]} board @param {Cell} cell */
export function nuggetPointOf(board, cell) {
  const [, , id, rotation] = tileAt(board, cell);
  return pointIn(cell, catalogue.art.tiles[id].nuggets[rotation]);
}

/** @param {string} id @param {number} rotation */
const tileShape = (id, rotation) => svg`<use href="#tile-${id}${rotation ? `-${rotation}` : ""}" />`;

/** @param {string} kind @param {number} colour @param {string} spot Farmers lie down. */
function figureShape(kind, colour, spot) {
  const lying = spot.startsWith("field") && document.getElementById(`figure-${kind}-lying`);
  return svg`<use href="#figure-${kind}${lying ? "-lying" : ""}" color=${fillOf(colour)} />
    <use href="#emblem-${colour}" />`;
}

/** @param {number} count */
function stackShape(count) {
  if (count <= catalogue.art.tallest_stack) return svg`<use href="#nuggets-${count}" />`;
  return svg`<use href="#nugget-heap" /><text class="heap-count" y="7.5">${count}</text>`;
}

/** @param {unknown} shape Centred on 0,0. */
const piece = (shape, half = 16) =>
  html`<svg class="piece" viewBox="${-half} ${-half} ${2 * half} ${2 * half}" aria-hidden="true">${shape}</svg>`;

/** @param {string} id */
export const tilePicture = (id, rotation = 0) =>
  html`<svg class="tile" viewBox="0 0 100 100" aria-hidden="true">${tileShape(id, rotation)}</svg>`;

/** @param {string} kind @param {number} colour */
export const figurePicture = (kind, colour, spot = "") => piece(figureShape(kind, colour, spot));

/** A follower with the player's emblem: it tells players apart without colour. @param {Seat} seat */
export const seatPicture = (seat) => piece(figureShape("follower", seat.colour, ""), 14);

/** @param {number} count */
export const stackPicture = (count) => piece(stackShape(count));

export const nuggetPicture = () => piece(svg`<use href="#nugget" />`, 8);

/** @param {string} good */
export const goodsPicture = (good) => piece(svg`<use href="#goods-${good}" />`, 12);

/**
 * A few tiles with their pieces, as an illustration. A figure's player is its colour.
 * @param {{ tiles: PlacedTile[], figures?: PlacedFigure[], gold?: PlacedGold[] }} scene
 */
export function scenePicture({ tiles, figures = [], gold = [] }) {
  const { left, top, width, height } = boundsOf(tiles.map(([x, y]) => [x, y]));
  const at = (/** @type {Point} */ [x, y], /** @type {unknown} */ shape) =>
    svg`<g transform="translate(${x} ${y})">${shape}</g>`;
  return html`<svg
    class="scene"
    viewBox="${left} ${top} ${width} ${height}"
    .style=${`--columns:${width / TILE}`}
    aria-hidden="true"
  >
    ${tiles.map(([x, y, id, rotation]) => at([x * TILE, y * TILE], tileShape(id, rotation)))}
    ${gold.map(([x, y, count]) => at(nuggetPointOf(tiles, [x, y]), stackShape(count)))}
    ${figures.map(([kind, colour, cell, spot]) =>
      at(anchorOf(tiles, [cell, spot]), figureShape(kind, colour, spot)),
    )}
  </svg>`;
}
