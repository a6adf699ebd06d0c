/** What can be done with a game as a whole. */

import { request } from "../core/api.js";
import { anyTokenOf, forgetGame, heldTokensOf, saveGame, tokensOf } from "../core/saved-games.js";
import { saveAsFile } from "../ui/download.js";
import { attempt } from "../ui/notice.js";

let starting = false;

/** @param {() => Promise<Created>} create */
export async function enterNewGame(create) {
  if (starting) return;
  starting = true;
  const game = await attempt(create, "failed.start");
  starting = false;
  if (!game) return;
  saveGame(game);
  location.hash = `#/game/${game.id}`;
}

/** @param {object} setup */
export const startGame = (setup) =>
  enterNewGame(() => request("POST", "/page/games", { body: setup }));

export const startGuidedGame = () => enterNewGame(() => request("POST", "/page/guided-games"));

/** The next seat starts, and every seat keeps its token. @param {string} id */
export function rematch(id) {
  const [first, ...others] = tokensOf(id);
  return enterNewGame(async () => {
    const game = await request("POST", `/page/games/${id}/rematch`, { token: anyTokenOf(id) });
    return { id: game.id, tokens: [...others, first] };
  });
}

/** @param {string} id */
export async function downloadRecord(id) {
  const record = await attempt(() => request("GET", `/api/games/${id}/record`), "failed.download");
  if (record) saveAsFile(record);
}

/** @param {string} id */
export async function deleteGame(id) {
  const token = heldTokensOf(id);
  if (token) await request("DELETE", `/page/games/${id}`, { token });
  forgetGame(id);
}
