/** A decision in the making: the legal moves as places on the board, and the one picked so far. */

import { distance, pointIn } from "../core/cells.js";
import { lookOf } from "../core/expansions.js";

/**
 * @typedef {object} Option A place that can be picked.
 * @property {string} id
 * @property {Cell} cell
 * @property {string | null} spot
 * @property {(DescribedMove & { variant: string })[]} moves A variant is a rotation or a kind.
 */

export class Choice {
  /** @type {Option | null} */
  picked = null;
  /** Shown on every option that allows it. */
  variant;
  /** The pick, if a tap on it was what made it. @type {Option | null} */
  #tapped = null;
  /** In place of a pick, a move that has no place. @type {DescribedMove | null} */
  offered = null;
  #pass;

  /** @param {View} view @param {DescribedMove[]} choices */
  constructor({ phase, page }, choices = page.choices) {
    const taught = page.lesson?.move;
    const moves = taught ? choices.filter(({ move }) => move === taught) : choices;
    this.phase = phase;
    this.#pass = moves.find(({ kind }) => kind === "pass");
    /** The moves that have no place, besides a pass. Each gets a button. */
    this.plain = moves.filter((move) => !move.cell && move !== this.#pass);
    this.options = optionsOf(moves);
    /** Whether the variants are the rotations of a tile. */
    this.isOfTile = moves.some(({ rotation }) => rotation !== undefined);
    this.variants = [...new Set(this.options.flatMap(variantsOf))];
    if (this.isOfTile) this.variants.sort((a, b) => Number(a) - Number(b));
    this.variant = this.variants[0];
  }

  get canPass() {
    return Boolean(this.#pass);
  }

  /** What confirming would do. @returns {DescribedMove | null} */
  get chosen() {
    return this.picked ? this.shownOn(this.picked) : this.offered;
  }

  /** The text of the move that is chosen. */
  get move() {
    return this.chosen?.move ?? null;
  }

  /** The rotation or the figure that is on show. */
  get shown() {
    return this.picked ? this.shownOn(this.picked).variant : this.variant;
  }

  /** The options that the camera goes to unasked. */
  get atHand() {
    return this.options.filter(({ moves }) => moves.some(({ kind }) => !isAside(kind)));
  }

  /** The cells to which a die may lead, after the move that is offered or else after any. */
  get reach() {
    return this.offered?.reach ?? this.plain.find(({ reach }) => reach)?.reach ?? [];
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
    this.offered = null;
  }

  drop() {
    this.picked = this.#tapped = this.offered = null;
  }

  turn() {
    if (this.offered && this.plain.includes(this.offered)) {
      this.offered = this.plain[(this.plain.indexOf(this.offered) + 1) % this.plain.length];
      return;
    }
    const turns = this.#turns();
    this.variant = turns[(turns.indexOf(this.shown) + 1) % turns.length];
  }

  /** Moves the pick if need be, to a place that allows the variant. @param {string} variant */
  prefer(variant) {
    this.variant = variant;
    this.#tapped = this.offered = null;
    const allowing = this.options.filter((option) => variantsOf(option).includes(variant));
    if (this.picked && allowing.includes(this.picked)) return;
    this.picked = allowing.length === 1 ? allowing[0] : null;
  }

  /** Picks a move by its text, or nothing if it is not on offer. @param {string | undefined} wanted */
  offer(wanted) {
    this.drop();
    this.offered = [this.#pass, ...this.plain].find((plain) => plain?.move === wanted) ?? null;
    for (const option of this.options) {
      const found = option.moves.find(({ move }) => move === wanted);
      if (found) [this.picked, this.variant] = [option, found.variant];
    }
  }

  /** Goes round the options in reading order, and then the plain moves. @param {1 | -1} step */
  step(step) {
    const all = [...this.options, ...this.plain];
    const from = all.findIndex((one) => one === (this.picked ?? this.offered));
    const next = all.at((from < 0 ? Math.min(step, 0) : from + step) % all.length) ?? null;
    [this.picked, this.offered] = next && "moves" in next ? [next, null] : [null, next];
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

/** @param {string} kind Of move. */
export const isAside = (kind) => Boolean(lookOf("moves", kind)?.isAside);

/** @param {Option} option */
const variantsOf = (option) => option.moves.map(({ variant }) => variant);

/** @param {DescribedMove[]} moves */
function optionsOf(moves) {
  /** @type {Map<string, Option>} */
  const options = new Map();
  for (const move of moves) {
    const { kind, cell, spot, rotation } = move;
    if (!cell) continue;
    const id = ["option", ...cell, spot ?? ""].join("_").replaceAll(" ", "_");
    if (!options.has(id)) options.set(id, { id, cell, spot, moves: [] });
    options.get(id)?.moves.push({ ...move, variant: String(rotation ?? kind) });
  }
  const all = [...options.values()];
  return all.some(({ spot }) => spot)
    ? all
    : all.sort((a, b) => a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0]);
}
