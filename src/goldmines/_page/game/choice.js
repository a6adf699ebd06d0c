/** A decision in the making: the legal moves as places on the board, and the one picked so far. */

import { distance, pointIn } from "../core/cells.js";
import { expansions, lookOf } from "../core/expansions.js";
import { figureNamedBy } from "./words.js";

/**
 * @typedef {object} Option A place that can be picked.
 * @property {string} id
 * @property {Cell} cell
 * @property {string | null} spot
 * @property {PlacedFigure | null} figure The one on the board that its move is about.
 * @property {string} group Empty for the usual options. Only one group is on show at a time.
 * @property {Variant[]} moves
 */

/** @typedef {DescribedMove & { variant: string }} Variant By its rotation, edges or kind. */

export class Choice {
  /** @type {Option | null} */
  picked = null;
  /** Shown on every option that allows it. */
  variant;
  /** The pick, if a tap on it was what made it. @type {Option | null} */
  #tapped = null;
  /** In place of a pick, a move that has no place. @type {DescribedMove | null} */
  offered = null;
  /** The group that is on show. */
  group = "";
  #pass;
  #all;

  /** @param {View} view @param {DescribedMove[]} choices */
  constructor(view, choices = view.page.choices) {
    const { phase, page } = view;
    const taught = page.lesson?.move;
    const moves = taught ? choices.filter(({ move }) => move === taught) : choices;
    this.phase = phase;
    this.#pass = moves.find(({ kind }) => kind === "pass");
    /** The moves that have no place, besides a pass. Each gets a button. */
    this.plain = moves.filter((move) => !move.cell && move !== this.#pass);
    this.#all = optionsOf(moves, view);
    /** Those besides the usual one. Each gets a button. */
    this.groups = [...new Set(this.#all.map(({ group }) => group))].filter(Boolean);
    /** Whether the variants are the rotations of a tile. */
    this.isOfTile = moves.some(({ rotation }) => rotation !== undefined);
    this.variant = this.variants[0];
  }

  /** Those on show. */
  get options() {
    return this.#all.filter(({ group }) => group === this.group);
  }

  get variants() {
    const all = [...new Set(this.options.flatMap(variantsOf))];
    return this.isOfTile ? all.sort((a, b) => Number(a) - Number(b)) : all;
  }

  /** One move for each thing that can be put on the board, and for each way that it can lie. */
  get samples() {
    const moves = this.#all.flatMap(({ figure, moves }) => (figure ? [] : moves));
    const placing = moves.filter(({ spot, edges }) => spot || edges);
    return placing.filter((move) => move === placing.find((m) => m.variant === move.variant));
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
    const allows = (/** @type {Option} */ option) => variantsOf(option).includes(variant);
    if (!this.options.some(allows)) this.group = this.#all.find(allows)?.group ?? "";
    const allowing = this.options.filter(allows);
    if (this.picked && allowing.includes(this.picked)) return;
    this.picked = allowing.length === 1 ? allowing[0] : null;
  }

  /** Shows a group's options, or the usual ones again if it is on show. @param {string} group */
  toggle(group) {
    this.drop();
    this.group = group === this.group ? "" : group;
    const { options, variants } = this;
    if (!variants.includes(this.variant)) this.variant = variants[0];
    if (this.group && options.length === 1) this.picked = options[0];
  }

  /** Picks a move by its text, or nothing if it is not on offer. @param {string | undefined} wanted */
  offer(wanted) {
    this.drop();
    this.group = "";
    this.offered = [this.#pass, ...this.plain].find((plain) => plain?.move === wanted) ?? null;
    for (const option of this.#all) {
      const found = option.moves.find(({ move }) => move === wanted);
      if (found) [this.picked, this.variant, this.group] = [option, found.variant, option.group];
    }
  }

  /** Goes round the usual options, the plain moves and then each group. @param {1 | -1} step */
  step(step) {
    const inGroup = (/** @type {string} */ name) => this.#all.filter(({ group }) => group === name);
    const isFresh = this.group && !this.picked;
    const all = isFresh
      ? this.options
      : [...inGroup(""), ...this.plain, ...this.groups.flatMap(inGroup)];
    const from = all.findIndex((one) => one === (this.picked ?? this.offered));
    const next = all.at((from < 0 ? Math.min(step, 0) : from + step) % all.length) ?? null;
    [this.picked, this.offered] = next && "moves" in next ? [next, null] : [null, next];
    this.group = this.picked?.group ?? "";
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

/** @param {DescribedMove[]} moves @param {View} view */
function optionsOf(moves, view) {
  const groups = expansions(view.page.rules).flatMap((one) => Object.entries(one.groups ?? {}));
  /** @type {Map<string, Option>} */
  const options = new Map();
  for (const move of moves) {
    const { kind, cell, spot, rotation, edges } = move;
    if (!cell) continue;
    const group = groups.find(([, { has }]) => has(move, view))?.[0] ?? "";
    const figure = figureNamedBy(move, view);
    const id = `option ${group} ${figure ?? [cell, spot]}`.replace(/[ ,]+/g, "_");
    if (!options.has(id)) options.set(id, { id, cell, spot, figure, group, moves: [] });
    options.get(id)?.moves.push({ ...move, variant: String(rotation ?? edges ?? kind) });
  }
  // In reading order, within each group. The spots of the tile just laid come before a recall.
  const rank = (/** @type {Option} */ { group, moves }) =>
    2 * groups.findIndex(([name]) => name === group) + Number(isAside(moves[0].kind));
  return [...options.values()].sort(
    (a, b) => rank(a) - rank(b) || a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0],
  );
}
