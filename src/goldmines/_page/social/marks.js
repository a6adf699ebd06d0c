/** What stands by a player's name: whether they are there, and their clock. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { icon } from "../ui/icons.js";

/** @import { Session } from "../game/session.js" */

const SHORT_OF_TIME_SECONDS = 30;
const HOUR_SECONDS = 3600;

/** @param {Session} session @param {number} player */
export function presenceMark({ latest, connection: { presence } }, player) {
  const seat = latest?.page.seats[player];
  if (!seat || seat.bot || seat.open) return nothing;
  if (seat.forfeit) return mark(seat.forfeit, icon("flag"));
  if (seat.stand_in) return mark("stand_in", icon("bot"));
  if (!latest.page.by_link || !presence) return nothing;
  return mark(presence.seats.includes(player) ? "here" : "away", nothing);
}

/** @param {string} state @param {unknown} picture */
function mark(state, picture) {
  const words = t(`presence.${state}`);
  return html`<span class="presence ${state}" role="img" aria-label=${words} title=${words}
    >${picture}</span
  >`;
}

/** @param {Session} session @param {number} player */
export function secondsLeft({ latest, connection }, player) {
  const clock = latest?.clock;
  if (!clock || latest.page.seats[player].bot) return null;
  const stopped = clock.seconds[player];
  const running =
    clock.running === player && clock.deadline ? clock.deadline - connection.now : stopped;
  return Math.ceil(Math.max(Math.min(running, stopped), 0));
}

/** @param {Session} session @param {number} player */
export function clockMark(session, player) {
  const seconds = secondsLeft(session, player);
  if (seconds === null) return nothing;
  return clockFace(seconds, session.latest?.clock?.running === player);
}

/** @param {number} seconds Below zero for overtime. @param {boolean} runs */
export function clockFace(seconds, runs) {
  const look = `${runs ? "running" : ""} ${seconds <= SHORT_OF_TIME_SECONDS ? "short" : ""}`;
  const text = (seconds < 0 ? "−" : "") + timeText(Math.abs(seconds));
  return html`<span class="clock ${look}" role="timer" title=${t("clock.left")}>${text}</span>`;
}

/** "4:05", "23 h" or "3 d". @param {number} seconds */
function timeText(seconds) {
  const hours = Math.floor(seconds / HOUR_SECONDS);
  if (hours >= 72) return t("clock.days", { count: Math.floor(hours / 24) });
  if (hours >= 2) return `${hours} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
