/** A nugget flies from its tile to whoever took it. */

import { render } from "../core/lit.js";
import { reducedMotion } from "../core/settings.js";
import { playSound } from "../core/sound.js";
import { nuggetPicture, nuggetPointOf } from "../ui/art.js";

const FLIGHT_MS = 750;
const GAP_MS = 170;

let flying = 0;

/** @param {import("./table.js").Table} table @param {import("../game/entries.js").Entry} take */
export function flyNugget({ board, view }, { player, cells }) {
  const purse = document.querySelectorAll(".purse .piece")[player ?? 0];
  if (!purse || !board.camera || reducedMotion()) return playSound("nugget");
  const [fromX, fromY] = board.camera.toClient(nuggetPointOf(view.page.board, cells[0]));
  const to = purse.getBoundingClientRect();
  const nugget = Object.assign(document.createElement("div"), { className: "flying-nugget" });
  render(nuggetPicture(), nugget);
  document.body.append(nugget);
  const flight = nugget.animate(
    [
      { transform: `translate(${fromX}px, ${fromY}px) scale(0.7)` },
      { transform: `translate(${fromX}px, ${fromY - 30}px) scale(1.5)`, offset: 0.3 },
      { transform: `translate(${to.x + to.width / 2}px, ${to.y + to.height / 2}px) scale(0.7)` },
    ],
    { duration: FLIGHT_MS, delay: GAP_MS * flying++, easing: "ease-in-out", fill: "backwards" },
  );
  flight.onfinish = () => {
    flying -= 1;
    nugget.remove();
    playSound("nugget");
  };
}
