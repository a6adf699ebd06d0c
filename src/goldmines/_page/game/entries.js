/** The engine's events as the entries of the log. The animations and the chart read these too. */

import { cellOf, sameCell } from "../core/cells.js";
import { capitalised, counted, listed, t } from "../core/i18n.js";
import { cellText, kindOfSpot, nameOf, tileText } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {number} index Of its event.
 * @property {string} kind
 * @property {number} turn
 * @property {number | null} player
 * @property {string} subject
 * @property {Cell[]} cells
 * @property {Place | null} place
 * @property {number} points
 * @property {Term[]} terms
 * @property {boolean} final
 * @property {Place[]} segments Those of the feature that scored.
 * @property {number} nuggets Those that came with a scoring, or were left over.
 */

const UNTOLD = ["return", "take", "leftover"];
const COUNTED_TERMS = ["tiles", "pennants", "cities", "nuggets"];

/** @param {GameEvent} event @param {number} index @returns {Entry} */
export function entryOf(event, index) {
  const [kind, turn, player, subject, cells, place, points, terms, final, segments] = event;
  return {
    index,
    kind,
    turn,
    player,
    subject: subject ?? "",
    cells,
    place,
    points,
    terms,
    final,
    segments,
    nuggets: 0,
  };
}

/** @type {WeakMap<GameEvent[], Entry[]>} */
const known = new WeakMap();

/** @param {PageView} page */
export function entriesOf({ events }) {
  const entries = known.get(events) ?? readEntries(events);
  known.set(events, entries);
  return entries;
}

/** Each nugget taken is told with the scoring that gave the claim. @param {GameEvent[]} events */
function readEntries(events) {
  const all = events.map(entryOf);
  const scorings = all.filter((entry) => entry.kind === "score" && !entry.final);
  for (const take of all.filter((entry) => entry.kind === "take")) {
    // A recall is scored before the features that the tile completes, and claims nothing.
    const claim = scorings.findLast(
      ({ turn, player, cells }) =>
        turn === take.turn &&
        player === take.player &&
        cells.some((c) => sameCell(c, take.cells[0])),
    );
    if (claim) claim.nuggets += 1;
  }
  return [...all.filter((entry) => !UNTOLD.includes(entry.kind)), ...leftoverEntry(events)];
}

/** @param {GameEvent[]} events @returns {PlacedGold[]} */
export const leftoverGold = (events) =>
  events
    .filter(([kind]) => kind === "leftover")
    .map(entryOf)
    .map(({ cells, terms }) => [...cells[0], terms[0][1]]);

/** The gold left on the board at the end, as one entry. @param {GameEvent[]} events */
function leftoverEntry(events) {
  const index = events.findIndex(([kind]) => kind === "leftover");
  if (index < 0) return [];
  const stacks = leftoverGold(events);
  const nuggets = stacks.reduce((sum, stack) => sum + stack[2], 0);
  return [
    { ...entryOf(events[index], index), subject: "gold", cells: stacks.map(cellOf), nuggets },
  ];
}

/** The scores before some entries. @param {number[]} scores @param {Entry[]} entries */
export const withoutPoints = (scores, entries) =>
  scores.map((score, player) =>
    entries.reduce((sum, entry) => sum - (entry.player === player ? entry.points : 0), score),
  );

/** "City: 4 tiles and 1 pennant, 10 points; 3 nuggets". @param {Entry} entry */
export function scoringText({ subject, terms, points, nuggets, final }) {
  const parts = terms.map(([name, count]) =>
    COUNTED_TERMS.includes(name) ? counted(name, count) : t(`term.${name}`),
  );
  const unfinished = final && ["road", "city", "monastery", "garden"].includes(subject);
  const what = capitalised(t(`${unfinished ? "unfinished" : "feature"}.${subject}`));
  const sum = [...(parts.length ? [listed(parts)] : []), counted("points", points)].join(", ");
  return `${what}: ${sum}${nuggets ? `; ${counted("nuggets", nuggets)}` : ""}`;
}

/** "4 × 2 + 1 × 2 = 10", in the order of the terms in `scoringText`. @param {Entry} entry */
export function sumText({ terms, points }) {
  const parts = terms.map(([, count, each], index) => {
    const sign = each < 0 ? "− " : index ? "+ " : "";
    return `${sign}${count} × ${Math.abs(each)}`;
  });
  return `${parts.join(" ") || 0} = ${points}`;
}

/** @param {Entry} entry @param {Seat[]} seats */
export function entryText(entry, seats) {
  const { kind, player, subject, place } = entry;
  const name = player === null ? "" : nameOf(seats, player);
  if (kind === "score") return `${name}: ${scoringText(entry)}`;
  if (kind === "figure" && place) {
    const where = t(`on.${kindOfSpot(place[1])}`);
    return t("log.figure", { name, figure: t(`a_figure.${subject}`), where });
  }
  if (kind === "goods") return t("log.goods", { name, goods: t(`mark.${subject}`) });
  if (kind === "leftover") return t("log.leftover", { count: entry.nuggets });
  return t(`log.${kind}`, { name });
}

/** With what a sighted player reads off the board. @param {Entry} entry @param {View} view */
export function spokenText(entry, { page }) {
  const text = entryText(entry, page.seats);
  if (entry.kind === "discard") return `${text}: ${tileText(entry.subject)}`;
  if (entry.kind === "nugget") return `${text}: ${cellText(entry.cells[0])}`;
  const tile = entry.kind === "tile" && page.board.find((at) => sameCell(at, entry.cells[0]));
  return tile ? `${text}: ${cellText(entry.cells[0])}: ${tileText(tile[2], tile[3])}` : text;
}
