/** The board of a study: it follows the current place, takes the moves, and has them analysed. */

import { showLine } from "../coach/lines.js";
import { redraw } from "../core/redraw.js";
import { Choice } from "../game/choice.js";
import { announce } from "../ui/announce.js";
import { attempt } from "../ui/notice.js";
import { Analysis } from "./analysis.js";
import * as backend from "./backend.js";
import { lineFrom, movesTo, pathTo, stepsOf, stopAfter } from "./tree.js";
import { promptAt, turnKey } from "./words.js";

/** @typedef {{ node: StudyNode, shown: ShownPosition, analysis: Analysis }} Sight */

const SIGHTS_KEPT = 40;
/** No player's part of a turn has more. */
const LONGEST_TURN = 12;

/** @implements {Mover} */
export class Desk {
  /** Every seat is played here. */
  tokens = ["seat", "seat"];
  isPlaying = false;
  /** What is on show, which lags behind the notebook's place while it loads. @type {Sight | undefined} */
  sight;
  /** @type {import("../table/table.js").Table | null} */
  table = null;
  /** The `turnKey` of the ranked turn that was tapped. */
  pointedAt = "";
  #isLoading = false;
  #isClosed = false;
  /** The longest unused first. @type {Map<StudyNode, Sight>} */
  #sights = new Map();

  /** @param {import("./notebook.js").Notebook} notebook */
  constructor(notebook) {
    this.notebook = notebook;
  }

  /** The ranked turn that the board shows in full. */
  get pointedTurn() {
    const turns = this.sight?.analysis.turns ?? [];
    return turns.find((turn) => turnKey(turn) === this.pointedAt) ?? turns.at(0);
  }

  /** Where the tile in hand was drawn, if the study goes back that far. */
  get lastDraw() {
    return pathTo(this.notebook.node).findLast(({ step }) => step?.kind === "draw")?.parent;
  }

  close() {
    this.#isClosed = true;
    this.sight?.analysis.stop();
    this.table?.close();
  }

  /** @param {StudyNode} node */
  goTo(node) {
    if (this.isPlaying) return;
    this.notebook.node = node;
    return attempt(() => this.load());
  }

  /** Loads positions until the one on show is the current one. */
  async load() {
    redraw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.sight?.node !== this.notebook.node && !this.#isClosed) {
        this.#show(await this.#sightAt(this.notebook.node));
      }
    } finally {
      this.#isLoading = false;
      this.notebook.node = this.sight?.node ?? this.notebook.node;
    }
  }

  holds() {
    return true;
  }

  get canUndo() {
    return Boolean(this.notebook.node.parent);
  }

  /** Goes back to before the last choice. The move stays in the study. */
  undo() {
    const chosen = pathTo(this.notebook.node).findLast(({ step }) => step && !step.is_forced);
    this.goTo(chosen?.parent ?? this.notebook.root);
  }

  /** @param {...string} then */
  async play(...then) {
    const { notebook } = this;
    const from = notebook.node;
    if (this.isPlaying || from !== this.sight?.node) return;
    this.isPlaying = true;
    redraw();
    await attempt(async () => {
      const { steps, ...shown } = await backend.playOn({ ...this.#viewOf(from), then });
      notebook.add(from, steps);
      this.#sights.delete(from); // Its analysis may not know how the study now goes on.
      this.#remember(notebook.node, shown);
      await this.load();
    }, "failed.move");
    this.isPlaying = false;
    redraw();
  }

  /** Draws, rolls or turns up a message by the odds. */
  leaveToChance() {
    let left = Math.random();
    const odds = Object.entries(this.sight?.shown.odds ?? {});
    const [move] = odds.find(([, share]) => (left -= share) < 0) ?? odds.at(-1) ?? [];
    if (move) this.play(move);
  }

  /** After a change to the tree, since the analyses tell how the study goes on. */
  reload() {
    this.#sights.clear();
    return attempt(async () => this.#show(await this.#sightAt(this.notebook.node)));
  }

  /** @param {Sight} sight */
  #show(sight) {
    if (this.#isClosed) return;
    const { view, odds } = sight.shown;
    const isDecision = !view.is_over && !Object.keys(odds).length;
    this.sight?.analysis.stop();
    [this.sight, this.pointedAt] = [sight, ""];
    this.table = showLine(this.table, sight.shown, isDecision ? new Choice(view) : null);
    if (sight.node !== this.notebook.node) return redraw();
    if (!view.is_over) sight.analysis.start();
    // On the site the next step would otherwise wait until the worker has stopped thinking.
    this.#sightAt(stopAfter(sight.node)).catch(() => {});
    announce(Object.values(promptAt(this.table, this)).join(". "));
    redraw();
  }

  /** @param {StudyNode} node */
  async #sightAt(node) {
    const shown = this.#sights.get(node)?.shown ?? (await backend.showPosition(this.#viewOf(node)));
    return this.#remember(node, shown);
  }

  /** @param {StudyNode} node @param {ShownPosition} shown */
  #remember(node, shown) {
    const played = stepsOf(lineFrom(node).slice(1, 1 + LONGEST_TURN)).map(({ move }) => move);
    const reached = { position: this.notebook.position, moves: movesTo(node) };
    const sight = this.#sights.get(node) ?? {
      node,
      shown,
      analysis: new Analysis(reached, played, Object.keys(shown.odds)),
    };
    this.#sights.delete(node);
    this.#sights.set(node, sight);
    if (this.#sights.size > SIGHTS_KEPT) this.#sights.delete([...this.#sights.keys()][0]);
    return sight;
  }

  /** @param {StudyNode} node */
  #viewOf(node) {
    const { position, seats } = this.notebook;
    return { position, moves: movesTo(node), seats };
  }
}
