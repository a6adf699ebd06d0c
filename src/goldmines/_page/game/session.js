/** A game in play: it sends this browser's moves, and shows everyone's at a pace one can follow. */

import * as backend from "../core/backend.js";
import { lookOf } from "../core/expansions.js";
import { Failure, pauseBeforeRetry } from "../core/failure.js";
import { redraw } from "../core/redraw.js";
import { forgetGame, heldTokensOf, notePlayers, saveGame, tokensOf } from "../core/saved-games.js";
import { pace } from "../core/settings.js";
import { attempt, dismissNotice } from "../ui/notice.js";
import { Connection } from "./connection.js";
import { outcomeListeners, sendMove, settleMove, unsentMove } from "./outbox.js";

/** How long a decision is on show before a bot's move, or a forced one, settles it. */
const TILE_PAUSE_MS = 750;
const OTHER_PAUSE_MS = 450;
const LESSON_PAUSE_MS = 2400;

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
  /** Whether a seat that this browser held was opened again from elsewhere. */
  wasUnseated = false;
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
    outcomeListeners.add(this.#answered);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.connection.close();
    removeEventListener("storage", this.reseat);
    outcomeListeners.delete(this.#answered);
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

  /** The other seats were left from another device, or a host opened them. @param {number[]} seats */
  #keepOnly(seats) {
    const dead = this.tokens.filter((_, seat) => !seats.includes(seat));
    const tokens = tokensOf(this.id).map((token) => (dead.includes(token) ? null : token));
    if (tokens.some(Boolean)) saveGame({ id: this.id, tokens });
    else forgetGame(this.id);
    this.wasUnseated = true;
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
    return unsentMove(this.id) !== undefined;
  }

  /** The code of the fault for which a move is being sent again and again, if it is. */
  get resending() {
    return unsentMove(this.id)?.fault ?? "";
  }

  get canUndo() {
    const page = this.latest?.page;
    return this.holds(page?.undo_seat ?? -1) && !page?.undo_request && !this.sending;
  }

  /** @param {string} move */
  play(move) {
    if (!this.view || !this.toMoveHere || this.sending) return;
    const { version, to_move: seat } = this.view;
    this.#ownVersion = version + 1;
    dismissNotice();
    sendMove(this.id, { move, version, seat });
  }

  undo() {
    if (this.latest && this.canUndo) this.ask(backend.agreeToUndo, this.latest.version);
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#change(() => backend.resign(this.id, this.tokens[seat] ?? ""));
  }

  /**
   * Asks for something in the name of this browser's seats. True if it was done.
   * @template {unknown[]} Details
   * @param {TableChange<Details>} change @param {Details} details
   */
  ask(change, ...details) {
    return this.#change(() => change(this.id, heldTokensOf(this.id), ...details));
  }

  /** @param {() => Promise<View>} change */
  async #change(change) {
    const view = await attempt(change);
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
    this.#timer = setTimeout(step, pauseAt(view) * pace());
  }

  /** @param {string} id @param {View | Failure} outcome Of a move. */
  #answered = (id, outcome) => {
    if (id !== this.id) return;
    if (!(outcome instanceof Failure)) return this.#received(outcome);
    this.#ownVersion = -1;
    if (outcome.code === "stale_version") this.connection.reopen();
    else pauseBeforeRetry().then(() => this.proceed());
  };

  /** @param {View} view @param {boolean} afresh Then it counts even if it is older: from a backup. */
  #received(view, afresh = false) {
    const before = this.latest;
    const ahead = before ? view.page.revision - before.page.revision : 1;
    if (ahead === 0 || (ahead < 0 && !afresh)) return this.proceed();
    if (ahead < 0) this.#ownVersion = -1;
    notePlayers(view.page);
    this.reseat();
    this.latest = view;
    settleMove(view);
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

/** @param {View} view */
function pauseAt({ phase, page }) {
  if (page.lesson) return LESSON_PAUSE_MS;
  return phase === "tile" ? TILE_PAUSE_MS : (lookOf("phases", phase)?.pauseMs ?? OTHER_PAUSE_MS);
}
