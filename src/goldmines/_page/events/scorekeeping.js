/** Keeping the score of an event's game on this phone, and sending its result. */

import { keptPosition } from "../core/backend.js";
import { Failure, insist } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { devicePlayers } from "../core/players.js";
import { newClock } from "../scorekeeper/clock.js";
import { keep, keepingOf, keptGames, startKeeping } from "../scorekeeper/kept-games.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { sendKept } from "./backend.js";
import { eventKeys } from "./keys.js";

/** @import { Feed } from "./feed.js" */

/** For a table of the last round. @param {Feed} feed @param {EventView} view @param {Pairing} pairing */
export const keepScoreButton = (feed, view, pairing, look = "primary large") =>
  button("phone", t("event.keep_score"), () => attempt(() => keepScore(feed, view, pairing)), {
    look,
    action: "keep-score",
  });

/** It goes on with the game if this phone has begun it. @param {Feed} feed @param {EventView} view @param {Pairing} pairing */
async function keepScore(feed, { rounds, page }, { table, players }) {
  const names = players.map((player) => feed.nameOf(player));
  const event = { id: feed.id, round: rounds.length, table, players, names };
  const { expansions, farmers, tiny_city } = page.settings;
  const seats = names.map((name, colour) => ({ name, colour }));
  const game = { setup: { seats, expansions, farmers, tiny_city }, moves: [], ended: false };
  const position = await keptPosition({ game });
  const begun = keptGames().find(
    ([, kept]) => JSON.stringify(kept.event) === JSON.stringify(event),
  );
  const id = begun?.[0] ?? startKeeping(game, position, newClock(page.settings));
  keep(id, { .../** @type {Keeping} */ (keepingOf(id)), event });
  location.hash = `#/scorekeeper/${id}`;
}

/** The seats are found by name, since the table may have changed who starts. @param {string} keptId */
export async function sendResult(keptId) {
  const { event, game, scores } = keepingOf(keptId) ?? {};
  if (!event || !game || !scores) throw new Failure("game_not_found");
  const seats = event.names.map((name) => game.setup.seats.findIndex((seat) => seat.name === name));
  if (seats.includes(-1) || scores.length !== seats.length) throw new Failure("table_changed");
  const own = event.players.map((player) => devicePlayers.get(player)?.token).find(Boolean);
  const token = eventKeys.get(event.id)?.token ?? own;
  if (!token) throw new Failure("not_your_table");
  const byPlayer = Object.fromEntries(event.players.map((player, n) => [player, scores[seats[n]]]));
  await insist(() => sendKept(event.id, token, event, byPlayer));
}
