/** The dock while a turn is entered. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { rotationOfMove } from "../game/moves.js";
import { nameOf, tileText } from "../game/words.js";
import { figureKinds, promptBox } from "../table/dock.js";
import { seatPicture, seatStyle, tilePicture } from "../ui/art.js";
import { button, iconButton, onSingleTap } from "../ui/controls.js";
import { turnsButton } from "./turns.js";

/** @import { KeptTable } from "./kept-table.js" */

/** @param {KeptTable} table */
export function promptOf({ view: { phase, to_move, page }, choice, position }) {
  const title = t(phase === "take" ? "turn.pick" : "turn.of", {
    name: nameOf(page.seats, to_move),
  });
  if (phase === "take") {
    const outOfTurn = t("hint.out_of_turn", { name: nameOf(page.seats, page.turn_player) });
    return { title, hint: `${t("hint.take")} ${to_move === page.turn_player ? "" : outOfTurn}` };
  }
  if (phase === "draw" && choice?.picked) return { title, hint: t("keeper.hint.draw_at") };
  if (phase === "draw" && position.turns.at(-1)?.discarded) {
    return { title, hint: t("keeper.hint.draw_again") };
  }
  const nothingToPlace = phase === "figure" && !choice?.options.length;
  return { title, hint: t(`keeper.hint.${nothingToPlace ? "no_figure" : phase}`) };
}

/** @param {KeptTable} table @param {import("./picker.js").Picker} picker */
export function turnDock(table, picker) {
  const { view, choice, keeper } = table;
  const seat = view.page.seats[view.to_move];
  const { title, hint } = promptOf(table);
  return html`<div class="dock-box keeper deciding" .style=${seatStyle(seat)}>
    ${figureKinds(table, seat)}
    ${promptBox({ title: html`${seatPicture(seat)}<bdi>${title}</bdi>`, hint })}
    <div class="tools">
      ${iconButton("undo", t("do.undo"), () => table.undo(), {
        off: !keeper.canUndo && !choice?.picked,
        shortcut: view.phase === "draw" ? "Control+Z" : "U",
      })}
      ${keeper.correction ? nothing : turnsButton(keeper)}
    </div>
    ${view.phase === "draw"
      ? picker.render()
      : html`<div class="turn-row">${rotations(table)}${confirmButton(table)}</div>`}
  </div>`;
}

/** The ways in which the tile can lie, each a picture to compare with the table. @param {KeptTable} table */
function rotations({ view, choice, position, keeper }) {
  const { tile, phase, page } = view;
  if (!tile || !choice || phase === "take") return nothing;
  const inHand = phase === "tile";
  const current = inHand ? Number(choice.shown) : page.board.at(-1)?.[3];
  /** @type {[number, () => unknown][]} */
  const ways = inHand
    ? choice.variants.map((variant) => [Number(variant), () => choice.prefer(variant)])
    : position.rotations.map((move) => [rotationOfMove(move), () => keeper.relay(move)]);
  return html`<div class="rotations" role="group" aria-label=${t("keeper.rotations")}>
    ${ways.map(
      ([rotation, choose]) =>
        html`<button
          type="button"
          class="button"
          data-rotation=${rotation}
          aria-label=${tileText(tile, rotation)}
          aria-pressed=${rotation === current}
          @click=${act(() => rotation === current || choose())}
        >
          ${tilePicture(tile, rotation)}
        </button>`,
    )}
  </div>`;
}

/** A tapped tile or nugget needs no confirming, but one picked by the keys does. @param {KeptTable} table */
function confirmButton(table) {
  const { view, choice } = table;
  const passes = view.phase === "figure" && !choice?.picked;
  const label = passes ? t("keeper.no_figure") : t("do.confirm");
  return button(
    passes ? null : "confirm",
    label,
    onSingleTap(() => table.confirm()),
    {
      look: "primary",
      action: "confirm",
      off: !passes && !choice?.picked,
      shortcut: "Enter",
    },
  );
}
