/** What waits for this browser's player in a game, and what they have seen of it. */

import { hasText, t } from "../core/i18n.js";
import { noteOnGame, savedGame } from "../core/saved-games.js";
import { unsentMove } from "../game/outbox.js";
import { nameOf, resultText, turnTitle } from "../game/words.js";

/** @import { SavedGame, Seen } from "../core/saved-games.js" */

/**
 * @typedef {object} News
 * @property {"rematch" | "turn" | "undo" | "seat" | "result" | "chat"} kind
 * @property {string} text
 * @property {string} occasion Tells it from other news of the same game.
 */

/** @type {Seen} */
const NOTHING_SEEN = { chat: 0, seats: [], over: false };

/** @param {Summary} game @returns {Seen} */
export const allOf = ({ last_said, seats, is_over }) => ({
  chat: last_said?.[0] ?? 0,
  seats: seats.map(({ forfeit, stand_in }) => forfeit ?? (stand_in ? "stand_in" : "")),
  over: is_over,
});

/** @param {string} id @param {Partial<Seen>} more */
export const markSeen = (id, more) =>
  noteOnGame(id, { seen: { ...NOTHING_SEEN, ...savedGame(id)?.seen, ...more } });

/** The most pressing first. @param {Summary} game @param {SavedGame} saved @returns {News[]} */
export function newsOf(game, { tokens, offered, seen = NOTHING_SEEN }) {
  const { id, seats, waits_for, turn, phase, undo_request: asked, last_said: said, is_over } = game;
  if (!game.by_link) return [];
  /** @type {News[]} */
  const news = [];
  /** @param {News["kind"]} kind @param {string} text @param {unknown[]} details */
  const add = (kind, text, ...details) =>
    news.push({ kind, text, occasion: [kind, ...details].join(" ") });

  if (offered && !is_over) add("rematch", t("rematch.ready"));
  if (tokens[waits_for ?? -1] && !unsentMove(id)) {
    // A seat may be asked several times in another's turn, as for the dragon's steps.
    const again = hasText(`turn.${phase}`) ? [game.move_count] : [];
    add("turn", turnTitle(phase), turn, waits_for, ...again);
  }
  if (asked && mustAnswerUndo(game, tokens)) {
    add("undo", t("undo.asks", { name: nameOf(seats, asked.seat) }), turn, asked.seat);
  }
  for (const { seat, state, text } of seatChanges(game, seen.seats)) add("seat", text, seat, state);
  if (is_over && !seen.over) add("result", resultText(game));
  if (said && said[0] > seen.chat && !tokens[said[1]]) {
    add("chat", t("chat.unread", { name: nameOf(seats, said[1]) }), said[0]);
  }
  return news;
}

/** @param {Summary} game @param {(string | null)[]} tokens */
export function mustAnswerUndo({ undo_request: asked, seats }, tokens) {
  if (!asked || asked.refused) return false;
  return seats.some(({ stand_in }, n) => tokens[n] && !stand_in && !asked.agreed.includes(n));
}

/** Who has left the game, or come back to it. @param {Summary} game @param {Seen["seats"]} known */
export const seatChanges = (game, known) =>
  allOf(game).seats.flatMap((state, seat) => {
    if (state === (known[seat] ?? "")) return [];
    const name = nameOf(game.seats, seat);
    if (!state) return { seat, state, text: t("stand_in.back", { name }) };
    if (state === "stand_in") return { seat, state, text: t("stand_in.plays", { name }) };
    const playsOn = game.is_over ? "" : ` ${t("stand_in.plays_on")}`;
    return { seat, state, text: t(`forfeit.${state}`, { name }) + playsOn };
  });
