/** What a correction would do, shown with the corrected board before it is applied. */

import { Failure } from "../core/failure.js";
import { capitalised, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { holdingsOf } from "../game/words.js";
import { promptBox } from "../table/dock.js";
import { standing } from "../table/standing.js";
import { tilePicture } from "../ui/art.js";
import { button, onSingleTap } from "../ui/controls.js";
import { failureText } from "../ui/notice.js";

/** @import { Correction } from "./correction.js" */

/** @param {CorrectionOutcome} outcome */
export function outcomeText({ kept, changed_hands, losses }) {
  return [
    kept || !losses.length ? t(kept ? "keeper.kept" : "keeper.no_later", { count: kept }) : "",
    changed_hands ? t("keeper.changed_hands", { count: changed_hands }) : "",
    losses.length ? t("keeper.losses", { count: losses.length }) : t("keeper.no_losses"),
  ].join(" ");
}

/** @param {View} view @param {Correction} correction @param {CorrectionOutcome} outcome */
export function outcomeDock(view, correction, outcome) {
  return html`<div class="dock-box keeper outcome">
    ${promptBox({ title: t("keeper.check"), hint: outcomeText(outcome) })}
    <div class="consequences" tabindex="0" role="group" aria-label=${t("keeper.check")}>
      ${changes(correction.before.view, view)}
      <ul class="losses">
        ${outcome.losses.map((loss) => lossRow(correction, loss))}
      </ul>
    </div>
    <div class="buttons">
      ${button("close", t("keeper.cancel"), () => correction.cancel(), {
        action: "cancel",
        shortcut: "Escape",
      })}
      ${button(
        "confirm",
        t("keeper.apply"),
        onSingleTap(() => correction.apply()),
        {
          look: outcome.losses.length ? "danger" : "primary",
          action: "apply",
        },
      )}
    </div>
  </div>`;
}

/** The scores, and whatever else changes for anyone. @param {View} before @param {View} after */
function changes(before, after) {
  const { seats } = after.page;
  /** A corrected set-up may seat the players differently. @param {number[]} old @param {number[]} now */
  const compared = (old, now) =>
    seats.map(({ colour }, player) => {
      const was = old[before.page.seats.findIndex((seat) => seat.colour === colour)];
      return was === undefined || was === now[player] ? now[player] : `${was} → ${now[player]}`;
    });
  const held = new Map(holdingsOf(before.page));
  const holdings = holdingsOf(after.page).map(([name, now]) => {
    const amounts = compared(held.get(name) ?? [], now);
    return amounts.some((amount, player) => amount !== now[player])
      ? html`<div class="holding"><b>${capitalised(name)}</b>${standing(seats, amounts)}</div>`
      : nothing;
  });
  return [standing(seats, compared(before.scores, after.scores)), holdings];
}

/** @param {Correction} correction @param {CorrectionLoss} loss */
function lossRow(correction, loss) {
  const { number, tile, discarded } = correction.turnOf(loss);
  const what = t(`keeper.lost.${discarded ? "discard" : loss.part}`, { turn: number });
  return html`<li>
    ${tilePicture(tile)}
    <span class="words"><b>${what}</b> ${failureText(new Failure(loss.why))}</span>
    ${loss.at === null
      ? nothing
      : button(null, t("keeper.mend"), () => correction.mend(loss), { action: "mend" })}
  </li>`;
}
