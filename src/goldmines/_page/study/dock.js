/** Under the board: whose move it is, the steps through the study, and the buttons of a decision. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { promptBox, tileInHand } from "../table/dock.js";
import { figureKinds } from "../table/kinds.js";
import { openScoreSheet } from "../table/score-sheet.js";
import { seatPicture, seatStyle } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { closeDialog } from "../ui/dialog.js";
import { lineFrom, stopAfter, stopBefore } from "./tree.js";
import { promptAt } from "./words.js";

/** @import { Table } from "../table/table.js" */
/** @import { Desk } from "./desk.js" */

/** Where each step leads, with its key. @param {Desk} desk */
export const stepsFrom = ({ notebook: { root, node } }) =>
  /** @type {const} */ ([
    ["first", "Home", root],
    ["back", "ArrowLeft", stopBefore(node)],
    ["next", "ArrowRight", stopAfter(node)],
    ["last", "End", lineFrom(node).at(-1) ?? node],
  ]);

/** @param {Desk} desk @param {Table} table */
export function studyDock(desk, table) {
  const { view, choice } = table;
  const seat = view.page.seats[choice ? view.to_move : view.page.turn_player];
  const { title, hint } = promptAt(table, desk);
  return html`<div class="study-dock ${choice ? "deciding" : ""}" .style=${seatStyle(seat)}>
    ${promptBox({
      title: html`${view.is_over ? nothing : seatPicture(seat)}<bdi>${title}</bdi>`,
      hint,
      picture: tileInHand(table),
    })}
    <nav aria-label=${t("study.steps")}>
      ${stepsFrom(desk).map(([name, shortcut, node]) =>
        iconButton(name, t(`replay.${name}`), () => desk.goTo(node), {
          off: node === desk.notebook.node,
          shortcut,
        }),
      )}
    </nav>
    ${figureKinds(table, seat)}
    <div class="buttons">${choice ? decisionButtons(desk, table) : otherButton(desk, view)}</div>
  </div>`;
}

/** @param {Desk} desk @param {Table} table */
function decisionButtons(desk, { choice }) {
  const [move, draw] = [choice?.move, desk.lastDraw];
  return [
    button("undo", t("study.other_tile"), () => draw && desk.goTo(draw), {
      action: "other-tile",
      off: !draw,
      shortcut: "T",
    }),
    choice?.canPass
      ? button("pass", t("do.pass"), () => desk.play("pass"), { shortcut: "P" })
      : button("rotate", t("do.rotate"), () => choice?.turn(), {
          off: !choice?.canTurn,
          shortcut: "R",
        }),
    button("confirm", t("do.confirm"), () => move && desk.play(move), {
      look: "primary",
      off: !move,
      shortcut: "Enter",
    }),
  ];
}

/** @param {Desk} desk @param {View} view */
function otherButton(desk, view) {
  const close = () => button(null, t("close"), closeDialog);
  return view.is_over
    ? button("sheet", t("sheet.title"), () => openScoreSheet(view, close))
    : button(null, t("study.by_chance"), () => desk.leaveToChance(), {
        look: "primary",
        action: "chance",
        shortcut: "Enter",
      });
}
