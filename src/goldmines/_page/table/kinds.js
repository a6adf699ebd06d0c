/** The row of buttons above the prompt, for what cannot be told by a place on the board alone. */

import { lookOf } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { isAside } from "../game/choice.js";
import { moveLabel, moveText } from "../game/words.js";
import { diePicture, figurePicture } from "../ui/art.js";

/** @import { Table } from "./table.js" */

/**
 * A button for each kind of figure, where there is more than a follower to choose from, for each
 * plain move, and for each group of options.
 * @param {Table} table @param {Seat} seat
 */
export function figureKinds(table, seat) {
  const { view, choice } = table;
  if (!choice) return nothing;
  const { samples, plain, groups, offered, picked } = choice;
  const isObvious = samples.length === 1 && (samples[0].kind === "follower" || !choice.canPass);
  if (!plain.length && !groups.length && (!samples.length || isObvious)) return nothing;

  /**
   * @param {{ kind: string, picture: unknown, text: string, move?: string, label?: string }} face
   * @param {boolean} isOn @param {() => void} choose
   */
  const kindButton = ({ kind, picture, text, move, label }, isOn, choose) =>
    html`<button
      type="button"
      class="button"
      data-kind=${kind}
      data-move=${move ?? nothing}
      aria-label=${label ? (label.includes(text) ? label : `${text}: ${label}`) : nothing}
      aria-pressed=${isOn}
      @click=${act(() => {
        choose();
        table.showPick();
      })}
    >
      <span class="samples">${picture}</span><span>${text}</span>
    </button>`;
  const isShown = (/** @type {(typeof samples)[number]} */ { kind, variant, edges }) =>
    variant === choice.shown &&
    (isAside(kind) || edges ? Boolean(picked) : !plain.some((one) => one === offered));
  const isWholeChoice = !samples.length && !groups.length;
  return html`<div
    class="kinds ${isWholeChoice ? "plain" : ""}"
    role="group"
    aria-label=${t(`figure.${view.phase === "figure" ? "which" : "ways"}`)}
  >
    ${samples.map((move) =>
      kindButton({ ...faceOf(move, view, seat), kind: move.variant }, isShown(move), () =>
        choice.prefer(move.variant),
      ),
    )}
    ${plain.map((move) => {
      const face = {
        ...faceOf(move, view, seat),
        kind: move.kind,
        move: move.move,
        label: moveLabel(move, view),
      };
      return kindButton(face, move === offered, () => choice.offer(move.move));
    })}
    ${groups.map((kind) => {
      const face = { kind, picture: lookOf("groups", kind)?.picture(), text: t(`figure.${kind}`) };
      return kindButton(face, kind === choice.group, () => choice.toggle(kind));
    })}
  </div>`;
}

/** @param {DescribedMove} move @param {View} view @param {Seat} seat */
const faceOf = (move, view, seat) =>
  lookOf("moves", move.kind)?.button?.(move, view) ?? {
    picture: movePicture(move, seat),
    text: move.cell ? t(`figure.${move.kind}`) : moveText(move),
  };

/** @param {DescribedMove} move @param {Seat} seat */
function movePicture(move, seat) {
  const { kind, piece, number } = move;
  if (kind === "roll" && number) return diePicture(number);
  const own = lookOf("moves", kind)?.picture?.(move, seat);
  return own ?? (piece ? figurePicture(piece, seat.colour) : nothing);
}
