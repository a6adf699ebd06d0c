/** The server's copy of a finished game, which is what is replayed, reviewed and in "My games". */

import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { anyTokenOf, saveGame } from "../core/saved-games.js";
import { deleteGame } from "../game/actions.js";
import { dated } from "./kept-games.js";

/** @import { Keeper } from "./keeper.js" */

/** @param {Keeper} keeper */
export const hasCopy = ({ keeping: { stored } }) => Boolean(stored && anyTokenOf(stored));

/** Makes a copy if there is none, and replaces one that a correction has outdated. @param {Keeper} keeper */
export async function updateCopy(keeper) {
  const { stored, game } = keeper.keeping;
  if (stored && hasCopy(keeper)) {
    const copy = await backend.view(stored).catch(unlessGone);
    if (copy && keeper.position && gameIn(copy) === gameIn(keeper.position.view)) return;
    await deleteGame(stored);
  }
  const created = await backend.storeKept(dated(keeper.id, game));
  saveGame(created);
  keeper.noteStored(created.id);
}

/** @param {View} view */
const gameIn = ({ moves, page: { rules, seats } }) =>
  JSON.stringify([moves, rules, seats.map(({ name, colour }) => [name, colour])]);

/** @param {unknown} failure */
function unlessGone(failure) {
  if (!(failure instanceof Failure && failure.code === "game_not_found")) throw failure;
}
