/** Tiles and pieces, placed from the drawings that the server sends, and the die. */

import { catalogue } from "../core/catalogue.js";
import { TILE, boundsOf, cellOf, pointIn, sameCell } from "../core/cells.js";
import { html } from "../core/lit.js";
import { imageOf } from "./drawings.js";

const PIECE_REACH = 21;
/** Between figures that share a spot, in units, unless their row would outgrow `WIDEST_ROW`. */
const FIGURE_GAP = 22;
const WIDEST_ROW = 72;

/** @param {number} colour */
export const fillOf = (colour) => catalogue.art.colours[colour].fill;

/** For `.style`: gives an element and its children the player's colour. @param {Seat} seat */
export const seatStyle = (seat) => `--player:${fillOf(seat.colour)};`;

/** @param {PlacedTile} tile */
export const spotsOn = ([, , id, rotation]) => catalogue.art.tiles[id].spots[rotation];

/** @param {PlacedTile[]} board @param {OnCell} cell */
export const tileAt = (board, cell) =>
  /** @type {PlacedTile} */ (board.find((tile) => sameCell(tile, cell)));

/** Where a figure stands. @param {PlacedTile[]} board @param {Place} place */
export const anchorOf = (board, [cell, spot]) =>
  pointIn(cell, spotsOn(tileAt(board, cell))[spot].anchor);

/**
 * Figures that share a spot stand side by side.
 * @param {PlacedTile[]} board
 * @param {PlacedFigure[]} figures
 * @param {PlacedFigure} figure One of them.
 * @param {boolean} makesRoom Whether they leave the middle to one more, which is on offer there.
 * @returns {Point}
 */
export function standingPoint(board, figures, figure, makesRoom = false) {
  const [, , cell, spot] = figure;
  const row = figures.filter((other) => sameCell(other[2], cell) && other[3] === spot);
  const index = row.indexOf(figure);
  const steps = makesRoom
    ? (index % 2 ? 1 : -1) * (Math.floor(index / 2) + 1)
    : index - (row.length - 1) / 2;
  const [x, y] = anchorOf(board, [cell, spot]);
  return [x + steps * Math.min(FIGURE_GAP, WIDEST_ROW / row.length), y];
}

/** Where nuggets lie. @param {PlacedTile[]} board @param {Cell} cell */
export function nuggetPointOf(board, cell) {
  const [, , id, rotation] = tileAt(board, cell);
  return pointIn(cell, catalogue.art.tiles[id].nuggets[rotation]);
}

/** Where a piece stands that is on no spot. @param {PlacedTile[]} board @param {Cell} cell */
export function asidePointOf(board, cell) {
  const [, , id, rotation] = tileAt(board, cell);
  return pointIn(cell, catalogue.art.tiles[id].aside[rotation]);
}

/** @param {string} id @param {number} rotation */
const tileShape = (id, rotation) => `<use href="#tile-${id}${rotation ? `-${rotation}` : ""}"/>`;

/** @param {string} id @param {number} rotation */
const tileImage = (id, rotation) => imageOf(tileShape(id, rotation), `0 0 ${TILE} ${TILE}`);

/** So that turning the tile in hand never shows a gap. @param {string} id */
export function prepareRotations(id) {
  for (const rotation of [0, 90, 180, 270]) tileImage(id, rotation);
}

/** @param {string} kind @param {number} colour @param {string} spot Farmers lie down. */
function figureShape(kind, colour, spot) {
  const lying = spot.startsWith("field") && `figure-${kind}-lying` in catalogue.art.drawings;
  const body = `<use href="#figure-${kind}${lying ? "-lying" : ""}" color="${fillOf(colour)}"/>`;
  return `${body}<use href="#emblem-${colour}"/>`;
}

/** @param {number} count */
function stackShape(count) {
  if (count <= catalogue.art.tallest_stack) return `<use href="#nuggets-${count}"/>`;
  const look = `y="7.5" fill="#fff" font-size="10" font-family="sans-serif" text-anchor="middle"`;
  return `<use href="#nugget-heap"/><text ${look}>${count}</text>`;
}

/** @param {string} look @param {string} address */
const picture = (look, address) =>
  html`<img class=${look} src=${address} alt="" draggable="false" />`;

/** @param {string} shape It reaches `half` units each way from 0,0. */
export const piece = (shape, half = PIECE_REACH) =>
  picture("piece", imageOf(shape, `${-half} ${-half} ${2 * half} ${2 * half}`));

/** @param {string} id Of a drawing. */
export const drawingPicture = (id, half = PIECE_REACH) => piece(`<use href="#${id}"/>`, half);

/** @param {string} id */
export const tilePicture = (id, rotation = 0) => picture("tile", tileImage(id, rotation));

/** What stands for an expansion. @param {RulesCard} card */
export const cardPicture = ({ tile, picture }) => (tile ? tilePicture(tile) : picture?.());

/** @param {string} kind @param {number} colour */
export const figurePicture = (kind, colour, spot = "") => piece(figureShape(kind, colour, spot));

/** A follower with the player's emblem: it tells players apart without colour. @param {Seat} seat */
export const seatPicture = (seat) => piece(figureShape("follower", seat.colour, ""), 17);

/** @param {number} count */
export const stackPicture = (count) => piece(stackShape(count));

export const nuggetPicture = () => piece(`<use href="#nugget"/>`, 9);

/** A few tiles with their pieces. @param {Scene} scene */
export function scenePicture({ tiles, figures = [], gold = [], drawing = "" }) {
  const { left, top, width, height } = boundsOf(tiles.map(cellOf));
  const at = (/** @type {Point} */ [x, y], /** @type {string} */ shape) =>
    `<g transform="translate(${x} ${y})">${shape}</g>`;
  const shapes = [
    ...tiles.map(([x, y, id, rotation]) => at([x * TILE, y * TILE], tileShape(id, rotation))),
    ...gold.map(([x, y, count]) => at(nuggetPointOf(tiles, [x, y]), stackShape(count))),
    drawing,
    ...figures.map((figure) =>
      at(standingPoint(tiles, figures, figure), figureShape(figure[0], figure[1], figure[3])),
    ),
  ];
  const address = imageOf(shapes.join(""), `${left} ${top} ${width} ${height}`);
  return html`<img
    class="scene"
    src=${address}
    width=${width * 0.88}
    height=${height * 0.88}
    alt=""
  />`;
}

/** Where the pips of each face lie, in steps from its middle. @type {Point[][]} */
// prettier-ignore
const PIPS = [[[0, 0]], [[-1, 1], [1, -1]], [[-1, 1], [0, 0], [1, -1]]];

/** @param {number} face */
export function dieShape(face) {
  const look = `rx="6" fill="#fffdf7" stroke="#33240f" stroke-width="2"`;
  const pips = PIPS[face - 1].map(
    ([x, y]) => `<circle cx="${x * 7}" cy="${y * 7}" r="3.2" fill="#33240f"/>`,
  );
  return `<rect x="-14" y="-14" width="28" height="28" ${look}/>${pips.join("")}`;
}

/** @param {number} face */
export const diePicture = (face) => piece(dieShape(face), 16);
