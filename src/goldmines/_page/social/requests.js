/** The cards over the board that tell of the other players, and ask for an answer. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { rematch } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { askToCallOff } from "./menus.js";
import { mustAnswerUndo, seatChanges } from "./news.js";

/** @import { Session } from "../game/session.js" */

/** @param {Session} session @param {View} view */
export const requestCards = (session, view) => [
  undoCard(session, view),
  standInCard(session, view),
  absenceCard(session, view),
  rematchCard(session, view),
];

/** Whether the player to move is away, and has been waited for long enough. @param {Session} session */
export function isOverdue(session) {
  const { presence, now } = session.connection;
  const page = session.latest?.page;
  if (!page?.overdue_at || page.waits_for === null || !presence) return false;
  if (session.holds(page.waits_for) || now < page.overdue_at) return false;
  const isRival = session.heldSeats.some((seat) => !page.seats[seat].forfeit);
  return isRival && !presence.seats.includes(page.waits_for);
}

/** @param {string} name @param {string} text @param {unknown[]} buttons */
const card = (name, text, ...buttons) =>
  html`<div class="card request ${name}">
    <p role="status">${text}</p>
    ${buttons.length ? html`<div class="buttons">${buttons}</div>` : nothing}
  </div>`;

/**
 * Tells who else has left the game or come back. The result says it of a game that is over.
 * @param {Session} session @param {PageView} page @param {string[]} known @param {() => void} dismiss
 */
export function seatNewsCard(session, page, known, dismiss) {
  const changes = seatChanges(page, known).filter(({ seat }) => !session.holds(seat));
  if (!changes.length || page.is_over) return nothing;
  const text = changes.map(({ text }) => text).join(" ");
  return card("seat-news", text, iconButton("close", t("close"), dismiss));
}

/** @param {Session} session @param {View} view */
function undoCard(session, { version, page }) {
  const { undo_request: asked, undo_seat, seats } = page;
  if (!asked || undo_seat === null) return nothing;
  const refuse = () => session.ask(backend.refuseUndo, version);
  if (session.holds(asked.seat)) {
    if (asked.refused) return card("undo", t("undo.refused"));
    return card(
      "undo",
      t("undo.asked"),
      button(null, t("undo.withdraw"), refuse, { action: "withdraw" }),
    );
  }
  if (asked.refused) return nothing;
  const text = t("undo.asks", { name: nameOf(seats, asked.seat) });
  if (!mustAnswerUndo(page, session.tokens)) return card("undo", text);
  const agree = () => session.ask(backend.agreeToUndo, version);
  return card(
    "undo",
    text,
    button(null, t("undo.refuse"), refuse, { action: "refuse" }),
    button(null, t("undo.agree"), agree, { look: "primary", action: "agree" }),
  );
}

/** @param {Session} session @param {View} view */
function standInCard(session, { clock, is_over, page: { seats } }) {
  const seat = session.heldSeats.find((held) => seats[held].stand_in);
  if (seat === undefined || is_over) return nothing;
  const name = nameOf(seats, seat);
  const why = seats[seat].forfeit ?? (clock?.seconds[seat] === 0 ? "time" : null);
  if (why) return card("stand-in", `${t(`forfeit.${why}`, { name })} ${t("stand_in.plays_on")}`);
  const takeBack = () => session.ask(backend.takeBack, seat);
  return card(
    "stand-in",
    t("stand_in.plays", { name }),
    button(null, t("stand_in.take_back"), takeBack, { look: "primary", action: "take-back" }),
  );
}

/** @param {Session} session @param {View} view */
function absenceCard(session, { to_move: seat, page }) {
  if (!isOverdue(session)) return nothing;
  return card(
    "absence",
    t("stand_in.gone", { name: nameOf(page.seats, seat) }),
    page.takes_stand_ins
      ? button("bot", t("stand_in.call"), () => session.ask(backend.handToBot, seat))
      : button("close", t("lobby.cancel"), () => askToCallOff(page.id)),
  );
}

/** @param {Session} session @param {View} view */
function rematchCard(session, { page }) {
  if (!page.rematch || !page.by_link) return nothing;
  const join = session.heldSeats.length
    ? button("play", t("rematch.join"), () => rematch(page.id), {
        look: "primary",
        action: "accept",
      })
    : linkButton("play", t("rematch.watch"), `#/game/${page.rematch}`);
  return card("rematch", t("rematch.ready"), join);
}
