/** The engine's events as the entries of the log. The animations and the chart read these too. */

import { expansions, lookOf } from "../core/expansions.js";
import { capitalised, counted, hasText, listed, t } from "../core/i18n.js";
import { tilePicture } from "../ui/art.js";
import { kindOfSpot, laidTileText, nameOf, tileText } from "./words.js";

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
 * @property {Record<string, number>} gains What came with it besides points, by a noun to count.
 * @property {(seats: Seat[]) => string} [why] For a score, in place of its name and its terms.
 */

/** The kinds of feature that are scored at the end for being unfinished. */
export const FINISHABLE = ["road", "city", "monastery", "garden"];

/** @type {Record<string, EventLook>} */
const BASE_LOOKS = {
  discard: {
    detail: ({ subject }) => tileText(subject),
    picture: ({ subject }) => tilePicture(subject),
    isTold: true,
    isKept: true,
  },
  figure: {
    text: ({ subject, place }, name) =>
      t("log.figure", {
        name,
        figure: t(`a_figure.${subject}`),
        where: t(`on.${kindOfSpot(place?.[1] ?? "")}`),
      }),
    replaces: ["tile"],
  },
  score: {
    text: (entry, name, seats) => `${name}: ${scoringText(entry, seats)}`,
    isTold: true,
    isKept: true,
  },
};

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
    gains: {},
  };
}

/** @type {WeakMap<GameEvent[], Entry[]>} */
const known = new WeakMap();

/** @param {PageView} page */
export function entriesOf(page) {
  const entries = known.get(page.events) ?? readEntries(page);
  known.set(page.events, entries);
  return entries;
}

/** A figure's return goes without saying, unless an expansion makes more of it. @param {PageView} page */
const readEntries = (page) =>
  expansions(page.rules)
    .reduce((entries, one) => one.entries?.(entries, page) ?? entries, page.events.map(entryOf))
    .filter(({ kind }) => kind !== "return");

/** What happened last before a figure went back, besides others going back. @param {Entry} entry @param {PageView} page */
export function causeOf({ index }, { events }) {
  let cause = index;
  while (cause && events[cause][0] === "return") cause -= 1;
  return entryOf(events[cause], cause);
}

/** @param {Entry} entry @returns {EventLook} */
export const lookOfEntry = ({ kind }) => BASE_LOOKS[kind] ?? lookOf("events", kind) ?? {};

/** Whether it gets a card and a moment of its own. @param {Entry} entry */
export const isTold = (entry) => Boolean(lookOfEntry(entry).isTold);

/** The scores before some entries. @param {number[]} scores @param {Entry[]} entries */
export const withoutPoints = (scores, entries) =>
  scores.map((score, player) =>
    entries.reduce((sum, entry) => sum - (entry.player === player ? entry.points : 0), score),
  );

/** "City: 4 tiles and 1 pennant, 10 points; 3 nuggets". @param {Entry} entry @param {Seat[]} seats */
export function scoringText({ subject, terms, points, gains, final, why }, seats) {
  if (why) return `${why(seats)}, ${counted("points", points)}`;
  const unfinished = final && FINISHABLE.includes(subject);
  const what = capitalised(t(`${unfinished ? "unfinished" : "feature"}.${subject}`));
  const sum = [termsText(terms), counted("points", points)].filter(Boolean).join(", ");
  const besides = Object.entries(gains).map(([noun, count]) => counted(noun, count));
  return [`${what}: ${sum}`, ...besides].join("; ");
}

/** "4 tiles and 1 pennant". @param {Term[]} terms */
export const termsText = (terms) =>
  listed(
    terms.map(([name, count]) =>
      hasText(`count.${name}`) ? counted(name, count) : t(`term.${name}`),
    ),
  );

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
  const name = entry.player === null ? "" : nameOf(seats, entry.player);
  return lookOfEntry(entry).text?.(entry, name, seats) ?? t(`log.${entry.kind}`, { name });
}

/** With what a sighted player reads off the board. @param {Entry} entry @param {View} view */
export function spokenText(entry, { page }) {
  const detail =
    entry.kind === "tile"
      ? laidTileText(page.board, entry.cells[0])
      : lookOfEntry(entry).detail?.(entry);
  const text = entryText(entry, page.seats);
  return detail ? `${text}: ${detail}` : text;
}
