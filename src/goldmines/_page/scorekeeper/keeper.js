/** A game being kept: every change is checked by the server, then stored in the browser. */

import * as backend from "../core/backend.js";
import { Failure, failureOf, pauseBeforeRetry } from "../core/failure.js";
import { redraw } from "../core/redraw.js";
import { closeDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { following, paused, readClock } from "./clock.js";
import { VERSION, isReadable, keep, keepingOf } from "./kept-games.js";
import { hasCopy, updateCopy } from "./stored-copy.js";

/** @import { Correction } from "./correction.js" */

/**
 * How a position came about.
 * @typedef {object} Change
 * @property {boolean} [played] It follows from the last one by a move or two.
 * @property {string} [offer] A move that was made here before, and is likely to be made again.
 */

const LEAPS_KEPT = 10;

/** @param {KeptGame} a @param {KeptGame} b */
const sameGame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Keeper {
  /** The one on show, which during a correction is not the one stored. @type {KeptGame} */
  game;
  /** @type {KeptPosition | null} */
  position = null;
  /** @type {Correction | null} */
  correction = null;
  /** Why the game cannot be shown. @type {Failure | null} */
  gone = null;
  busy = false;
  lost = false;
  #closed = false;
  #audience;

  /**
   * @param {string} id
   * @param {{ show(position: KeptPosition, change: Change): void, ready(): void }} audience
   */
  constructor(id, audience) {
    this.id = id;
    this.#audience = audience;
    this.keeping = /** @type {Keeping} */ (keepingOf(id));
    this.game = this.keeping?.game;
    this.#open();
    addEventListener("storage", this.#changedElsewhere);
  }

  close() {
    this.#closed = true;
    removeEventListener("storage", this.#changedElsewhere);
  }

  /** @param {string[]} play As on the turned board. */
  play(...play) {
    return this.run(() => this.show(this.game, { played: true }, { play }));
  }

  /** Lays this turn's tile another way round. What followed it stays. @param {string} move */
  relay(move) {
    const turn = this.position?.turns.at(-1);
    if (!turn) return;
    // The mage or the witch may stand on this very tile, and so is asked for again.
    const end = turn.phases.includes("magic") ? turn.phases.indexOf("magic") : undefined;
    const play = [move, ...turn.moves.slice(2, end)];
    return this.run(() => this.show(this.upTo(turn.start + 1), {}, { play }));
  }

  /** @param {string} typed */
  type(typed) {
    return this.run(async () => {
      const [from, turns] = [this.game, this.position?.turns.length ?? 0];
      const position = await this.ask(backend.keptPosition, this.#body(from, { typed }));
      const many = position.turns.length > turns + 1;
      await this.#arrive(from, position, { played: !many });
      if (many) this.noteLeap(from);
      return /** @type {KeptPosition} */ (position).stop;
    });
  }

  turnBoard() {
    const facing = (this.keeping.facing + 90) % 360;
    return this.run(async () => {
      const position = await this.ask(backend.keptPosition, { game: this.game, facing });
      this.#store({ facing });
      this.position = position;
      this.#audience.show(position, {});
    });
  }

  endEarly() {
    return this.run(() => this.show({ ...this.game, ended: true }, { played: true }));
  }

  /** The correction or paste that has just been made, if that is what an undo takes back. */
  get leap() {
    const last = this.correction ? undefined : this.keeping.leaps.at(-1);
    return last && sameGame(last.to, this.game) ? last : undefined;
  }

  get canUndo() {
    const floor = this.correction?.floor ?? 0;
    return Boolean(this.leap) || this.game.ended || this.game.moves.length > floor;
  }

  undo() {
    const { game, leap, position } = this;
    if (!position || !this.canUndo || this.correction?.outcome) return;
    return this.run(async () => {
      if (leap) {
        await this.show(leap.from);
        this.#store({ leaps: this.keeping.leaps.slice(0, -1) });
      } else if (game.ended) await this.show({ ...game, ended: false });
      else {
        const offer = position.turns.at(-1)?.moves.at(-1);
        await this.show(this.upTo(position.undo_leaves), { offer });
      }
    });
  }

  /** @param {number} moves @returns {KeptGame} */
  upTo(moves) {
    return { ...this.game, moves: this.game.moves.slice(0, moves), ended: false };
  }

  /** @param {KeptGame} from */
  noteLeap(from) {
    if (this.correction || sameGame(from, this.game)) return;
    this.#store({ leaps: [...this.keeping.leaps, { from, to: this.game }].slice(-LEAPS_KEPT) });
  }

  get clock() {
    return readClock(this.keeping?.clock);
  }

  /** @param {KeptClock | null} clock */
  setClock(clock) {
    if (JSON.stringify(clock) !== JSON.stringify(this.clock)) this.#store({ clock });
  }

  /** @param {string} stored The id of the server's copy. */
  noteStored(stored) {
    this.#store({ stored });
  }

  /**
   * One task at a time, and a failure is said on screen.
   * @template T
   * @param {() => Promise<T>} task
   */
  async run(task) {
    if (this.busy) return;
    this.busy = true;
    redraw();
    try {
      return await attempt(task);
    } finally {
      this.busy = false;
      if (!this.#closed) this.#audience.ready();
    }
  }

  /** @param {KeptGame} game @param {Change} [change] @param {object} [more] For the request. */
  async show(game, change = {}, more = {}) {
    await this.#arrive(game, await this.ask(backend.keptPosition, this.#body(game, more)), change);
  }

  /**
   * Asking changes nothing on the server, so it can be tried until it is answered.
   * @param {(question: object) => Promise<any>} operation @param {object} question
   */
  async ask(operation, question) {
    while (!this.#closed) {
      try {
        const answer = await operation(question);
        this.lost = false;
        if (!this.#closed) return answer;
      } catch (failure) {
        this.lost = failure instanceof Failure && failure.code === "offline";
        if (!this.lost) throw failure;
        redraw();
        await pauseBeforeRetry();
      }
    }
    return new Promise(() => {}); // Nobody is left to hear of it.
  }

  /** @param {KeptGame} game @param {object} more */
  #body(game, more) {
    return { game, facing: this.keeping.facing, ...more };
  }

  /** @param {KeptGame} game @param {KeptPosition} position @param {Change} change */
  async #arrive(game, position, change) {
    const { moves, page } = position.view;
    if (this.correction?.isEntered(position)) return this.correction.workOut({ ...game, moves });
    const { clock } = this;
    // Nobody pays for the time that a correction takes.
    if (clock && this.correction) this.setClock(paused(clock));
    else if (clock) this.setClock(following(clock, position.view, this.position?.view));
    this.game = { ...game, moves };
    this.position = position;
    const changed = !this.correction && !sameGame(this.game, this.keeping.game);
    if (changed) {
      const { scores } = page;
      // The list takes 0 for the end, so the last tile counts until its turn is over.
      const tiles_left = page.is_over ? 0 : Math.max(page.tiles_left, 1);
      this.#store({ game: this.game, scores, tiles_left, changedAt: Date.now() });
    }
    this.#audience.show(position, change);
    // Should this fail, it is done when the copy is next opened.
    if (changed && page.is_over && hasCopy(this)) await failureOf(updateCopy(this));
  }

  /** @param {Partial<Keeping>} changes */
  #store(changes) {
    this.keeping = { ...this.keeping, ...changes };
    keep(this.id, this.keeping);
  }

  #open() {
    const { keeping } = this;
    if (!isReadable(keeping)) {
      const why = keeping?.version > VERSION ? "too_new" : keeping ? "game_damaged" : "not_kept";
      this.gone = new Failure(why);
      return redraw();
    }
    this.run(async () => (this.gone = await failureOf(this.show(keeping.game))));
  }

  // Two tabs that each went their own way would overwrite each other's turns.
  #changedElsewhere = () => {
    const keeping = /** @type {Keeping} */ (keepingOf(this.id));
    if (JSON.stringify(keeping) === JSON.stringify(this.keeping) || this.gone) return;
    if (this.busy) return void setTimeout(this.#changedElsewhere, 50);
    closeDialog();
    this.keeping = keeping;
    this.correction = null;
    this.#open();
  };
}
