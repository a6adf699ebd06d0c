/** A decision in the making: the legal moves as places on the board, and the one picked so far. */

import { cellOf, distance, pointIn } from "../core/cells.js";
import { partsOf } from "./moves.js";

/**
 * @typedef {object} Option A place that can be picked.
 * @property {string} id
 * @property {Cell} cell
 * @property {string | null} spot
 * @property {{ variant: string, move: string }[]} moves A variant is a rotation or a figure.
 */

export class Choice {
  /** @type {Option | null} */
  picked = null;
  /** Shown on every option that allows it. */
  variant;
  /** The pick, if a tap on it was what made it. @type {Option | null} */
  #tapped = null;
  /** A pass has no place to pick, but can be offered. */
  #passOffered = false;

  /** @param {View} view */
  constructor(view) {
    const moves = view.page.lesson?.move ? [view.page.lesson.move] : view.legal_moves;
    this.phase = view.phase;
    this.canPass = moves.includes("pass");
    this.options = optionsOf(
      moves.filter((move) => move !== "pass"),
      view,
    );
    this.variants = [...new Set(this.options.flatMap(variantsOf))];
    if (this.phase === "tile") this.variants.sort((a, b) => Number(a) - Number(b));
    this.variant = this.variants[0];
  }

  /** The move that confirming would make. */
  get move() {
    if (this.picked) return this.shownOn(this.picked).move;
    return this.#passOffered ? "pass" : null;
  }

  /** The rotation or the figure that is on show. */
  get shown() {
    return this.picked ? this.shownOn(this.picked).variant : this.variant;
  }

  get canTurn() {
    return this.#turns().length > 1;
  }

  /** @param {Option} option */
  shownOn(option) {
    return option.moves.find(({ variant }) => variant === this.variant) ?? option.moves[0];
  }

  /** A second tap on the same place turns the tile, or changes the figure. @param {Option} option */
  tap(option) {
    if (option === this.picked && option === this.#tapped) this.turn();
    this.picked = this.#tapped = option;
  }

  drop() {
    this.picked = this.#tapped = null;
    this.#passOffered = false;
  }

  turn() {
    const turns = this.#turns();
    this.variant = turns[(turns.indexOf(this.shown) + 1) % turns.length];
  }

  /** Moves the pick if need be, to a place that allows the variant. @param {string} variant */
  prefer(variant) {
    this.variant = variant;
    this.#tapped = null;
    this.#passOffered = false;
    const allowing = this.options.filter((option) => variantsOf(option).includes(variant));
    if (this.picked && allowing.includes(this.picked)) return;
    this.picked = allowing.length === 1 ? allowing[0] : null;
  }

  /** Picks a move by its text, or nothing if it is not on offer. @param {string | undefined} wanted */
  offer(wanted) {
    this.drop();
    this.#passOffered = this.canPass && wanted === "pass";
    for (const option of this.options) {
      const found = option.moves.find(({ move }) => move === wanted);
      if (found) [this.picked, this.variant] = [option, found.variant];
    }
  }

  /** Goes round the options in reading order. @param {1 | -1} step */
  step(step) {
    const { options, picked } = this;
    const index = picked ? options.indexOf(picked) + step : step > 0 ? 0 : -1;
    this.picked = options.at(index % options.length) ?? null;
  }

  /** To the nearest option below (1) or above (−1), or else on round. @param {1 | -1} step */
  stepVertically(step) {
    const from = this.picked?.cell;
    const beyond = from ? this.options.filter(({ cell }) => (cell[1] - from[1]) * step > 0) : [];
    if (!from || !beyond.length) return this.step(step);
    const away = (/** @type {Option} */ { cell }) => distance(pointIn(cell), pointIn(from));
    this.picked = beyond.reduce((best, option) => (away(option) < away(best) ? option : best));
  }

  #turns() {
    return this.picked ? variantsOf(this.picked) : this.variants;
  }
}

/** @param {Option} option */
const variantsOf = (option) => option.moves.map(({ variant }) => variant);

/** @param {string[]} moves @param {View} view */
function optionsOf(moves, view) {
  /** @type {Map<string, Option>} */
  const options = new Map();
  for (const move of moves) {
    const { cell, spot, variant } = placeOf(move, view);
    const id = ["option", ...cell, spot ?? ""].join("_").replaceAll(" ", "_");
    if (!options.has(id)) options.set(id, { id, cell, spot, moves: [] });
    options.get(id)?.moves.push({ variant, move });
  }
  const all = [...options.values()];
  return view.phase === "figure"
    ? all
    : all.sort((a, b) => a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0]);
}

/**
 * @param {string} move
 * @param {View} view
 * @returns {{ cell: Cell, spot: string | null, variant: string }}
 */
function placeOf(move, { phase, to_move, page }) {
  const { word, cell, rotation, spot } = partsOf(move);
  if (cell) return { cell, spot: null, variant: phase === "tile" ? String(rotation) : word };
  const abbot = page.figures.find(([kind, player]) => kind === "abbot" && player === to_move);
  if (word === "recall" && abbot) return { cell: abbot[2], spot: abbot[3], variant: word };
  return { cell: cellOf(page.board[page.board.length - 1]), spot, variant: word };
}
