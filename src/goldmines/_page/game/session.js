/** A game in play: it sends this browser's moves, and shows everyone's at a pace one can follow. */

import { Failure, passes, pauseBeforeRetry, request } from "../core/api.js";
import { redraw } from "../core/redraw.js";
import { forgetGame, heldTokensOf, saveGame, tokensOf } from "../core/saved-games.js";
import { pace } from "../core/settings.js";
import { attempt, dismissNotice, report } from "../ui/notice.js";
import { Connection } from "./connection.js";

/** How long a decision is on show before a bot's move, or a forced one, settles it. */
const PAUSE_MS = /** @type {Record<string, number>} */ ({ tile: 750, gold: 600, take: 900 });
const FIGURE_PAUSE_MS = 450;
const LESSON_PAUSE_MS = 2400;
const MOVE_PATIENCE_MS = 6000;

/**
 * @typedef {object} Audience
 * @property {(view: View, before: View | null) => void} show
 * @property {(view: View, before: View | null) => void} hear Of each view as soon as it arrives.
 * @property {() => boolean} isBusy The others' moves wait meanwhile, until it calls `proceed`.
 */

export class Session {
  /** The view on show. Later ones may be waiting. @type {View | null} */
  view = null;
  /** The newest view, which has the clocks, the chat and any request. @type {View | null} */
  latest = null;
  /** Why the game cannot be shown. @type {Failure | null} */
  gone = null;
  /** The code of the fault for which a move is being sent again and again, if it is. */
  resending = "";
  /** @type {View[]} */
  #waiting = [];
  /** The first version after this browser's last move. */
  #ownVersion = -1;
  #timer = 0;
  #closed = false;
  #audience;

  /** @param {string} id @param {Audience} audience */
  constructor(id, audience) {
    this.id = id;
    this.#audience = audience;
    this.tokens = tokensOf(id);
    if (this.tokens.length) saveGame({ id, tokens: this.tokens });
    this.connection = new Connection(id, {
      token: () => this.tokens.filter(Boolean).join(),
      held: (seats) => this.#keepOnly(seats),
      view: (view, afresh) => this.#received(view, afresh),
      gone: (failure) => {
        this.gone = failure;
        redraw();
      },
      status: redraw,
    });
    addEventListener("storage", this.reseat);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.connection.close();
    removeEventListener("storage", this.reseat);
  }

  /** Notices a seat that was taken or left, in this tab or in another. */
  reseat = () => {
    const tokens = tokensOf(this.id);
    if (this.#closed || String(tokens) === String(this.tokens)) return;
    this.tokens = tokens;
    this.connection.reopen();
    if (this.latest) this.#audience.hear(this.latest, this.latest);
    if (this.view) this.#show(this.view);
  };

  /** The other seats were left before the start, perhaps from another device. @param {number[]} seats */
  #keepOnly(seats) {
    const dead = this.tokens.filter((_, seat) => !seats.includes(seat));
    const tokens = tokensOf(this.id).map((token) => (dead.includes(token) ? null : token));
    if (tokens.some(Boolean)) saveGame({ id: this.id, tokens });
    else forgetGame(this.id);
    this.reseat();
  }

  /** Whether the seat is this browser's. @param {number} seat */
  holds(seat) {
    return Boolean(this.tokens[seat]);
  }

  get heldSeats() {
    return [...this.tokens.keys()].filter((seat) => this.holds(seat));
  }

  /** Whether the view on show is the latest, and waits for a seat of this browser. */
  get toMoveHere() {
    return !this.#waiting.length && this.holds(this.view?.page.waits_for ?? -1);
  }

  /** Whether a move is on its way whose result has not arrived, by either road. */
  get sending() {
    return this.#ownVersion > (this.latest?.version ?? -1);
  }

  get canUndo() {
    const page = this.latest?.page;
    return this.holds(page?.undo_seat ?? -1) && !page?.undo_request && !this.sending;
  }

  /** @param {string} move */
  play(move) {
    if (this.view && this.toMoveHere && !this.sending) this.#send(move, this.view);
  }

  undo() {
    if (this.canUndo) this.ask("POST", "undo", { version: this.latest?.version });
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#change("POST", `/api/games/${this.id}/resignation`, { token: this.tokens[seat] });
  }

  /**
   * Asks for something in the name of this browser's seats. True if it was done.
   * @param {string} method @param {string} what @param {object} [body]
   */
  ask(method, what, body) {
    const token = heldTokensOf(this.id);
    return this.#change(method, `/page/games/${this.id}/${what}`, { body, token });
  }

  /** @param {Parameters<typeof request>} call */
  async #change(...call) {
    const view = await attempt(() => request(...call));
    if (view && !this.#closed) this.#received(view);
    return Boolean(view);
  }

  /** Shows the next view once its time has come. */
  proceed() {
    clearTimeout(this.#timer);
    const { view } = this;
    if (!view || this.#closed) return;
    if (this.#waiting.length) {
      const next = () => this.#show(/** @type {View} */ (this.#waiting.shift()));
      if (view.page.waits_for === null) this.#after(view, next);
      else next(); // A person has taken their time already.
    } else if (this.toMoveHere && view.legal_moves.length === 1) {
      // The server does not know yet that a page plays this seat. The first move tells it.
      this.play(view.legal_moves[0]);
    }
  }

  /** @param {View} view @param {() => void} step */
  #after(view, step) {
    const costsTime = this.holds(this.latest?.clock?.running ?? -1);
    if (!pace() || document.hidden || costsTime) return step();
    if (this.#audience.isBusy()) return;
    const usual = view.page.lesson ? LESSON_PAUSE_MS : (PAUSE_MS[view.phase] ?? FIGURE_PAUSE_MS);
    this.#timer = setTimeout(step, usual * pace());
  }

  /** A move names its version, so sending it again is safe. @param {string} move @param {View} view */
  async #send(move, { version, to_move }) {
    const options = {
      body: { move, version },
      token: this.tokens[to_move],
      patienceMs: MOVE_PATIENCE_MS,
    };
    const isUnsettled = () => !this.#closed && this.latest?.version === version;
    this.#ownVersion = version + 1;
    dismissNotice();
    while (isUnsettled()) {
      try {
        const view = await request("POST", `/page/games/${this.id}/moves`, options);
        if (!this.#closed) this.#received(view);
      } catch (failure) {
        if (!(failure instanceof Failure)) throw failure;
        // If another tab moved first, or only the answer was lost, the socket has the outcome.
        if (!isUnsettled()) break;
        if (!passes(failure.code)) {
          this.#refused(failure);
          break;
        }
        this.resending = failure.code;
        redraw();
        await pauseBeforeRetry();
      }
    }
    this.resending = "";
    redraw();
  }

  /** @param {Failure} failure */
  #refused(failure) {
    this.#ownVersion = -1;
    if (failure.code === "stale_version") return this.connection.reopen();
    report(failure, "failed.move");
    pauseBeforeRetry().then(() => this.proceed());
  }

  /** @param {View} view @param {boolean} afresh Then it counts even if it is older: from a backup. */
  #received(view, afresh = false) {
    const before = this.latest;
    const ahead = before ? view.page.revision - before.page.revision : 1;
    if (ahead === 0 || (ahead < 0 && !afresh)) return this.proceed();
    if (ahead < 0) this.#ownVersion = -1;
    this.latest = view;
    if (before && view.open_seats.some((seat) => this.holds(seat))) this.connection.reopen();
    this.#audience.hear(view, before);
    redraw();
    if (view.version === before?.version) return;
    const isMove = before && view.moves.length > before.moves.length;
    // The answer to a move may bring forced ones with it, and so a later version.
    if (!isMove || before.version + 1 === this.#ownVersion) {
      this.#waiting = [];
      this.#show(view);
    } else {
      this.#waiting.push(view);
      if (this.#waiting.length === 1 || view.clock) this.proceed();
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
