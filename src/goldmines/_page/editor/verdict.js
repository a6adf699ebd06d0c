/** Whether the sketch is possible: what is wrong with it, or else the way to the analysis board. */

import { Failure } from "../core/failure.js";
import { counted, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { nameOf, turnTitle } from "../game/words.js";
import { button, linkButton } from "../ui/controls.js";
import { failureText } from "../ui/notice.js";

/** @param {Sketch} sketch */
export const tilesInBag = ({ tiles }) => tiles.reduce((sum, { in_bag }) => sum + in_bag, 0);

/** The editor knows a player by name or colour, where the text has a number. @param {NonNullable<Sketch["fault"]>} fault @param {Seat[]} seats */
function faultText({ code, params }, seats) {
  const named = { ...params };
  if ("player" in params) {
    const player = Number(params.player);
    named.player = player < seats.length ? nameOf(seats, player) : t(`colour.${player}`);
  }
  if ("expansion" in params) named.expansion = t(`set.${params.expansion}`);
  if ("good" in params) named.good = t(`holding.${params.good}`);
  return failureText(new Failure(code, named));
}

/** @param {import("./easel.js").Easel} easel */
export function verdictText({ sketch, view }) {
  const { seats } = view.page;
  if (sketch.fault) return faultText(sketch.fault, seats);
  if (sketch.is_within_a_turn) return t("editor.possible_within");
  const turn = turnTitle("tile", nameOf(seats, sketch.player));
  const tiles = counted("tiles", tilesInBag(sketch));
  return t("editor.possible", { turn, scores: sketch.counts.scores.join(":"), tiles });
}

/** @param {import("./easel.js").Easel} easel */
export function verdict(easel) {
  const { position, fault } = easel.sketch;
  const [where, text] = [fault?.cells[0], verdictText(easel)];
  const address = `#/study/position/${encodeURIComponent(position ?? "")}`;
  return html`<div class="verdict-row ${fault ? "impossible" : ""}">
    <p role="status">
      ${where
        ? html`<button type="button" data-action="fault" @click=${act(() => easel.select(where))}>
            ${text}
          </button>`
        : text}
    </p>
    ${position
      ? linkButton("branch", t("editor.analyse"), address, "primary")
      : button("branch", t("editor.analyse"), () => {}, { off: true })}
  </div>`;
}
