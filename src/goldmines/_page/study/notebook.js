/** An open study: its tree, and the copy that the browser keeps from its first change on. */

import { Failure } from "../core/failure.js";
import { keepStudy, keptStudy } from "./shelf.js";
import { childBy, detach, grow, linesOf, pathTo, promote, treeOf } from "./tree.js";

export class Notebook {
  /** Counts the changes. */
  revision = 0;
  #opened;
  #keptAt;

  /** @param {OpenedStudy} opened @param {string} [id] If it is kept already. */
  constructor(opened, id) {
    const { root, place } = treeOf(opened);
    this.#opened = opened.study;
    this.#keptAt = id && keptStudy(id)?.changedAt;
    this.id = id;
    this.limits = opened.limits;
    this.title = opened.study.title;
    this.seats = opened.study.seats;
    this.position = opened.study.position;
    this.root = root;
    /** The current place. */
    this.node = place;
  }

  /** As its file has it. @returns {Study} */
  get study() {
    return { ...this.#opened, title: this.title, ...linesOf(this.root, this.node) };
  }

  /** Goes on from a node, by steps that may be new. @param {StudyNode} from @param {StudyStep[]} steps */
  add(from, steps) {
    const before = this.node;
    /** @type {StudyNode | undefined} */
    let known = from;
    const knownCount = steps.findIndex(({ move }) => !(known = known && childBy(known, move)));
    const nodes = grow(from, steps);
    this.node = nodes[nodes.length - 1];
    if (knownCount < 0) return;
    this.#keep(() => {
      detach(nodes[knownCount]);
      this.node = before;
    });
  }

  /** On the current place. @param {string} text */
  comment(text) {
    const before = this.node.comment;
    this.node.comment = text;
    this.#keep(() => (this.node.comment = before));
  }

  /** @param {string} title */
  rename(title) {
    const before = this.title;
    this.title = title;
    this.#keep(() => (this.title = before));
  }

  promote() {
    promote(this.node);
    this.#keep();
  }

  /** With all that follows it. @param {StudyNode} node */
  delete(node) {
    detach(node);
    this.node = node.parent ?? this.root;
    this.#keep();
  }

  /** A change that would keep the study from opening again is taken back. @param {() => unknown} [undo] */
  #keep(undo) {
    const { study } = this;
    const excess = undo && this.#excess(study);
    if (excess) {
      undo();
      throw excess;
    }
    // If another tab has changed it meanwhile, this one goes on in a copy, and neither loses anything.
    const isOurs = this.id && keptStudy(this.id)?.changedAt === this.#keptAt;
    this.#keptAt = Date.now();
    this.id = keepStudy({ changedAt: this.#keptAt, study }, isOurs ? this.id : undefined);
    this.revision++;
  }

  /** @param {Study} study */
  #excess(study) {
    const sizes = {
      bytes: new Blob([fileText(study)]).size,
      lines: study.lines.length,
      moves: study.lines.reduce((sum, { moves }) => sum + moves.length, 0),
      depth: pathTo(this.node).length - 1,
    };
    const names = /** @type {(keyof typeof sizes)[]} */ (Object.keys(sizes));
    const name = names.find((name) => sizes[name] > this.limits[name]);
    return name && new Failure(`study_${name}`, { limit: this.limits[name] });
  }
}

/** @param {Study} study */
export const fileText = (study) => JSON.stringify(study, null, 1);
