/** The replay, by its address. */

import { ReplayScreen } from "./replay-screen.js";

/** `#/replay/GAME[/MOVES]`. @param {string} _name @param {string[]} parts @returns {PageScreen} */
export const screenAt = (_name, [id, moves]) => new ReplayScreen(id, moves);
