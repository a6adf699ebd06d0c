/** A game in play: it sends this browser's moves, and shows everyone's at a pace one can follow. */

import { Failure, request } from "../core/api.js";
import { redraw } from "../core/redraw.js";
import { saveGame, tokensOf } from "../core/saved-games.js";
import { pace } from "../core/settings.js";
import { attempt, dismissNotice } from "../ui/notice.js";
import { Connection } from "./connection.js";

/** How long a decision is on show before another's move, or a forced one, settles it. */
const PAUSE_MS = /** @type {Record<string, number>} */ ({ tile: 750, gold: 600, take: 900 });
const FIGURE_PAUSE_MS = 450;
const LESSON_PAUSE_MS = 2400;
const PAUSE_AFTER_FAILURE_MS = 1500;

export class Session {
  /** The view on show. Later ones may be waiting. @type {View | null} */
  view = null;
  /** Why the game cannot be shown. @type {Failure | null} */
  gone = null;
  /** @type {View[]} */
  #waiting = [];
  #latestVersion = -1;
  /** The version that this browser's last request will produce. */
  #ownVersion = -1;
  #timer = 0;
  #closed = false;
  #audience;

  /**
   * @param {string} id
   * @param {{ show(view: View, before: View | null): void, isBusy(): boolean }} audience
   *   While it is busy the others' moves wait. It calls `proceed` when it is done.
   */
  constructor(id, audience) {
    this.id = id;
    this.#audience = audience;
    this.tokens = tokensOf(id);
    if (this.tokens.length) saveGame({ id, tokens: this.tokens });
    this.connection = new Connection(id, {
      view: (view) => this.#received(view),
      gone: (failure) => {
        this.gone = failure;
        redraw();
      },
      status: redraw,
    });
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.connection.close();
  }

  /** Whether this browser plays the seat. @param {number} seat */
  holds(seat) {
    return Boolean(this.tokens[seat]);
  }

  /** Whether the view on show is the latest, and waits for a seat of this browser. */
  get toMoveHere() {
    const { view } = this;
    return view !== null && !view.is_over && !this.#waiting.length && this.holds(view.to_move);
  }

  /** Whether a request is on its way whose result has not arrived, by either road. */
  get sending() {
    return this.#ownVersion > this.#latestVersion;
  }

  get canUndo() {
    return this.holds(this.#undoSeat);
  }

  get #undoSeat() {
    return (this.#waiting.at(-1) ?? this.view)?.page.undo_seat ?? -1;
  }

  /** @param {string} move */
  play(move) {
    if (!this.view || !this.toMoveHere) return;
    this.#send(`/api/games/${this.id}/moves`, this.view.to_move, { move });
  }

  undo() {
    if (this.canUndo) this.#send(`/page/games/${this.id}/undo`, this.#undoSeat);
  }

  /** Shows the next view, or makes a move that has no alternative, once its time has come. */
  proceed() {
    clearTimeout(this.#timer);
    const { view } = this;
    if (!view || this.#closed) return;
    if (this.#waiting.length) {
      this.#after(view, () => this.#show(/** @type {View} */ (this.#waiting.shift())));
    } else if (this.toMoveHere && view.legal_moves.length === 1) {
      const play = () => this.play(view.legal_moves[0]);
      if (view.phase === "figure") play();
      else this.#after(view, play);
    }
  }

  /** @param {View} view @param {() => void} step */
  #after(view, step) {
    if (!pace() || document.hidden) return step();
    if (this.#audience.isBusy()) return;
    const usual = view.page.lesson ? LESSON_PAUSE_MS : (PAUSE_MS[view.phase] ?? FIGURE_PAUSE_MS);
    this.#timer = setTimeout(step, usual * pace());
  }

  /** @param {string} path @param {number} seat @param {object} [body] */
  async #send(path, seat, body) {
    if (this.sending) return;
    const version = this.#latestVersion;
    this.#ownVersion = version + 1;
    redraw();
    const options = { body: { ...body, version }, token: this.tokens[seat] };
    const view = await attempt(() => request("POST", path, options), "failed.move");
    if (this.#closed) return;
    if (view) return this.#received(view);
    // Another tab made the same move, or only the answer was lost: the socket has the outcome.
    if (this.#latestVersion > version) return dismissNotice();
    this.#ownVersion = -1;
    setTimeout(() => this.#closed || this.connection.reopen(), PAUSE_AFTER_FAILURE_MS);
  }

  /** @param {View} view */
  #received(view) {
    if (view.version <= this.#latestVersion) return this.proceed();
    this.#latestVersion = view.version;
    if (!this.view || view.version === this.#ownVersion) {
      this.#waiting = [];
      this.#show(view);
    } else {
      this.#waiting.push(view);
      if (this.#waiting.length === 1) this.proceed();
    }
  }

  /** @param {View} view */
  #show(view) {
    const before = this.view;
    this.view = view;
    this.#audience.show(view, before);
    redraw();
    this.proceed();
  }
}
