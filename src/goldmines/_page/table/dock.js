/** Says whose decision it is, and holds the buttons that settle it. */

import { atCell } from "../board/placing.js";
import { expansions, lookOf } from "../core/expansions.js";
import { hasText, t } from "../core/i18n.js";
import { html, keyed, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { isAside } from "../game/choice.js";
import { stageOf } from "../game/narrator.js";
import { endingText, moveLabel, moveText, nameOf, turnTitle } from "../game/words.js";
import { diePicture, figurePicture, seatPicture, seatStyle, tilePicture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @import { Choice } from "../game/choice.js" */
/** @import { Table } from "./table.js" */

/** Whose decision it is, and what it is about. @param {Table} table @param {Mover} mover */
export function promptOf({ view, choice }, mover) {
  const { to_move, phase, page } = view;
  const name = nameOf(page.seats, to_move);
  const isHere = mover.holds(page.waits_for ?? -1);
  const alone = isHere && mover.tokens.filter(Boolean).length === 1;
  return { title: turnTitle(phase, alone ? undefined : name), hint: hintOf(view, choice, mover) };
}

/** @param {View} view @param {Choice | null} choice @param {Mover} mover */
function hintOf(view, choice, mover) {
  const { to_move, phase, page } = view;
  const own =
    choice &&
    expansions(page.rules)
      .map((one) => one.hint?.(choice, view))
      .find(Boolean);
  if (own) return own;
  if (to_move !== page.turn_player) {
    return t("hint.out_of_turn", { name: nameOf(page.seats, page.turn_player) });
  }
  if (!choice) {
    const isForced = view.legal_moves.length === 1 && mover.holds(to_move);
    return t(isForced ? "hint.forced" : "hint.waiting");
  }
  if (choice.move) return t(choice.isOfTile && choice.canTurn ? "hint.turn" : "hint.confirm");
  if (!choice.options.length && !choice.plain.length) return t("hint.pass");
  return t(hasText(`hint.${phase}`) ? `hint.${phase}` : "hint.choose");
}

/** @param {{ title: unknown, hint: unknown, picture?: unknown }} prompt */
export const promptBox = ({ title, hint, picture }) =>
  html`${picture ? html`<div class="in-hand">${picture}</div>` : nothing}
    <p id="prompt" class="prompt"><b>${title}</b> <span>${hint}</span></p>`;

/** @param {Table} table @param {Mover} mover @param {unknown} [besidePrompt] */
export function playDock(table, mover, besidePrompt) {
  const { view, choice } = table;
  const seat = view.page.seats[view.to_move];
  const { title, hint } = promptOf(table, mover);
  const move = choice?.move;
  // Pass is never where Confirm was, so that a double tap cannot run on into the next decision.
  const middle = view.page.choices.some(({ kind }) => kind === "pass")
    ? button("pass", t("do.pass"), () => mover.play("pass"), {
        off: !choice?.canPass,
        shortcut: "P",
      })
    : button("rotate", t("do.rotate"), () => choice?.turn(), {
        off: !choice?.canTurn,
        shortcut: "R",
      });
  return html`<div class="dock-box ${choice ? "deciding" : ""}" .style=${seatStyle(seat)}>
    ${figureKinds(table, seat)}
    ${promptBox({
      title: html`${seatPicture(seat)}<bdi>${title}</bdi>`,
      hint,
      picture: tileInHand(table),
    })}
    ${besidePrompt}
    <div class="buttons">
      ${button("undo", t("do.undo"), () => undo(table, mover), {
        off: !mover.canUndo && !move,
        shortcut: "U",
      })}
      ${middle}
      ${button("confirm", t("do.confirm"), () => move && mover.play(move), {
        look: "primary",
        off: !move,
        shortcut: "Enter",
      })}
    </div>
  </div>`;
}

/** An unconfirmed pick is the first thing to be taken back. @param {Table} table @param {Mover} mover */
export function undo(table, mover) {
  if (table.choice?.move) table.dropPick();
  else mover.undo();
}

/** @param {Table} table */
export function tileInHand({ view, choice }) {
  if (!view.tile) return null;
  const rotation = view.phase === "tile" ? Number(choice?.shown ?? 0) : view.page.board.at(-1)?.[3];
  return keyed(view.page.turn, tilePicture(view.tile, rotation));
}

/**
 * A button for each kind of figure, where there is more than a follower to choose from, and for
 * each plain move.
 * @param {Table} table @param {Seat} seat
 */
export function figureKinds(table, seat) {
  const { view, choice } = table;
  if (!choice) return nothing;
  const { plain, offered } = choice;
  const onSpots = choice.options.flatMap(({ spot, moves }) => (spot ? moves : []));
  const kinds = choice.variants.flatMap((one) => onSpots.find(({ kind }) => kind === one) ?? []);
  const isObvious = kinds.length === 1 && (kinds[0].kind === "follower" || !choice.canPass);
  if (!plain.length && (!kinds.length || isObvious)) return nothing;

  /** @param {DescribedMove} move @param {boolean} isOn @param {() => void} choose */
  const kindButton = (move, isOn, choose) =>
    html`<button
      type="button"
      class="button"
      data-kind=${move.kind}
      data-move=${move.cell ? nothing : move.move}
      aria-label=${move.cell ? nothing : moveLabel(move, view)}
      aria-pressed=${isOn}
      @click=${act(() => {
        choose();
        table.showPick();
      })}
    >
      <span class="pictures">${movePicture(move, seat)}</span
      ><span>${move.cell ? t(`figure.${move.kind}`) : moveText(move)}</span>
    </button>`;
  const isShown = (/** @type {string} */ kind) =>
    kind === choice.shown &&
    (isAside(kind) ? Boolean(choice.picked) : !plain.some((one) => one === offered));
  return html`<div class="kinds" role="group" aria-label=${t("figure.which")}>
    ${kinds.map((move) => kindButton(move, isShown(move.kind), () => choice.prefer(move.kind)))}
    ${plain.map((move) => kindButton(move, move === offered, () => choice.offer(move.move)))}
  </div>`;
}

/** @param {DescribedMove} move @param {Seat} seat */
function movePicture(move, seat) {
  const { kind, piece, number } = move;
  if (kind === "roll" && number) return diePicture(number);
  const own = lookOf("moves", kind)?.picture?.(move, seat);
  return own ?? (piece ? figurePicture(piece, seat.colour) : nothing);
}

/** Saves a mouse the way to the dock, whose buttons serve everyone. @param {Table} table @param {Mover} mover */
export function besidePick({ choice }, mover) {
  const move = choice?.move;
  if (!choice?.picked || !move) return nothing;
  /** @param {"rotate" | "confirm"} name @param {() => void} action */
  const shortcut = (name, action) =>
    html`<span
      class="quick ${name}"
      title=${t(`do.${name}`)}
      @pointermove=${(/** @type {Event} */ event) => event.stopPropagation()}
      @click=${act((event) => {
        event.stopPropagation();
        action();
      })}
      >${icon(name)}</span
    >`;
  return html`<div class="cell beside-pick" .style=${atCell(choice.picked.cell)}>
    <div>
      ${choice.canTurn && choice.isOfTile ? shortcut("rotate", () => choice.turn()) : nothing}
      ${shortcut("confirm", () => mover.play(move))}
    </div>
  </div>`;
}

/** The stage that the final scoring has reached. @param {Table} table */
export function finalePrompt({ moment, view }) {
  const stage = moment?.final ? stageOf(moment) : "last_turn";
  const ending = moment?.final || view.page.ending === "played_out" ? "" : endingText(view.page);
  if (ending) return { title: t("end.over"), hint: ending };
  return { title: t(`finale.${stage}`), hint: t(`finale.${stage}_hint`) };
}

/** While the final scoring is walked through. @param {Table} table */
export function finaleDock(table) {
  const { narrator } = table;
  return html`<div class="dock-box finale">
    ${promptBox(finalePrompt(table))}
    <div class="buttons">
      ${button("last", t("finale.skip"), () => narrator.skip(), { action: "skip" })}
      ${button("next", t("finale.next"), () => narrator.next(), {
        look: "primary",
        shortcut: "Enter",
      })}
    </div>
  </div>`;
}
