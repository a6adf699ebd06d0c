/** Two players under one name could not be told apart in the log, the chat or the result. */

import { t } from "../core/i18n.js";

/** Whether another seat has this one's name, as it is shown. @param {Seat[]} seats @param {number} player */
export function hasNamesake(seats, player) {
  const names = seats.map(({ name, bot, open, colour }) =>
    (name?.trim() || (bot || open ? "" : t(`colour.${colour}`)))
      .normalize("NFKC")
      .replace(/\s+/g, " ")
      .toLowerCase(),
  );
  return names.some((name, other) => name && other !== player && name === names[player]);
}

/** @param {Seat[]} seats */
export const namesDiffer = (seats) => !seats.some((_, player) => hasNamesake(seats, player));
