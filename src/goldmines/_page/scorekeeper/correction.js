/**
 * Putting right an earlier turn. The turn is entered again, the later ones are played on top of
 * it, and nothing is stored until that outcome has been seen and applied.
 */

import * as backend from "../core/backend.js";

/** @import { Keeper } from "./keeper.js" */

export class Correction {
  /** Once the turn has been entered. @type {CorrectionOutcome | null} */
  outcome = null;
  /** The turn being entered again. For a missed turn, the one that it comes before. @type {KeptTurn | undefined} */
  turn;
  missed = false;
  /** How many moves come before that turn. An undo goes no further back. */
  floor = 0;
  /** How many of the old turns the new moves replace. */
  #resume = 0;
  #keeper;
  #original;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    this.#original = keeper.game;
    this.before = /** @type {KeptPosition} */ (keeper.position);
  }

  /** @param {KeptTurn} turn @param {number} kept How many of its moves stay as they are. */
  enterAgain(turn, kept) {
    return this.#enter(turn, this.#keeper.upTo(turn.start + kept), turn.start);
  }

  /** @param {KeptTurn} turn */
  insertBefore(turn) {
    return this.#enter(turn, this.#keeper.upTo(turn.start), turn.start, true);
  }

  /** @param {KeptTurn} turn */
  remove(turn) {
    this.#resume = this.before.turns.indexOf(turn) + 1;
    return this.#begin(() => this.workOut(this.#keeper.upTo(turn.start)));
  }

  /** @param {KeptSetup} setup */
  changeSetup(setup) {
    return this.#begin(() => this.workOut({ setup, moves: [], ended: false }));
  }

  /** Enters what the table really did, in place of something that was lost. @param {CorrectionLoss} loss */
  mend(loss) {
    const at = loss.at ?? 0;
    const begun = this.#keeper.position?.turns.findLast(({ start }) => start < at);
    const floor = loss.part === "draw" || !begun ? at : begun.start;
    return this.#enter(this.turnOf(loss), this.#keeper.upTo(at), floor);
  }

  /** @param {CorrectionLoss} loss */
  turnOf(loss) {
    return /** @type {KeptTurn} */ (this.before.turns.find(({ start }) => start === loss.start));
  }

  /** The figure that the turn had, which most corrections leave alone. */
  get oldFigure() {
    const turn = this.missed ? undefined : this.turn;
    return turn?.moves[turn.phases.indexOf("figure")];
  }

  /** @param {KeptPosition} position */
  isEntered({ view }) {
    return !this.outcome && view.moves.length > this.floor && ["draw", "over"].includes(view.phase);
  }

  /** @param {KeptGame} corrected */
  async workOut(corrected) {
    const [keeper, game] = [this.#keeper, this.#original];
    const outcome = await keeper.ask(backend.keptCorrection, {
      game,
      corrected,
      resume: this.#resume,
    });
    this.outcome = outcome;
    await keeper.show({ ...corrected, moves: outcome.moves, ended: game.ended });
  }

  apply() {
    const keeper = this.#keeper;
    return keeper.run(async () => {
      keeper.correction = null;
      await keeper.show(keeper.game);
      keeper.noteLeap(this.#original);
    });
  }

  cancel() {
    return this.#keeper.run(() => this.#abandon());
  }

  #abandon() {
    this.#keeper.correction = null;
    return this.#keeper.show(this.#original);
  }

  /** @param {KeptTurn} turn @param {KeptGame} game @param {number} floor */
  #enter(turn, game, floor, missed = false) {
    return this.#begin(() => {
      Object.assign(this, { turn, floor, missed, outcome: null });
      this.#resume = this.before.turns.indexOf(turn) + (missed ? 0 : 1);
      return this.#keeper.show(game);
    });
  }

  /** @param {() => Promise<void>} task */
  #begin(task) {
    return this.#keeper.run(async () => {
      this.#keeper.correction = this;
      try {
        await task();
      } catch (failure) {
        await this.#abandon();
        throw failure;
      }
    });
  }
}
