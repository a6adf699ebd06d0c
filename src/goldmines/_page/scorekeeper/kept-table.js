/** The table of a kept game. A tap on a whole tile makes its move at once, if that is in a draft or a walk. */

import { extentOf } from "../board/highlight.js";
import { sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { Choice } from "../game/choice.js";
import { cardToOffer } from "../help/offer.js";
import { featureAt } from "../table/inspector.js";
import { Table } from "../table/table.js";
import { iconButton } from "../ui/controls.js";
import { downloadKept } from "./results.js";
import { Tally } from "./tally.js";

/** @import { Option } from "../game/choice.js" */
/** @import { Correction } from "./correction.js" */
/** @import { Change, Keeper } from "./keeper.js" */

export class KeptTable extends Table {
  /** @type {Tally} */
  tally = new Tally(this);
  newsClosed = false;
  /** Of the correction whose board is on show. @type {[Correction, CorrectionOutcome] | null} */
  preview = null;

  /** @param {Keeper} keeper @param {KeptPosition} position */
  constructor(keeper, position) {
    super(position.view, () => {});
    this.keeper = keeper;
    this.position = position;
    this.narrator = this.tally;
    this.board.moreButtons = () =>
      iconButton("turn_board", t("keeper.turn_board"), () => this.turnBoard());
  }

  /** @param {KeptPosition} position @param {Change} change */
  showPosition(position, { played, offer }) {
    const [before, { view }, { correction }] = [this.view, position, this.keeper];
    this.preview = correction?.outcome ? [correction, correction.outcome] : null;
    const choice = view.is_over || this.preview ? null : choiceIn(position);
    if (view.phase === "figure") choice?.offer(offer ?? correction?.oldFigure);
    this.position = position;
    this.newsClosed = false;
    this.tally.stop();
    this.show(view, choice);
    this.survey = position.survey;
    this.offeredCard = cardToOffer(view, this.keeper.id);
    if (!played) return;
    this.tally.tell(view, before);
    if (view.is_over) this.tally.goTo(-1);
  }

  /** Whether a place is picked, or a move that has none. */
  get hasPick() {
    const chosen = this.choice?.chosen;
    return Boolean(chosen && chosen.kind !== "pass");
  }

  /** What chance may have brought, other than a tile. The table reports one of them. */
  get outcomes() {
    return this.position.is_chance ? (this.choice?.plain ?? []) : [];
  }

  /** @param {Option} option */
  pick(option) {
    const { choice, keeper, position, view } = this;
    if (!choice || keeper.busy) return;
    if (view.phase === "draw" && option === choice.picked) this.dropPick();
    else if ((position.is_draft && !option.spot) || view.phase === "dragon") {
      choice.picked = option;
      keeper.play(choice.shownOn(option).move);
    } else if (option !== choice.picked) super.pick(option);
  }

  /** Makes the move that is picked. Where one may pass, no pick is a pass. */
  confirm() {
    const move = this.choice?.move ?? (this.choice?.canPass ? "pass" : null);
    if (move && this.view.phase !== "draw") this.keeper.play(move);
  }

  /** An unconfirmed pick is the first thing to be taken back. */
  undo() {
    if (this.hasPick) this.dropPick();
    else this.keeper.undo();
  }

  async turnBoard() {
    const { steps, step } = this.tally;
    await this.keeper.turnBoard();
    this.board.director?.fit(this.view);
    if (steps) this.tally.goTo(step);
    else this.board.frame();
  }

  get hasRecord() {
    return true;
  }

  download() {
    return downloadKept(this.keeper);
  }

  /** The cities that count for the field being explained. */
  get citiesOnShow() {
    const entry = this.inspected ? null : (this.inspector.entry ?? this.moment);
    const [cell, spot] = entry?.subject === "field" && entry.place ? entry.place : [];
    const field = this.position.fields.find(
      ({ place }) => cell && sameCell(place[0], cell) && place[1] === spot,
    );
    return (field?.cities ?? []).flatMap(
      ([cell, spot]) => featureAt(this.survey, { cell, spot }) ?? [],
    );
  }

  get extent() {
    const extent = super.extent;
    const cities = this.citiesOnShow.flatMap((city) => extentOf(city).places);
    return extent && { ...extent, places: [...extent.places, ...cities] };
  }

  get spotlight() {
    return [...super.spotlight, ...this.citiesOnShow.flatMap(({ cells }) => cells)];
  }
}

/** Before the draw, the choice is of a cell, which narrows down the tiles. @param {KeptPosition} position */
function choiceIn({ view, placements }) {
  if (view.phase !== "draw") return new Choice(view);
  const cells = Object.values(placements)
    .flat()
    .map(({ cell }) => cell);
  const distinct = new Map(cells.map((cell) => [`cell ${cell}`, cell]));
  return new Choice(
    view,
    [...distinct].map(([move, cell]) => ({ move, kind: "cell", cell, spot: null, piece: null })),
  );
}
