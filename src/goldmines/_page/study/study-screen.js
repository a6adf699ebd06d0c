/** The analysis board. */

import { expansions } from "../core/expansions.js";
import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { tilesLeftText } from "../game/words.js";
import { openRules } from "../help/rules.js";
import { cards, discards } from "../table/cards.js";
import { besidePick } from "../table/dock.js";
import { players } from "../table/players.js";
import { button, iconButton, linkButton, segmented } from "../ui/controls.js";
import { boardSwitches, settingsButton } from "../ui/preferences.js";
import { waitingScreen } from "../ui/waiting.js";
import { Desk } from "./desk.js";
import { openMenu, share } from "./dialogs.js";
import { studyDock } from "./dock.js";
import { studyByKey } from "./keys.js";
import { rankMarks } from "./marks.js";
import { Notebook } from "./notebook.js";
import { ranking } from "./ranking.js";
import { follow, movesTo } from "./tree.js";
import { variations } from "./variations.js";

const TABS = ["analysis", "variations"];
/** Browsers refuse a flood of changes to the history. */
const HISTORY_DELAY_MS = 300;

/** @implements {PageScreen} */
export class StudyScreen {
  /** @type {Desk | undefined} */
  #desk;
  /** @type {import("../core/failure.js").Failure | null} */
  #failure = null;
  #tab = TABS[0];
  #address = location.hash;
  #hasLeft = false;
  #historyTimer = 0;
  /** What the screen showed when it was last drawn. @type {Record<string, unknown>} */
  #drawn = {};

  /** @param {Promise<OpenedStudy>} opening @param {string} [id] Of a study that is kept here. */
  constructor(opening, id) {
    failureOf(this.#open(opening, id)).then((failure) => {
      this.#failure = failure;
      redraw();
    });
  }

  /** @param {Promise<OpenedStudy>} opening @param {string} [id] */
  async #open(opening, id) {
    const notebook = new Notebook(await opening, id);
    if (this.#hasLeft) return;
    // After a reload, or Back.
    if (history.state?.moves) notebook.node = follow(notebook.root, history.state.moves);
    await (this.#desk = new Desk(notebook)).load();
  }

  title() {
    return t("study.title");
  }

  render() {
    const desk = this.#desk;
    if (!desk?.sight || !desk.table) return this.#waiting();
    const { sight, table } = desk;
    const { view, choice } = table;
    const panels = new Set(expansions(view.page.rules).map(({ panel }) => panel));
    const marks = choice?.chosen
      ? besidePick(table, desk)
      : rankMarks(sight.analysis.turns, desk.pointedTurn, view);
    return html`<main
      class="study"
      ?data-sending=${desk.isPlaying}
      data-phase=${view.phase}
      data-moves=${view.moves.length}
      data-seats=${view.scores.length}
      data-tab=${this.#tab}
    >
      ${this.#bar(desk.notebook, sight.shown)} ${players(view, view.scores, null)}
      ${[...panels].map((panel) => panel?.(view, choice?.offered ?? undefined))}
      <div class="stage">
        ${table.board.render(marks)}
        <div class="remarks">${discards(view.page)}</div>
        <div class="cards">${cards(table)}</div>
      </div>
      <div class="workbench">
        ${studyDock(desk, table)}
        ${segmented(
          "study-tabs",
          t("study.title"),
          TABS.map((tab) => [tab, t(`study.${tab}`)]),
          this.#tab,
          (tab) => (this.#tab = tab),
        )}
        <section class="analysis" tabindex="0" aria-label=${t("study.analysis")}>
          ${sight.node.comment ? html`<p class="comment">${sight.node.comment}</p>` : nothing}
          ${ranking(desk, sight)}
        </section>
        <section class="variations">${variations(desk)}</section>
      </div>
    </main>`;
  }

  /** The editor shows what is wrong with a position. */
  #waiting() {
    const failure = this.#failure;
    const isMendable = failure?.code === "bad_position" && this.#address.includes("/position/");
    const editor = this.#address.replace("study/position", "edit");
    const mend = isMendable ? linkButton("edit", t("study.edit"), editor, "primary") : nothing;
    return waitingScreen(failure, undefined, mend);
  }

  /** @param {Notebook} notebook @param {ShownPosition} shown */
  #bar(notebook, shown) {
    const { page, is_over } = shown.view;
    const more = () => [
      button("rules", t("rules.title"), () => openRules(page.rules)),
      boardSwitches(page),
    ];
    const where = is_over
      ? t("end.over")
      : `${t("review.turn", { turn: page.turn })} · ${tilesLeftText(page.tiles_left)}`;
    return html`<div class="bar">
      ${linkButton("home", t("game.home"), "#/", "round")}
      <div class="status">
        <h1 tabindex="-1"><bdi>${notebook.title || t("study.title")}</bdi></h1>
        <span class="aside">${where}</span>
      </div>
      ${iconButton("share", t("share.title"), () => share(notebook, shown))}
      ${iconButton("log", t("study.menu"), () => openMenu(notebook, shown), { action: "menu" })}
      ${settingsButton(more)}
    </div>`;
  }

  rendered() {
    const desk = this.#desk;
    if (!desk?.sight || !desk.table) return;
    const { board, choice } = desk.table;
    board.mount();
    const was = this.#drawn;
    const now = {
      node: desk.sight.node,
      pick: choice?.move,
      tab: this.#tab,
      id: desk.notebook.id,
      tapped: desk.pointedAt,
    };
    this.#drawn = now;
    const hasMoved = now.node !== was.node;
    // On a short screen the dock scrolls away with the analysis.
    if (hasMoved || (now.pick && !was.pick)) document.querySelector(".workbench")?.scrollTo(0, 0);
    if (hasMoved || now.tab !== was.tab) {
      document.querySelector(".analysis")?.scrollTo(0, 0);
      document.querySelector('.tree [aria-current="true"]')?.scrollIntoView({ block: "nearest" });
    }
    if (now.tapped !== was.tapped) {
      document.querySelector(".ranked [data-tapped]")?.scrollIntoView({ block: "nearest" });
    }
    if (now.id !== was.id) this.#notePlace(desk.notebook);
    if (!hasMoved) return;
    if (document.activeElement === document.body) board.focus(); // The button that moved is gone.
    clearTimeout(this.#historyTimer);
    this.#historyTimer = setTimeout(() => this.#notePlace(desk.notebook), HISTORY_DELAY_MS);
  }

  /** So that a reload comes back to this place, and to the kept study once there is one. @param {Notebook} notebook */
  #notePlace({ id, node }) {
    if (location.hash !== this.#address) return; // A link was followed just now.
    history.replaceState({ moves: movesTo(node) }, "", id ? `#/study/saved/${id}` : this.#address);
    this.#address = location.hash;
  }

  leave() {
    this.#hasLeft = true;
    clearTimeout(this.#historyTimer);
    this.#desk?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#desk) studyByKey(this.#desk, event);
  }
}
