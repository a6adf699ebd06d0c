/** The tree as a list: a row for each turn, with the other ways to play it indented below it. */

import { language, t } from "../core/i18n.js";
import { guard, html, live, nothing } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { seatPicture, tilePicture } from "../ui/art.js";
import { button, told, valueOf } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { isInMainLine, isStop, pathTo, stepsOf, stopBefore } from "./tree.js";
import { rowText } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @typedef {{ nodes: StudyNode[], depth: number, opens: boolean }} Row `opens` a variation. */

const DEEPEST_INDENT = 4;

/** @param {Desk} desk */
export function variations(desk) {
  const { notebook } = desk;
  const { root, node, limits } = notebook;
  const write = (/** @type {Event} */ event) =>
    attempt(async () => notebook.comment(valueOf(event)));
  const promote = () => {
    notebook.promote();
    desk.reload();
  };
  return html`<h2>${t("study.variations")}</h2>
    <div class="annotate">
      <textarea
        rows="1"
        maxlength=${limits.comment}
        aria-label=${t("study.comment")}
        placeholder=${t("study.comment")}
        .value=${live(node.comment)}
        @input=${write}
      ></textarea>
      ${button("crown", t("study.promote"), promote, {
        look: "round",
        action: "promote",
        off: isInMainLine(node),
      })}
      ${button("delete", t("study.cut"), () => askToCut(desk), {
        look: "round",
        off: !node.parent,
      })}
    </div>
    <ol class="tree">
      ${guard([notebook.revision, node, language], () =>
        [{ nodes: [root], depth: 0, opens: false }, ...rowsAfter(root, 0)].map((one) =>
          row(desk, one),
        ),
      )}
    </ol>`;
}

/** @param {StudyNode} stop @param {number} depth @returns {Row[]} */
function rowsAfter(stop, depth) {
  const rows = [];
  while (stop.children.length) {
    const [nodes, ...others] = stop.children.map(upToStop);
    rows.push({ nodes, depth, opens: false });
    for (const other of others) {
      rows.push({ nodes: other, depth: depth + 1, opens: true });
      rows.push(...rowsAfter(other[other.length - 1], depth + 1));
    }
    stop = nodes[nodes.length - 1];
  }
  return rows;
}

/** @param {StudyNode} node */
function upToStop(node) {
  const nodes = [node];
  while (!isStop(node)) nodes.push((node = node.children[0]));
  return nodes;
}

/** @param {Desk} desk @param {Row} row */
function row(desk, { nodes, depth, opens }) {
  const { seats, node } = desk.notebook;
  const [steps, last] = [stepsOf(nodes), nodes[nodes.length - 1]];
  const [first] = steps;
  const tile = first?.kind === "tile" ? first.in_hand : first?.tile;
  return html`<li
    data-depth=${depth}
    ?data-opens=${opens}
    .style=${`--depth:${Math.min(depth, DEEPEST_INDENT)}`}
  >
    <button
      type="button"
      class="entry"
      aria-current=${nodes.includes(node)}
      @click=${() => desk.goTo(last)}
    >
      ${opens ? told("↳", t("study.instead")) : nothing}
      ${first
        ? html`<b class="number">${first.turn}</b>
            ${told(seatPicture(seats[first.player]), nameOf(seats, first.player))}
            ${tile ? tilePicture(tile, first.rotation) : nothing}
            <span>${rowText(steps, seats)}</span>`
        : t("study.start_position")}
    </button>
    ${last.comment ? html`<p class="comment">${last.comment}</p>` : nothing}
  </li>`;
}

/** The current row, and all that follows it. @param {Desk} desk */
function askToCut(desk) {
  const { notebook } = desk;
  const path = pathTo(notebook.node);
  const cut = () => {
    closeDialog();
    notebook.delete(path[path.indexOf(stopBefore(notebook.node)) + 1]);
    desk.reload();
  };
  askFirst({
    title: t("study.cut"),
    text: t("study.cut_text"),
    no: t("games.keep"),
    yes: button("delete", t("games.delete"), cut, { look: "danger" }),
  });
}
