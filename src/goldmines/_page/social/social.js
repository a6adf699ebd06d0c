/** All that the table shows of the people at it, as against the game itself. */

import { hostState } from "../core/backend.js";
import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { savedGame } from "../core/saved-games.js";
import { playSound } from "../core/sound.js";
import { announce } from "../ui/announce.js";
import { Chat } from "./chat.js";
import { serverFacts } from "./links.js";
import { Lobby } from "./lobby.js";
import { findRematches, noteSummary } from "./lookout.js";
import { secondsLeft } from "./marks.js";
import { allOf, markSeen, seatChanges } from "./news.js";
import { isOverdue, requestCards, seatNewsCard } from "./requests.js";

const TICK_MS = 200;

export class Social {
  /** Until the server has said, it alone enforces them. @type {ServerFacts | null} */
  limits = null;
  /** Loaded only for a rated game or a challenge. @type {ClubParts | undefined} */
  club;
  /** How the seats stood when the player last took notice of them. */
  #knownSeats;
  /** @type {PageView | undefined} */
  #lastSeen;
  #timer;

  /** @param {import("../game/session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.#knownSeats = savedGame(session.id)?.seen?.seats ?? [];
    this.chat = new Chat(this);
    this.lobby = new Lobby(this);
    let drawn = "";
    this.#timer = setInterval(() => drawn === (drawn = this.state) || redraw(), TICK_MS);
  }

  close() {
    clearInterval(this.#timer);
  }

  /** Changes whenever the players' marks or the cards would look different. */
  get state() {
    const { session } = this;
    const { latest, connection } = session;
    const time = secondsLeft(session, latest?.clock?.running ?? 0);
    return [latest?.page.revision, time, connection.presence?.seats, isOverdue(session)].join(" ");
  }

  /** @param {View} view @param {View | null} before */
  hear(view, before) {
    const { page } = view;
    const { session } = this;
    noteSummary(page);
    this.lobby.hear(view, before);
    if (!before) return this.#arrive(view);
    this.chat.hear(page, before.page);
    for (const { text } of seatChanges(page, allOf(before.page).seats)) announce(text);
    const isHere = (/** @type {PageView} */ { waits_for }) => session.holds(waits_for ?? -1);
    if (page.by_link && isHere(page) && !isHere(before.page)) playSound("turn");
    // Whoever has played on has noticed, and needs the board again.
    if (isHere(before.page) && view.moves.length > before.moves.length) this.#noticed(before.page);
  }

  /** @param {View} view */
  #arrive({ page, open_seats }) {
    const { session } = this;
    if (page.by_link) this.#learnLimits();
    if (session.heldSeats.length) return;
    this.#noticed(page);
    if (!open_seats.length) failureOf(findRematches()).then(session.reseat);
  }

  /** @param {PageView} page */
  #noticed(page) {
    this.#knownSeats = allOf(page).seats;
  }

  /** My games need not tell again what has been on screen here. @param {PageView} page */
  #markSeen(page) {
    if (document.hidden || page === this.#lastSeen) return;
    this.#lastSeen = page;
    const { seats, over } = allOf(page);
    markSeen(page.id, { seats, over });
  }

  cards() {
    const { session } = this;
    const { latest, connection, resending } = session;
    const kept = resending === "offline" ? "game.resending" : "game.refused_for_now";
    const unstored = hostState.storageFailure && `error.${hostState.storageFailure}`;
    const trouble = unstored || (resending ? kept : connection.lost && "game.lost");
    if (trouble) return html`<p class="card lost" role="alert">${t(trouble)}</p>`;
    if (!latest) return nothing;
    const { page } = latest;
    this.#markSeen(page);
    return [
      seatNewsCard(session, page, this.#knownSeats, () => this.#noticed(page)),
      requestCards(session, latest),
      this.chat.card(page.seats),
    ];
  }

  /** Remarks for under the bar. */
  get asides() {
    const { latest, connection, heldSeats } = this.session;
    const count = connection.presence?.onlookers;
    const isFreeRound =
      latest?.clock && !latest.is_over && latest.page.turn <= latest.scores.length;
    return [
      latest?.page.options.rated ? t("terms.rated") : "",
      heldSeats.length ? "" : t("presence.you_watch"),
      count ? t("presence.onlookers", { count }) : "",
      isFreeRound ? t("clock.free") : "",
    ].filter(Boolean);
  }

  async #learnLimits() {
    this.limits = await serverFacts().catch(() => null);
    redraw();
  }
}
