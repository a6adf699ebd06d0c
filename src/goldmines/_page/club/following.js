/** Brings the current player's games to this device, wherever they began. */

import { failureOf } from "../core/failure.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { adoptGame, forgetGame, noteOnGame, savedGame, savedGames } from "../core/saved-games.js";
import { refresh } from "../social/lookout.js";
import { report } from "../ui/notice.js";
import { ownGames } from "./backend.js";

const LOOK_EVERY_MS = 15_000;
const MOST_REFRESHED = 100;

let timer = 0;

/** Now and from now on. A player who turns out to be signed out gives way to the guest. */
export async function follow() {
  if (!timer) {
    timer = setInterval(follow, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || follow());
  }
  const player = currentPlayer();
  const failure = player && (await failureOf(fetchGames(player)));
  if (failure?.code !== "player_unknown" || currentPlayer()?.token !== player?.token) return;
  // The token is kept, since the server may have been started on another database.
  choosePlayer("");
  report(failure, "");
}

/** @param {NonNullable<ReturnType<typeof currentPlayer>>} player */
async function fetchGames({ id, token, syncedAt = 0 }) {
  const { name, games, since } = await ownGames(syncedAt, token);
  if (devicePlayers.get(id)?.token !== token) return;
  for (const { id, players, at } of games) {
    // It counts as let go of, so that what happened on another device is no news here.
    const game = { tokens: players.map(() => null), openedAt: at * 1000, followed: false };
    if (!savedGame(id)) adoptGame(id, game);
    noteOnGame(id, { players });
  }
  await refresh(games.slice(0, MOST_REFRESHED).map(({ id }) => id));
  if (devicePlayers.get(id)) devicePlayers.set(id, { name, token, syncedAt: since });
  redraw();
}

/** @param {SignedIn} player */
export function welcome({ id, name, token }) {
  devicePlayers.set(id, { name, token });
  choosePlayer(id);
  return follow();
}

/** With the games in which nobody else on this device sits. @param {string} id */
export function forgetPlayer(id) {
  const before = currentPlayer()?.id;
  choosePlayer(id);
  const token = currentPlayer()?.token;
  for (const { id: game, tokens, players = [] } of savedGames()) {
    const isShared = players.some((other) => other && other !== id && devicePlayers.get(other));
    const isOnlyTheirs = tokens.every((held) => !held || held === token);
    if (players.includes(id) && isOnlyTheirs && !isShared) forgetGame(game);
  }
  devicePlayers.delete(id);
  choosePlayer(before === id ? "" : (before ?? ""));
}
