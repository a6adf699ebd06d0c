/** The scorekeeper's screens, which are loaded only when an address names one. */

import { KeepingScreen } from "./keeping-screen.js";
import { StartScreen } from "./start-screen.js";

/** @param {string} _name @param {string[]} parts @returns {PageScreen} */
export const screenAt = (_name, [id]) => (id ? new KeepingScreen(id) : new StartScreen());
