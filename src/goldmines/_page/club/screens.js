/** The club's screens, by their addresses. */

import { ClubScreen } from "./club-screen.js";

/** @returns {PageScreen} */
export const screenAt = () => new ClubScreen();
