/** A study's variations as a tree, with a node for each move. Its file has them as a list of lines. */

/** @param {StudyStep | null} step @param {StudyNode | null} parent @returns {StudyNode} */
const newNode = (step, parent) => ({ step, parent, children: [], comment: "" });

/** @param {OpenedStudy} opened */
export function treeOf({ study, steps }) {
  const root = newNode(null, null);
  /** Each line's, from the one at which it starts. @type {StudyNode[][]} */
  const nodes = [];
  study.lines.forEach(({ from, comments }, line) => {
    const start = from ? nodes[from.line][from.after] : root;
    nodes.push([start, ...grow(start, steps[line])]);
    for (const [after, text] of Object.entries(comments)) {
      const node = nodes[line][Number(after)];
      node.comment = [node.comment, text].filter(Boolean).join("\n");
    }
  });
  return { root, place: nodes[study.place.line][study.place.after] };
}

/** The reverse of `treeOf`. @param {StudyNode} root @param {StudyNode} current */
export function linesOf(root, current) {
  /** @type {{ first: StudyNode, from?: StudyPlace }[]} */
  const starts = [{ first: root }];
  /** @type {StudyLine[]} */
  const lines = [];
  let place = { line: 0, after: 0 };
  for (const { first, from } of starts) {
    /** @type {StudyLine} */
    const line = { ...(from && { from }), moves: [], comments: {} };
    for (const node of lineFrom(first)) {
      if (node.step) line.moves.push(node.step.move);
      const here = { line: lines.length, after: line.moves.length };
      if (node.comment) line.comments[here.after] = node.comment;
      if (node === current) place = here;
      starts.push(...node.children.slice(1).map((first) => ({ first, from: here })));
    }
    lines.push(line);
  }
  return { lines, place };
}

/** The nodes of some steps, which are added where they are new. @param {StudyNode} node @param {StudyStep[]} steps */
export const grow = (node, steps) =>
  steps.map((step) => {
    const known = childBy(node, step.move);
    if (!known) node.children.push(newNode(step, node));
    return (node = known ?? node.children[node.children.length - 1]);
  });

/** @param {StudyNode} node @param {string} move */
export const childBy = (node, move) => node.children.find(({ step }) => step?.move === move);

/** The node, and those that continue its line. @param {StudyNode} node */
export function lineFrom(node) {
  const line = [node];
  while (node.children.length) line.push((node = node.children[0]));
  return line;
}

/** From the root. @param {StudyNode} node */
export function pathTo(node) {
  const path = [node];
  while (node.parent) path.push((node = node.parent));
  return path.reverse();
}

/** @param {StudyNode[]} nodes */
export const stepsOf = (nodes) => nodes.flatMap(({ step }) => step ?? []);

/** @param {StudyNode} node */
export const movesTo = (node) => stepsOf(pathTo(node)).map(({ move }) => move);

/** As far as the tree has those moves. @param {StudyNode} node @param {string[]} moves */
export function follow(node, moves) {
  for (const move of moves) {
    const child = childBy(node, move);
    if (!child) break;
    node = child;
  }
  return node;
}

/** Stepping stops at a fork, at a comment, and wherever a player begins to decide. @param {StudyNode} node */
export function isStop({ step, children, comment }) {
  const next = children[0]?.step;
  if (!step || !next || comment || children.length > 1) return true;
  if (next.kind === "tile") return true;
  return !next.is_chance && !next.is_forced && (step.is_chance || step.player !== next.player);
}

/** @param {StudyNode} node */
export const stopAfter = (node) => lineFrom(node).slice(1).find(isStop) ?? node;

/** @param {StudyNode} node */
export const stopBefore = (node) => pathTo(node).slice(0, -1).findLast(isStop) ?? node;

/** @param {StudyNode} node */
export const isInMainLine = (node) =>
  pathTo(node).every((one) => !one.parent || one.parent.children[0] === one);

/** Makes its line the main one. @param {StudyNode} node */
export function promote(node) {
  for (const one of pathTo(node)) {
    detach(one);
    one.parent?.children.unshift(one);
  }
}

/** @param {StudyNode} node */
export const detach = (node) => node.parent?.children.splice(node.parent.children.indexOf(node), 1);
