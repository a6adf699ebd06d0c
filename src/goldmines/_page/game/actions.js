/** What can be done with a game as a whole. */

import * as backend from "../core/backend.js";
import { failureOf } from "../core/failure.js";
import {
  forgetGame,
  heldTokensOf,
  rematchTokens,
  saveGame,
  savedGame,
} from "../core/saved-games.js";
import { saveAsFile } from "../ui/download.js";
import { attempt } from "../ui/notice.js";

let starting = false;

export const isStarting = () => starting;

/** @param {() => Promise<Created>} create */
export async function enterNewGame(create, screen = "game") {
  if (starting) return;
  starting = true;
  const game = await attempt(create, "failed.start");
  starting = false;
  if (!game) return;
  saveGame(game);
  location.hash = `#/${screen}/${game.id}`;
}

/** @param {object} setup */
export const startGame = (setup) => enterNewGame(() => backend.createGame(setup));

export const startGuidedGame = () => enterNewGame(backend.createGuidedGame);

/** @param {string} id */
export const rematch = (id) =>
  enterNewGame(async () => ({
    ...(await backend.rematch(id, heldTokensOf(id))),
    tokens: rematchTokens(id),
  }));

/** @param {string} id */
export async function downloadRecord(id) {
  const record = await attempt(() => backend.record(id), "failed.download");
  if (record) saveAsFile(record);
}

/** @param {string} id */
export async function deleteGame(id) {
  const token = savedGame(id)?.opener ?? heldTokensOf(id);
  const failure = token ? await failureOf(backend.deleteGame(id, token)) : null;
  if (failure && failure.code !== "game_not_found") throw failure;
  forgetGame(id);
}
