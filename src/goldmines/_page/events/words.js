/** What the events' screens say of an event. */

import { language, listed, t } from "../core/i18n.js";

/** @import { Feed } from "./feed.js" */

/** "Swiss · Online". @param {Pick<EventView, "format" | "play">} event */
export const kindText = ({ format, play }) =>
  `${t(`event.format.${format}`)} · ${t(`event.play.${play}`)}`;

/** "Round 2 of 4", or how it stands before the first or after the last. @param {EventView} view */
export function stageText({ rounds, is_over, page }) {
  if (is_over) return t("event.over");
  if (!rounds.length) return t("event.entries_open");
  return t("event.round_of", { round: rounds.length, rounds: page.planned_rounds });
}

/** @param {Feed} feed @param {EventView} view */
export const winnersText = (feed, { winners }) =>
  t("event.winners", { names: listed(winners.map((player) => feed.nameOf(player))) });

/** @param {Entrant[]} entrants */
export const playersText = ({ length: count }) =>
  count ? t("club.players", { count }) : t("players.title");

/** "2.5", or "2,5". @param {number} number */
export const numberText = (number, signed = false) =>
  number.toLocaleString(language, { signDisplay: signed ? "exceptZero" : "auto" });

/** @param {Pairing} pairing */
export const isOpen = ({ players, scores }) => players.length > 1 && !scores;

/** In the round that is being played. @param {EventView} view @param {string | undefined} player */
export const pairingOf = ({ rounds }, player) =>
  rounds.at(-1)?.pairings.find(({ players }) => player && players.includes(player));
