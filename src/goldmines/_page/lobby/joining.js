/** Taking a seat as a player. */

import { asPlayer } from "../club/signing-in.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { join } from "./backend.js";

/**
 * Pressing it is the player's agreement to a rated game, so its label says so.
 * @param {{ id: string, seats: Seat[], options: PageView["options"] }} game
 */
export function joinButton({ id, seats, options: { rated } }, look = "primary") {
  const sit = async () => {
    await join(id, rated);
    location.hash = `#/game/${id}`;
  };
  const verb = seats.some(({ challenged }) => challenged) ? "challenge.accept" : "listing.join";
  const press = () => asPlayer(() => attempt(sit, "failed.join"));
  return button("play", t(rated ? `${verb}_rated` : verb), press, { look, action: "join" });
}
