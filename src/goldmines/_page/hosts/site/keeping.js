/** Asks the browser not to clear the games, as Safari otherwise does after a week without a visit. */

import { recall, remember } from "../../core/storage.js";
import { setState } from "./state.js";

let hasAsked = false;

export async function checkKeeping() {
  if (recall("site", { hasGames: false }).hasGames) {
    setState({ mayLoseGames: !(await navigator.storage?.persisted().catch(() => false)) });
  }
}

/** Not before there is something to keep, since Firefox puts the question to the player. */
export async function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  remember("site", { hasGames: true });
  await checkKeeping();
  if (await navigator.storage?.persist().catch(() => false)) setState({ mayLoseGames: false });
}
