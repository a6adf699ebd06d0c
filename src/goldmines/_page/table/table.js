/** The table as it is seen in play and in a replay: board, players, log and tiles. */

import { Board } from "../board/board.js";
import { extentOf, extentOfEntry } from "../board/highlight.js";
import { newestCell, sameCell } from "../core/cells.js";
import { expansions, lookOf } from "../core/expansions.js";
import { language, t } from "../core/i18n.js";
import { guard, html, keyed } from "../core/lit.js";
import { pace, settings } from "../core/settings.js";
import { downloadRecord } from "../game/actions.js";
import { lookOfEntry } from "../game/entries.js";
import { Narrator, follows } from "../game/narrator.js";
import { tileAt } from "../ui/art.js";
import { topBar } from "./bar.js";
import { cards, discards } from "./cards.js";
import { Inspector, featureAt, fitsAt } from "./inspector.js";
import { Panel } from "./panel.js";
import { players } from "./players.js";
import { Surveyor } from "./surveyor.js";

/** @import { Choice, Option } from "../game/choice.js" */
/** @import { Entry } from "../game/entries.js" */
/** @import { Extent } from "../board/highlight.js" */

/** A mouse that only crosses the board, and a pick that is confirmed at once, ask for nothing. */
const HOVER_MS = 250;
const PONDER_MS = 1000;

export class Table {
  /** The last one fetched, which may be some moves behind the view. @type {Survey | null} */
  survey = null;
  /** @type {Choice | null} */
  choice = null;
  /** Only a game in play has one. @type {import("../social/social.js").Social | null} */
  social = null;
  /** Only the scorekeeper's has one. @type {TableTimer | null} */
  timer = null;
  /** The expansion whose rules card the bar offers. @type {string | undefined} */
  offeredCard;
  /** In place of the link to the first screen. @type {(() => unknown) | undefined} */
  wayBack;
  inspector = new Inspector();
  board = new Board(this);
  panel = new Panel(this);
  #surveyor = new Surveyor(this);
  /** The group of options that the camera was last set for. */
  #framedGroup = "";

  /** @param {View} view @param {() => void} onTold Called when the last scoring has been told. */
  constructor(view, onTold) {
    this.view = view;
    this.narrator = new Narrator({
      moment: ({ final, cells }) => {
        this.#followMoment();
        if (final) this.board.director?.reveal(cells);
      },
      event: (event) => this.animate(event),
      done: () => {
        this.#followMoment();
        onTold();
      },
    });
  }

  /** @param {View} view @param {Choice | null} choice */
  show(view, choice) {
    if (!follows(view, this.view)) this.survey = null;
    this.view = view;
    this.choice = choice;
    this.#framedGroup = choice?.group ?? "";
    this.inspector.clear();
    this.board.frame();
  }

  close() {
    this.narrator.stop();
    this.#surveyor.want(null);
    this.board.unmount();
  }

  /** The survey, if it is that of the view. */
  get currentSurvey() {
    return this.survey?.moves === this.view.moves.length ? this.survey : null;
  }

  get moment() {
    return this.narrator.moment;
  }

  /** What is pointed at, or else what was tapped, or else what is picked: a feature or a cell. */
  get inspected() {
    const { hovered, pinned, entry } = this.inspector;
    const picked = this.choice?.picked?.spot && !entry ? this.choice.picked : null;
    const known = this.currentSurvey ?? { features: this.view.page.on_offer };
    for (const target of [hovered, pinned, picked]) {
      const feature = target?.spot ? featureAt(known, target) : undefined;
      const fits = target && !target.spot ? fitsAt(this.currentSurvey, target) : undefined;
      if (target && (feature || fits)) return { cell: target.cell, feature, fits };
    }
    return null;
  }

  /** What is lit on the board. @returns {Extent | null} */
  get extent() {
    const { inspected } = this;
    if (inspected?.feature) return extentOf(inspected.feature);
    if (inspected) return { places: [], cells: [], open: [inspected.cell] };
    const joins = this.inspector.entry ? null : this.choice?.chosen?.joins;
    if (joins) return { places: joins.spots, cells: [], open: [] };
    const entry = this.inspector.entry ?? this.moment;
    return entry && extentOfEntry(entry);
  }

  /** The cells that stay bright while the rest of the board is dimmed, if any. */
  get spotlight() {
    const { choice, inspector, moment, view } = this;
    if (inspector.entry) return inspector.entry.cells;
    const joins = choice?.chosen?.joins;
    if (joins) return joins.spots.map(([cell]) => cell);
    const wholes = choice?.options.filter(({ spot, figure }) => !spot || figure) ?? [];
    const cells = wholes.map(({ cell }) => cell);
    if (cells.length && tileAt(view.page.board, cells[0])) return cells;
    if (moment && !choice?.chosen && !this.#isOwnDeed) return moment.cells;
    return lookOf("phases", view.phase)?.concerns?.(view) ?? [];
  }

  /** A figure's way across the board, while it is on offer or being told. */
  get course() {
    const { choice, moment, view } = this;
    if (choice?.offered?.reach) return [newestCell(view.page), ...choice.offered.reach];
    if (!moment || !lookOfEntry(moment).isFollowed || choice?.picked) return [];
    // Only a journey takes the camera from someone who is to decide, and not if they are in a hurry.
    return !choice || (moment.cells.length > 1 && pace()) ? moment.cells : [];
  }

  /** Whoever has just moved a piece, and decides again, need not be shown where it went. */
  get #isOwnDeed() {
    const { choice, moment, view } = this;
    const isByDecider = choice && moment?.player === view.to_move && moment.turn === view.page.turn;
    return isByDecider && moment.kind !== "score" && moment.cells.length === 1;
  }

  /** What lies on the board, which may lag behind the view while something is told. @returns {OnShow} */
  get onShow() {
    const { page } = this.view;
    const { telling } = this.narrator;
    return expansions(page.rules).reduce(
      (shown, one) => ({ ...shown, ...one.whileTelling?.(telling, shown) }),
      page,
    );
  }

  /** What is drawn on the board of the entry that is chosen or being told. */
  get happening() {
    const entry = this.inspector.entry ?? this.moment;
    return entry && keyed(entry, lookOfEntry(entry).onBoard?.(entry, this.view.page));
  }

  /** @param {Entry} event */
  animate(event) {
    lookOfEntry(event).animate?.(event, this.view.page, this.board.camera);
  }

  /** The camera goes along with a moment that it follows, and comes back after it. */
  #followMoment() {
    if (this.course.length || this.board.director?.isFollowing) this.board.frame();
  }

  /** @param {Option} option */
  pick(option) {
    this.choice?.tap(option);
    this.showPick();
  }

  dropPick() {
    this.choice?.drop();
    this.showPick();
  }

  showPick() {
    this.inspector.clear();
    const picked = this.choice?.picked;
    const group = this.choice?.group ?? "";
    if (!picked || group !== this.#framedGroup || this.board.director?.isFollowing)
      this.board.frame();
    this.#framedGroup = group;
    if (picked) this.board.director?.approach(picked.cell);
  }

  /** @param {Entry} entry */
  showEntry(entry) {
    const again = this.inspector.entry?.index === entry.index;
    this.inspector.clear();
    if (again) return;
    this.inspector.entry = entry;
    this.board.director?.reveal(entry.cells);
  }

  /** @param {Feature} feature */
  showFeature({ spots: [[cell, spot]], cells }) {
    this.inspector.pin({ cell, spot });
    this.board.director?.reveal(cells);
  }

  /** The keys that work in play and in a replay. True if it was one. @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape") return this.board.key(event);
    this.panel.close();
    this.dropPick();
    return true;
  }

  /** A position that is only shown, such as a lesson's, has none. */
  get hasRecord() {
    return Boolean(this.view.page.id);
  }

  download() {
    return downloadRecord(this.view.page.id);
  }

  /** Asks for the survey if something that is pointed at, open or switched on needs it. */
  #surveyIfWanted() {
    const { view, choice, inspector, panel } = this;
    const { hovered, pinned } = inspector;
    const isAimingAtOption = hovered && choice?.options.some((o) => sameCell(o.cell, hovered.cell));
    if (this.currentSurvey || !view.page.aids) this.#surveyor.want(null);
    else if (pinned || panel.needsSurvey || settings.fields) this.#surveyor.want(view);
    else if (hovered && !isAimingAtOption) this.#surveyor.want(hovered, HOVER_MS);
    // Only the survey leads to a feature's chance of being finished.
    else if (choice?.picked?.spot && view.page.options.hints)
      this.#surveyor.want(choice, PONDER_MS);
    else this.#surveyor.want(null);
  }

  /**
   * @param {object} parts
   * @param {unknown} parts.dock
   * @param {unknown} [parts.notes] They stay, and the board makes room for them.
   * @param {unknown} [parts.banner] Cards that pass.
   * @param {unknown} [parts.besidePick]
   * @param {boolean} [parts.sending]
   */
  render({ dock, notes, banner, besidePick, sending = false }) {
    const { view, narrator, choice } = this;
    const offered = choice?.offered ?? undefined;
    // A choice among buttons alone is often about the score track, which a card must not hide.
    const needsBoard = choice && (choice.options.length || !choice.plain.length);
    const panels = new Set(expansions(view.page.rules).map(({ panel }) => panel));
    this.#surveyIfWanted();
    return html`<main
      class="table ${view.is_over && this.moment ? "final-scoring" : ""}"
      ?data-sending=${sending}
      data-game=${view.page.id}
      data-phase=${view.phase}
      data-version=${view.version}
      data-seats=${view.scores.length}
    >
      <h1 class="unseen" tabindex="-1">${t("app.name")}</h1>
      <div class="stage">
        ${this.board.render(besidePick)}
        <div class="remarks">${notes}${discards(view.page)}</div>
      </div>
      <div class="dock">${dock}</div>
      ${topBar(this)}
      ${guard([view, narrator.moment, language, (this.social ?? this.timer)?.state], () =>
        players(view, narrator.scores(view), narrator.moment, this.social?.session, this.timer),
      )}
      ${guard([view, offered, language], () => [...panels].map((panel) => panel?.(view, offered)))}
      <div class="panel-column">
        <div class="cards ${needsBoard ? "aside-board" : ""}">${banner}${cards(this)}</div>
        ${this.panel.render()}
      </div>
    </main>`;
  }
}
