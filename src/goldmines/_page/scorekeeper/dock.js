/** The dock while a turn is entered. */

import { lookOf } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { moveText, nameOf, tileText, turnTitle } from "../game/words.js";
import { promptBox } from "../table/dock.js";
import { figureKinds } from "../table/kinds.js";
import { diePicture, seatPicture, seatStyle, tilePicture } from "../ui/art.js";
import { button, iconButton, onSingleTap } from "../ui/controls.js";
import { marksOn } from "./tile-traits.js";
import { turnsButton } from "./turns.js";

/** @import { KeptTable } from "./kept-table.js" */

/** In the other phases the table sees for itself what the question is about. */
const EXPLAINED = ["dragon", "message"];

/** @param {KeptTable} table */
export function promptOf(table) {
  const { phase, to_move, page } = table.view;
  return { title: turnTitle(phase, nameOf(page.seats, to_move)), hint: hintOf(table) };
}

/** @param {KeptTable} table */
function hintOf(table) {
  const { view, choice, position } = table;
  const { phase, to_move, page } = view;
  const chosen = position.is_chance ? null : choice?.chosen;
  const outcome = chosen && lookOf("moves", chosen.kind)?.outcome?.(chosen, view);
  if (outcome) return outcome;
  if (choice?.group) return t(`hint.${choice.group}`);
  const question = t(`keeper.hint.${situationOf(table)}`);
  const why = EXPLAINED.includes(phase) && lookOf("phases", phase)?.why?.(view);
  if (why) return `${why} ${question}`;
  if (to_move === page.turn_player) return question;
  return `${question} ${t("hint.out_of_turn", { name: nameOf(page.seats, page.turn_player) })}`;
}

/** The phase, or a special case of it. @param {KeptTable} table */
function situationOf({ view: { phase, legal_moves, page }, choice, position }) {
  if (phase === "draw") {
    if (choice?.picked) return "draw_at";
    if (position.turns.at(-1)?.discarded) return "draw_again";
    // The table may well draw one, and would look for it in vain.
    const sleeps = !page.pieces.some(([kind]) => kind === "dragon");
    const isOnLand = marksOn(...Object.keys(position.placements)).includes("volcano");
    return sleeps && isOnLand ? "draw_no_dragon" : phase;
  }
  if (phase === "ferry" && choice?.canPass) return "old_ferry";
  return phase === "figure" && legal_moves.length === 1 ? "no_figure" : phase;
}

/** @param {KeptTable} table @param {import("./picker.js").Picker} picker */
export function turnDock(table, picker) {
  const { view, position, keeper } = table;
  const seat = view.page.seats[view.to_move];
  const { title, hint } = promptOf(table);
  return html`<div class="dock-box keeper deciding" .style=${seatStyle(seat)}>
    ${position.is_chance ? nothing : figureKinds(table, seat)}
    ${promptBox({ title: html`${seatPicture(seat)}<bdi>${title}</bdi>`, hint })}
    <div class="tools">
      ${table.timer?.pauseButton()}
      ${iconButton("undo", t("do.undo"), () => table.undo(), {
        off: !keeper.canUndo && !table.hasPick,
        shortcut: view.phase === "draw" ? "Control+Z" : "U",
      })}
      ${keeper.correction ? nothing : turnsButton(keeper)}
    </div>
    ${view.phase === "draw"
      ? picker.render()
      : html`<div class="turn-row">${controls(table)}</div>`}
  </div>`;
}

/** @param {KeptTable} table */
const controls = (table) =>
  table.position.is_chance ? outcomes(table) : [rotations(table), confirmButton(table)];

/** One tap reports what chance brought. @param {KeptTable} table */
function outcomes({ outcomes, choice, keeper, view }) {
  const seat = view.page.seats[view.to_move];
  /** @param {DescribedMove} outcome */
  const face = (outcome) =>
    outcome.number
      ? diePicture(outcome.number)
      : html`${lookOf("moves", outcome.kind)?.picture?.(outcome, seat)}
          <span>${t(`keeper.message.${outcome.word}`)}</span>`;
  return html`<div
    class="outcomes ${view.phase}"
    role="group"
    aria-label=${t(`keeper.hint.${view.phase}`)}
  >
    ${outcomes.map(
      (outcome) =>
        html`<button
          type="button"
          class="button"
          data-outcome=${outcome.move}
          aria-label=${outcome.word
            ? `${t(`keeper.message.${outcome.word}`)}. ${moveText(outcome)}`
            : moveText(outcome)}
          aria-pressed=${outcome === choice?.offered}
          aria-keyshortcuts=${outcome.number ?? nothing}
          @click=${onSingleTap(() => keeper.play(outcome.move))}
        >
          ${face(outcome)}
        </button>`,
    )}
  </div>`;
}

/** The ways in which the tile can lie, each a picture to compare with the table. @param {KeptTable} table */
function rotations({ view, choice, position, keeper }) {
  const { tile, page } = view;
  if (!tile || !choice || !position.is_draft) return nothing;
  const inHand = choice.isOfTile;
  const current = inHand ? Number(choice.shown) : page.board.at(-1)?.[3];
  /** @type {[number, () => unknown][]} */
  const ways = inHand
    ? choice.variants.map((variant) => [Number(variant), () => choice.prefer(variant)])
    : position.rotations.map(({ move, rotation }) => [rotation, () => keeper.relay(move)]);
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

/** In a draft a tap needs no confirming, but a pick by the keys does. @param {KeptTable} table */
function confirmButton(table) {
  const { view, choice } = table;
  const passes = choice?.canPass && !table.hasPick;
  const passing = view.phase === "figure" ? "keeper.no_figure" : "do.pass";
  return button(
    passes ? null : "confirm",
    t(passes ? passing : "do.confirm"),
    onSingleTap(() => table.confirm()),
    {
      look: "primary",
      action: "confirm",
      off: !passes && !table.hasPick,
      shortcut: "Enter",
    },
  );
}
