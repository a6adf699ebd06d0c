/** The club's screens, by their addresses. */

import { hasServer } from "../core/backend.js";
import { currentPlayer } from "../core/players.js";
import { AccountScreen } from "./account-screen.js";
import { ClubScreen } from "./club-screen.js";
import { noServerScreen } from "./no-server.js";
import { OwnerScreen } from "./owner-screen.js";

/**
 * `#/club`, `#/club/me`, `#/club/owner`, and the links `#/club/code/CODE` and `#/club/join/CODE`.
 * @param {string} _name
 * @param {string[]} parts
 * @returns {PageScreen}
 */
export function screenAt(_name, [what, code]) {
  if (!hasServer) return noServerScreen;
  if (what === "owner") return new OwnerScreen();
  if (what === "me" && currentPlayer()) return new AccountScreen();
  if (what) history.replaceState(null, "", "#/club"); // A code must not stay in the history.
  return new ClubScreen(what === "join" ? { invitation: code } : { code });
}
