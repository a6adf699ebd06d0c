/** The lobby, the ladder and the profiles, by their addresses. */

import { noServerScreen } from "../club/no-server.js";
import { hasServer } from "../core/backend.js";
import { LadderScreen } from "./ladder-screen.js";
import { LobbyScreen } from "./lobby-screen.js";
import { OfferScreen } from "./offer-screen.js";
import { ProfileScreen } from "./profile-screen.js";

/** @param {string} name @param {string[]} parts @returns {PageScreen} */
export function screenAt(name, [first, second]) {
  if (!hasServer) return noServerScreen;
  if (name === "player" && first) return new ProfileScreen(first);
  if (name !== "lobby") return new LadderScreen();
  if (first === "offer" || first === "challenge") return new OfferScreen(first, second);
  return new LobbyScreen();
}
