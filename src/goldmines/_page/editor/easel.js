/** The board with a sketch on it, the cell that is chosen, and a figure that waits for its spot. */

import { Board } from "../board/board.js";
import { atCell, atPoint } from "../board/placing.js";
import { catalogue } from "../core/catalogue.js";
import { TILE, sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { byTouch } from "../core/settings.js";
import { Choice } from "../game/choice.js";
import { cellText, laidTileText } from "../game/words.js";
import { announce } from "../ui/announce.js";
import { spotsOn, tileAt } from "../ui/art.js";
import { icon } from "../ui/icons.js";
import { Palette } from "./palette.js";

/** @import { Option } from "../game/choice.js" */

/** From further away, choosing a cell brings the camera in. */
const FINGER_ZOOM = 0.36;
const MOUSE_ZOOM = 0.25;

export class Easel {
  /** @type {Cell | null} */
  cell = null;
  /** The spots of the chosen tile, while something waits to be put on one. @type {Choice | null} */
  choice = null;
  /** A new one for each cell, so that no filter is left on. */
  palette = new Palette();
  // The rest of what a board asks of its table.
  moment = null;
  extent = null;
  /** @type {Cell[]} */
  spotlight = [];
  /** @type {Cell[]} */
  course = [];
  inspector = {
    hover() {},
    pin: (/** @type {{ cell: Cell }} */ { cell }) => this.#tapped(cell),
  };
  board = new EaselBoard(this);

  /** @param {import("./sketchbook.js").Sketchbook} book @param {Sketch} sketch @param {Seat[]} named The seats of the study that it came from. */
  constructor(book, sketch, named) {
    this.named = named;
    this.book = book;
    this.sketch = sketch;
    this.view = viewOf(sketch, named);
    this.survey = { features: sketch.fields };
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    const [tile, { to_move }] = [String(this.tile), this.view];
    [this.sketch, this.view, this.survey] = [
      sketch,
      viewOf(sketch, this.named),
      { features: sketch.fields },
    ];
    // A figure may have been picked up while an earlier edit was still on its way.
    const stillWaits = String(this.tile) === tile && to_move < this.view.page.seats.length;
    if (this.choice && stillWaits) this.view.to_move = to_move;
    else this.putDown();
  }

  /** The one on the chosen cell. @returns {PlacedTile | undefined} */
  get tile() {
    return this.cell ? tileAt(this.sketch.board, this.cell) : undefined;
  }

  get onShow() {
    return this.view.page;
  }

  /** @param {Cell | null} cell */
  select(cell) {
    this.cell = cell;
    this.palette = new Palette();
    this.putDown();
    if (!cell) return;
    const zoom = this.board.camera?.shot.zoom ?? 1;
    if (zoom < (byTouch() ? FINGER_ZOOM : MOUSE_ZOOM)) this.board.director?.dwellOn([cell]);
    const empty = `${cellText(cell)}: ${t("editor.empty_cell")}`;
    announce(this.tile ? laidTileText(this.sketch.board, cell) : empty);
  }

  turn() {
    if (this.tile) this.book.change(`turn ${this.cell}`);
  }

  lift() {
    if (this.tile) this.book.change(`lift ${this.cell}`);
  }

  /** Offers the chosen tile's spots to a player's figures, or to the mage or the witch. @param {string[]} kinds @param {number | null} player */
  pickUp(kinds, player) {
    const { cell, tile } = this;
    if (!tile) return;
    const moves = Object.keys(spotsOn(tile)).flatMap((spot) =>
      kinds.map((kind) => {
        const what = `${kind} ${spot} at ${cell}`;
        const move = player === null ? `put ${what}` : `stand ${what} of ${player}`;
        return { move, kind, cell, spot, piece: kind };
      }),
    );
    this.view.to_move = player ?? this.sketch.player;
    // With no expansion, whose groups would take these for the moves of a portal.
    const rules = { ...this.sketch.rules, expansions: [] };
    this.choice = new Choice({ ...this.view, page: { ...this.view.page, rules } }, moves);
    this.board.frame();
  }

  putDown() {
    this.choice = null;
    this.board.frame();
  }

  /** @param {Option} option */
  pick(option) {
    if (this.choice) this.book.change(this.choice.shownOn(option).move);
    this.putDown();
  }

  /** As in a game, a second tap turns the tile. @param {Cell} cell */
  #tapped(cell) {
    if (this.cell && sameCell(cell, this.cell) && !this.choice) this.turn();
    else this.select(cell);
  }

  /** The empty cells that touch a tile, the chosen one, and all that is wrong. */
  get happening() {
    const { openings, fault, clashes } = this.sketch;
    const mark = (/** @type {string} */ look, /** @type {Cell} */ cell) =>
      html`<div class="cell ${look}" data-cell=${cell} .style=${atCell(cell)}></div>`;
    return [
      openings.map(([cell]) => mark("opening", cell)),
      fault?.cells.map((cell) => mark("at-fault", cell)),
      this.cell ? mark("chosen-cell", this.cell) : nothing,
      clashes.map(([[x, y], [otherX, otherY]]) => {
        const between = atPoint([((x + otherX + 1) * TILE) / 2, ((y + otherY + 1) * TILE) / 2]);
        return html`<div class="clash" .style=${between}>${icon("close")}</div>`;
      }),
    ];
  }
}

/** Its camera keeps the chosen cell in sight, where a game's keeps the last tile. */
class EaselBoard extends Board {
  #easel;

  /** @param {Easel} easel */
  constructor(easel) {
    super(easel);
    this.#easel = easel;
  }

  frame() {
    const { view, choice, cell } = this.#easel;
    const { board } = view.page;
    const last = /** @type {PlacedTile} */ (cell ?? board.at(-1) ?? [0, 0]);
    this.director?.frame({ ...view, page: { ...view.page, board: [...board, last] } }, choice);
  }
}

/** Players beyond the named ones are the colours that are left. @param {Sketch} sketch @param {Seat[]} named @returns {Seat[]} */
function seatsOf({ counts }, named) {
  const others = [...catalogue.art.colours.keys()]
    .filter((colour) => !named.some((seat) => seat.colour === colour))
    .map((colour) => ({ name: null, bot: null, colour }));
  return [...named, ...others].slice(0, counts.scores.length);
}

/** As much of a game's view as the board reads. @param {Sketch} sketch @param {Seat[]} named */
function viewOf(sketch, named) {
  const { board, figures, pieces, extras, rules, player } = sketch;
  const seats = seatsOf(sketch, named);
  const page = { board, figures, pieces, extras, rules, seats, events: [], dead_cells: [] };
  return /** @type {View} */ (/** @type {unknown} */ ({ phase: "edit", to_move: player, page }));
}
