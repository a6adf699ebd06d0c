/** The places on the board that can be picked, with what would go there. */

import { sameCell } from "../core/cells.js";
import { counted, t } from "../core/i18n.js";
import { html, keyed, nothing, repeat } from "../core/lit.js";
import { cellText, claimText, rivalsFor, spotText, tileText } from "../game/words.js";
import {
  anchorOf,
  figurePicture,
  nuggetPicture,
  seatPicture,
  seatStyle,
  tileAt,
  tilePicture,
} from "../ui/art.js";
import { icon } from "../ui/icons.js";
import { atCell, atPoint } from "./placing.js";

/** @import { Choice, Option } from "../game/choice.js" */

/** @param {Choice | null} choice @param {View} view */
export function options(choice, view) {
  if (!choice) return nothing;
  const { board, seats } = view.page;
  return repeat(
    choice.options,
    (option) => option.id + choice.phase,
    (option) => {
      const { variant, move } = choice.shownOn(option);
      const picked = option === choice.picked;
      const at = option.spot
        ? atPoint(anchorOf(board, [option.cell, option.spot]))
        : atCell(option.cell);
      return html`<div
        id=${option.id}
        class="option ${option.spot ? "spot" : "cell"} for-${choice.phase}"
        role="option"
        aria-selected=${picked}
        aria-label=${label(option, variant, view)}
        data-move=${move}
        .style=${at + seatStyle(seats[view.to_move])}
      >
        ${preview(option, variant, picked, view)}${rivals(option, view)}
      </div>`;
    },
  );
}

/** @param {Option} option @param {string} variant @param {boolean} picked @param {View} view */
function preview({ spot }, variant, picked, { phase, tile, to_move, page }) {
  if (phase === "tile" && tile) {
    const picture = tilePicture(tile, Number(variant));
    return picked ? keyed(variant, picture) : picture;
  }
  if (phase === "draw") return nothing;
  if (variant === "recall") return html`<span class="badge">${icon("undo")}</span>`;
  if (spot) return figurePicture(variant, page.seats[to_move].colour, picked ? spot : "");
  return html`<span class="badge"
    >${icon(phase === "gold" ? "plus" : "minus")}${nuggetPicture()}</span
  >`;
}

/** Who else may take from this tile. @param {Option} option @param {View} view */
function rivals({ cell }, view) {
  const pictures = rivalsFor(view, cell).map((player) => seatPicture(view.page.seats[player]));
  return pictures.length ? html`<span class="rivals">${pictures}</span>` : nothing;
}

/** @param {Option} option @param {string} variant @param {View} view */
export function label({ cell, spot }, variant, view) {
  const { tile, phase, page } = view;
  if (phase === "tile" && tile) return `${cellText(cell)}: ${tileText(tile, Number(variant))}`;
  if (phase === "draw") return cellText(cell);
  if (variant === "recall") return t("figure.recall");
  if (spot) return `${t(`figure.${variant}`)}: ${spotText(spot)}`;
  const [, , id, rotation] = tileAt(page.board, cell);
  const nuggets = page.board_gold.find((stack) => sameCell(stack, cell))?.[2] ?? 0;
  const tileAndGold = `${cellText(cell)}: ${tileText(id, rotation)}; ${counted("nuggets", nuggets)}`;
  return [tileAndGold, claimText(view, cell)].filter(Boolean).join(". ");
}
