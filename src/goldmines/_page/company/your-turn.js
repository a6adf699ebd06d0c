/** Keeps an eye on this browser's games by link, whichever screen is on show. */

import { request } from "../core/api.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { followGame, savedGames, tokensOf } from "../core/saved-games.js";
import { namesOf } from "../game/words.js";
import { alertOnce } from "./alerts.js";

const LOOK_EVERY_MS = 15_000;
const MOST_AT_ONCE = 100;

/** @type {Map<string, Summary>} */
const latest = new Map();

/** @param {Summary} game */
export const isMyTurn = (game) => game.by_link && Boolean(tokensOf(game.id)[game.waits_for ?? -1]);

/** @param {string} id */
export const latestSummary = (id) => latest.get(id);

/** For the tab: how many other games wait for this browser, if any do. */
export function turnsTitle() {
  const count = [...latest.values()].filter((game) => !isOnShow(game.id) && isMyTurn(game)).length;
  return count ? t("turns.title", { count }) : "";
}

export function watchTurns() {
  look();
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

/** Takes in how a game stands, and says so if it waits for this browser. @param {Summary} game */
export function noteTurn(game) {
  if (!game.by_link) return;
  const { id, seats, waits_for, turn, is_picking } = game;
  latest.set(id, game);
  followGame(id, !game.is_over);
  if (!isMyTurn(game)) return;
  const rivals = [...seats.keys()].filter((seat) => seat !== waits_for);
  const title = t(is_picking ? "turn.pick_you" : "turn.of_you");
  alertOnce(id, `${turn} ${waits_for}`, title, t("alert.with", { names: namesOf(seats, rivals) }));
}

/** @param {string} id */
const isOnShow = (id) => location.hash === `#/game/${id}`;

async function look() {
  const followed = savedGames().filter(({ id, followed }) => followed && !isOnShow(id));
  const ids = followed.slice(0, MOST_AT_ONCE).map(({ id }) => id);
  if (!ids.length) return;
  /** @type {Summary[] | null} */
  const games = await request("POST", "/page/summaries", { body: { ids } }).catch(() => null);
  if (!games) return; // The next look may have better luck.
  for (const id of ids) latest.delete(id);
  games.forEach(noteTurn);
  redraw();
}
