/** Says whose decision it is, and holds the buttons that settle it. */

import { atCell } from "../board/placing.js";
import { expansions, lookOf } from "../core/expansions.js";
import { hasText, t } from "../core/i18n.js";
import { html, keyed, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { stageOf } from "../game/narrator.js";
import { endingText, nameOf, turnTitle } from "../game/words.js";
import { seatPicture, seatStyle, tilePicture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { figureKinds } from "./kinds.js";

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
  const own = choice && expansionsHint(view, choice);
  if (own) return own;
  const why = lookOf("phases", phase)?.why?.(view);
  if (!why && to_move !== page.turn_player) {
    return t("hint.out_of_turn", { name: nameOf(page.seats, page.turn_player) });
  }
  if (!choice) {
    const isForced = view.legal_moves.length === 1 && mover.holds(to_move);
    return why ?? t(isForced ? "hint.forced" : "hint.waiting");
  }
  if (choice.move) return t(choice.isOfTile && choice.canTurn ? "hint.turn" : "hint.confirm");
  const key = `hint.${choice.group || phase}`;
  if (why) return hasText(key) ? `${why} ${t(key)}` : why;
  if (!choice.options.length && !choice.plain.length) return t("hint.pass");
  return t(hasText(key) ? key : "hint.choose");
}

/** @param {View} view @param {Choice} choice */
function expansionsHint(view, choice) {
  const { chosen, group } = choice;
  const outcome = chosen && lookOf("moves", chosen.kind)?.outcome?.(chosen, view);
  if (outcome || group) return outcome;
  return expansions(view.page.rules)
    .map((one) => one.hint?.(choice, view))
    .findLast(Boolean);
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
  const own = lookOf("phases", view.phase)?.picture?.(view);
  if (own) return own;
  if (!view.tile) return null;
  const rotation = view.phase === "tile" ? Number(choice?.shown ?? 0) : view.page.board.at(-1)?.[3];
  return keyed(view.page.turn, tilePicture(view.tile, rotation));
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
