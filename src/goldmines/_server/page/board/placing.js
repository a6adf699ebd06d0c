/** Styles that put an element on the board, where a unit is a pixel before the zoom. */

import { TILE } from "../core/cells.js";

/** @param {Point} point */
export const atPoint = ([x, y]) => `left:${x}px;top:${y}px;`;

/** @param {readonly [number, number, ...unknown[]]} cell */
export const atCell = ([x, y]) => atPoint([x * TILE, y * TILE]);
