/** All that the table shows of the people at it, as against the game itself. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { playSound } from "../core/sound.js";
import { nameOf } from "../game/words.js";
import { announce } from "../ui/announce.js";
import { alertOnce } from "./alerts.js";
import { Chat } from "./chat.js";
import { serverFacts } from "./links.js";
import { Lobby } from "./lobby.js";
import { secondsLeft } from "./marks.js";
import { isOverdue, requestCards } from "./requests.js";
import { noteTurn } from "./your-turn.js";

const TICK_MS = 200;

export class Company {
  /** Until the server has said, it alone enforces them. @type {ServerFacts | null} */
  limits = null;
  chat = new Chat(this);
  #timer;

  /** @param {import("../game/session.js").Session} session */
  constructor(session) {
    this.session = session;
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
    noteTurn(page);
    this.lobby.hear(view, before);
    if (!before) return page.by_link && this.#learnLimits();
    this.chat.hear(page, before.page);
    for (const [seat, { forfeit, stand_in }] of page.seats.entries()) {
      const [name, was] = [nameOf(page.seats, seat), before.page.seats[seat]];
      if (forfeit && !was.forfeit) announce(t(`forfeit.${forfeit}`, { name }));
      else if (stand_in && !was.stand_in) announce(t("stand_in.plays", { name }));
    }
    const isHere = (/** @type {PageView} */ { waits_for }) => this.session.holds(waits_for ?? -1);
    if (page.by_link && isHere(page) && !isHere(before.page)) playSound("turn");
    const asking = page.undo_request?.seat;
    if (asking !== undefined && this.session.heldSeats.length && !this.session.holds(asking)) {
      const text = t("undo.asks", { name: nameOf(page.seats, asking) });
      alertOnce(page.id, `undo ${view.version}`, t("do.undo"), text);
    }
  }

  cards() {
    const { session } = this;
    const { latest, connection, resending } = session;
    const kept = resending === "offline" ? "game.resending" : "game.refused_for_now";
    const trouble = resending ? kept : connection.lost && "game.lost";
    if (trouble) return html`<p class="card lost" role="alert">${t(trouble)}</p>`;
    return latest ? [requestCards(session, latest), this.chat.card(latest.page.seats)] : nothing;
  }

  /** Remarks for under the bar. */
  get asides() {
    const { latest, connection, heldSeats } = this.session;
    const count = connection.presence?.onlookers;
    const isFreeRound =
      latest?.clock && !latest.is_over && latest.page.turn <= latest.scores.length;
    return [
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
