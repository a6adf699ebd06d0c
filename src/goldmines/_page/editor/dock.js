/** What can be done at the chosen cell. */

import { lookOfPiece } from "../board/standing.js";
import { catalogue } from "../core/catalogue.js";
import { sameCell } from "../core/cells.js";
import { capitalised, counted, hasText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { nameOf, ownedText, spotText } from "../game/words.js";
import { figurePicture, nuggetPicture, seatPicture } from "../ui/art.js";
import { button, iconButton, told } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { everyTile, fitting } from "./palette.js";

/** @import { Easel } from "./easel.js" */

/** These are put on a spot, and the other pieces on a tile as a whole. */
const ON_SPOTS = ["mage", "witch"];

/** @param {Easel} easel */
export function cellDock(easel) {
  const { cell, tile, choice } = easel;
  if (!cell) return html`<p id="prompt" class="intro">${t("editor.intro")}</p>`;
  if (choice) return spotDock(easel, choice);
  return tile ? tileDock(easel, cell, tile) : emptyCellDock(easel, cell);
}

/** @param {string} title @param {unknown} buttons */
const heading = (title, buttons) =>
  html`<div class="cell-heading">
    <h2 id="prompt">${title}</h2>
    ${buttons}
  </div>`;

/**
 * A picture above its name.
 * @param {string} action @param {unknown} picture @param {string} label @param {() => unknown} onClick
 * @param {boolean} [isOn]
 */
export const pictureButton = (action, picture, label, onClick, isOn) =>
  html`<button
    type="button"
    class="button pictured"
    data-action=${action}
    aria-pressed=${isOn ?? nothing}
    @click=${act(onClick)}
  >
    ${picture}<span>${label}</span>
  </button>`;

/**
 * @param {string} name For the buttons' labels and actions.
 * @param {unknown} shown @param {(step: string) => unknown} onStep
 * @param {{ action: string, canLose: boolean, canGain?: boolean }} state
 */
export const stepper = (name, shown, onStep, { action, canLose, canGain = true }) =>
  html`<span class="stepper">
    ${iconButton("minus", t("editor.fewer", { name }), () => onStep("-1"), {
      off: !canLose,
      action: `fewer-${action}`,
    })}
    ${shown}
    ${iconButton("plus", t("editor.more", { name }), () => onStep("+1"), {
      off: !canGain,
      action: `more-${action}`,
    })}
  </span>`;

/** @param {Easel} easel @param {Cell} cell */
function emptyCellDock({ sketch, palette, book }, cell) {
  const turns = sketch.openings.find(([opening]) => sameCell(opening, cell))?.[1];
  const candidates = turns && !palette.showsAll ? fitting(sketch, turns) : everyTile(sketch, turns);
  const showAll = html`<button
    type="button"
    class="button"
    data-action="all-tiles"
    aria-pressed=${palette.showsAll}
    @click=${act(() => (palette.showsAll = !palette.showsAll))}
  >
    ${t("editor.all_tiles")}
  </button>`;
  return [
    heading(t("editor.lay_at", { cell: String(cell) }), turns ? showAll : nothing),
    palette.render(candidates, ({ id, rotation }) => book.change(`lay ${id} ${cell} ${rotation}`)),
  ];
}

/** @param {Easel} easel @param {Cell} cell @param {PlacedTile} tile */
function tileDock(easel, cell, [, , id]) {
  const { sketch, view, book } = easel;
  const { seats } = view.page;
  const isLake = catalogue.tiles[id].tile_marks.includes("ferry");
  const pieceButton = (/** @type {string} */ kind) =>
    pictureButton(`add-${kind}`, piecePicture(kind), pieceName(kind), () =>
      ON_SPOTS.includes(kind) ? easel.pickUp([kind], null) : book.change(`move ${kind} ${cell}`),
    );
  return html`${heading(`${id} · ${cell}`, [
      button("rotate", t("do.rotate"), () => easel.turn(), { shortcut: "R" }),
      button("delete", t("editor.lift"), () => easel.lift(), { shortcut: "Delete" }),
    ])}
    <div class="things">
      <div role="group" aria-label=${t("editor.add")}>
        ${seats.map((seat, player) =>
          pictureButton(`add-${player}`, seatPicture(seat), nameOf(seats, player), () =>
            easel.pickUp(sketch.figure_kinds, player),
          ),
        )}
        ${sketch.piece_kinds.filter((kind) => kind !== "ferry" || isLake).map(pieceButton)}
        ${"gold" in sketch.counts ? nuggetStepper(easel, cell) : nothing}
      </div>
      <div>${thingsOn(easel, cell)}</div>
    </div>`;
}

/** @param {Easel} easel @param {Cell} cell */
function nuggetStepper({ sketch, book }, cell) {
  const count = sketch.pieces.find(([kind, at]) => kind === "nugget" && sameCell(at, cell))?.[3];
  return stepper(
    t("gold.held"),
    told(html`${nuggetPicture()}${count ?? 0}`, counted("nuggets", count ?? 0), "held"),
    (step) => book.change(`nuggets ${step} at ${cell}`),
    { action: "nuggets", canLose: Boolean(count) },
  );
}

/** A button for each figure and piece, which takes it off. @param {Easel} easel @param {Cell} cell */
function thingsOn({ sketch, view, book }, cell) {
  const { seats } = view.page;
  /** @param {unknown} picture @param {string} what @param {string} edit */
  const thing = (picture, what, edit) =>
    html`<button
      type="button"
      class="button thing"
      data-action="take-off"
      aria-label=${t("editor.take_off", { what })}
      @click=${() => book.change(edit)}
    >
      ${picture}<span>${what}</span>${icon("close")}
    </button>`;
  const figures = sketch.figures
    .filter(([, , at]) => sameCell(at, cell))
    .map(([kind, player, , spot]) => {
      const what = capitalised(`${ownedText(kind, nameOf(seats, player))}: ${spotText(spot)}`);
      const edit = `withdraw ${kind} ${spot} at ${cell} of ${player}`;
      return thing(figurePicture(kind, seats[player].colour, spot), what, edit);
    });
  const pieces = sketch.pieces
    .filter(([kind, at]) => kind !== "nugget" && sameCell(at, cell))
    .map(([kind]) => thing(piecePicture(kind), pieceName(kind), `drop ${kind} ${cell}`));
  if (figures.length || pieces.length) return [figures, pieces];
  return html`<p class="aside">${t("editor.add_hint")}</p>`;
}

/** @param {string} kind */
const pieceName = (kind) => t(hasText(`figure.${kind}`) ? `figure.${kind}` : `editor.${kind}`);

/** @param {string} kind */
function piecePicture(kind) {
  const sample = /** @type {Piece} */ ([kind, [0, 0], "E W", 1]);
  return lookOfPiece(sample).picture(sample);
}

/** @param {Easel} easel @param {import("../game/choice.js").Choice} choice */
function spotDock(easel, choice) {
  const { variants, variant } = choice;
  const kindButton = (/** @type {string} */ kind) =>
    pictureButton(
      `kind-${kind}`,
      figurePicture(kind, easel.view.page.seats[easel.view.to_move].colour),
      t(`figure.${kind}`),
      () => choice.prefer(kind),
      kind === variant,
    );
  return html`${heading(
      t("editor.choose_spot"),
      button("close", t("editor.cancel"), () => easel.putDown(), { shortcut: "Escape" }),
    )}
    <div class="things">
      <div role="group" aria-label=${t("figure.which")}>
        ${variants.length > 1 ? variants.map(kindButton) : nothing}
      </div>
      <div>
        ${choice.options.map((option) =>
          button(null, capitalised(spotText(option.spot ?? "")), () => easel.pick(option), {
            look: "thing",
            action: "spot",
          }),
        )}
      </div>
    </div>`;
}
