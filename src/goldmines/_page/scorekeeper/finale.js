/** The final scoring, one step at a time, and the result. */

import { atPoint } from "../board/placing.js";
import { sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { playSound } from "../core/sound.js";
import { stageOf } from "../game/narrator.js";
import { nameOf, resultText } from "../game/words.js";
import { promptBox } from "../table/dock.js";
import { featureAt } from "../table/inspector.js";
import { anchorOf } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { figuresText, markerText } from "./report.js";
import { openKeptSheet, reviewButton, sendButton } from "./results.js";
import { turnsButton } from "./turns.js";

/** @import { Entry } from "../game/entries.js" */
/** @import { KeptTable } from "./kept-table.js" */

/** Past the last step comes the score sheet. @param {KeptTable} table @param {number} steps */
export function stepFinale(table, steps) {
  const { tally } = table;
  tally.goTo(tally.step + steps);
  if (tally.steps) return;
  playSound("end");
  openKeptSheet(table.keeper, table.view);
}

/** @param {KeptTable} table */
export function finaleDock(table) {
  const { tally, moment } = table;
  const stage = moment ? stageOf(moment) : "last_turn";
  const stopped = !moment && table.keeper.game.ended;
  const title = stopped ? t("keeper.stopped") : t(`finale.${stage}`);
  const lines = moment ? explanation(table, moment) : [];
  const hint = html`${t(`finale.${stage}_hint`)} ${lines.map((line) => html`<em>${line}</em>`)}`;
  return html`<div class="dock-box keeper finale">
    ${promptBox({ title, hint })}
    <div class="buttons">
      ${moment
        ? button("back", t("keeper.back"), () => stepFinale(table, -1), { shortcut: "ArrowLeft" })
        : button("undo", t("do.undo"), () => table.undo(), { shortcut: "U" })}
      ${iconButton("last", t("finale.skip"), () => stepFinale(table, Infinity), { action: "skip" })}
      ${button(
        "next",
        `${t("finale.next")}${moment ? ` ${tally.step + 1}/${tally.steps?.length}` : ""}`,
        () => stepFinale(table, 1),
        { look: "primary", shortcut: "Enter" },
      )}
    </div>
  </div>`;
}

/** Who stands on the feature, which settles who scores it, and where the marker goes. */
function explanation(/** @type {KeptTable} */ table, /** @type {Entry} */ entry) {
  const { place, player, points } = entry;
  const { seats, figures, extras } = table.view.page;
  if (player === null) return [];
  const feature = place && featureAt(table.survey, { cell: place[0], spot: place[1] });
  const there = figures.filter(([, , cell, spot]) =>
    feature?.spots.some((part) => sameCell(part[0], cell) && part[1] === spot),
  );
  const sides = seats.flatMap((_, owner) => {
    const kinds = there.filter((figure) => figure[1] === owner).map(([kind]) => kind);
    return kinds.length ? `${nameOf(seats, owner)}: ${figuresText(kinds)}` : [];
  });
  const from = table.tally.scores(table.view)[player] - points;
  return [
    ...(sides.length > 1 ? [t("keeper.majority", { sides: sides.join("; ") })] : []),
    // With two markers each, no one of them shows a player's score.
    ...(points && !extras.messages
      ? [`${nameOf(seats, player)}: ${markerText(from, points)}`]
      : []),
  ];
}

/** Counts off the cities of a field on the board. @param {KeptTable} table */
export function cityNumbers({ citiesOnShow, view }) {
  if (!citiesOnShow.length) return nothing;
  return citiesOnShow.map(
    ({ spots }, index) =>
      html`<b class="city-number" .style=${atPoint(anchorOf(view.page.board, spots[0]))}
        >${index + 1}</b
      >`,
  );
}

/** @param {KeptTable} table */
export function resultDock(table) {
  const { keeper, view } = table;
  return html`<div class="dock-box keeper result">
    ${promptBox({ title: resultText(view.page), hint: t("keeper.result_hint") })}
    <div class="tools">
      ${iconButton("undo", t("do.undo"), () => table.undo(), { shortcut: "U" })}
      ${turnsButton(keeper)}
    </div>
    <div class="buttons">
      ${button("first", t("keeper.final_again"), () => table.tally.goTo(0), { action: "finale" })}
      ${button("sheet", t("keeper.sheet"), () => openKeptSheet(keeper, view))}
      ${sendButton(keeper) ?? reviewButton(keeper)}
    </div>
  </div>`;
}
