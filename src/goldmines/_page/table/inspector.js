/** What is being pointed at, or was tapped: a segment of a tile, or an empty cell. */

import { sameCell } from "../core/cells.js";
import { redraw } from "../core/redraw.js";

/** @import { Target } from "../board/hit-test.js" */

export class Inspector {
  /** @type {Target | null} */
  hovered = null;
  /** @type {Target | null} */
  pinned = null;
  /** The entry of the log that was chosen. @type {import("../game/entries.js").Entry | null} */
  entry = null;

  /** @param {Target | null} target */
  hover(target) {
    if (same(target, this.hovered)) return;
    this.hovered = target;
    redraw();
  }

  /** A second tap on the same thing lets go of it. @param {Target} target */
  pin(target) {
    this.pinned = same(target, this.pinned) ? null : target;
    this.entry = null;
  }

  clear() {
    this.hovered = this.pinned = this.entry = null;
  }
}

/** @param {Target | null} a @param {Target | null} b */
const same = (a, b) => (a && b ? sameCell(a.cell, b.cell) && a.spot === b.spot : a === b);

/** @param {{ features: Feature[] } | null} survey @param {Target} target */
export const featureAt = (survey, { cell, spot }) =>
  survey?.features.find(({ spots }) => spots.some(([c, s]) => s === spot && sameCell(c, cell)));

/** The undrawn tiles that fit, if it is an open cell. @param {Survey | null} survey @param {Target} target */
export const fitsAt = (survey, { cell }) => survey?.fits.find(([c]) => sameCell(c, cell))?.[1];
