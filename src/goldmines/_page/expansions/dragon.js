/** The Princess and the Dragon: its walk and its meals, the fairy, the portal and the princess. */

import { atPoint } from "../board/placing.js";
import { figurePoint } from "../board/standing.js";
import { catalogue } from "../core/catalogue.js";
import { TILE, newestCell, pointIn, sameCell, sideBetween } from "../core/cells.js";
import { listed, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { causeOf } from "../game/entries.js";
import { cellText, figureText, laidTileText, markWords, nameOf, ownedText } from "../game/words.js";
import { card } from "../help/cards/dragon.js";
import { anchorOf, asidePointOf, drawingPicture, figurePicture, seatPicture } from "../ui/art.js";

/** The fairy hovers at her follower's shoulder. */
const SHOULDER = [15, -13];
const ARROW = "M12 19V5M6 11l6-6 6 6";
const SIDES = ["N", "E", "S", "W"];

const dragonPicture = () => drawingPicture("piece-dragon", 36);
const fairyPicture = () => drawingPicture("piece-fairy");
const princessPicture = () => drawingPicture("sign-princess");
const portalPicture = () => drawingPicture("sign-portal");

/** The returns that each meal stands for. @type {WeakMap<LogEntry, LogEntry[]>} */
const meals = new WeakMap();

/** @type {Expansion} */
export default {
  ...card,
  emblems: Object.fromEntries(
    ["volcano", "dragon", "portal", "princess"].map((mark) => [
      mark,
      { drawing: `sign-${mark}`, reach: 21 },
    ]),
  ),
  tileWords: markWords(["volcano", "dragon", "portal"]),

  phases: {
    dragon: {
      pauseMs: 800,
      picture: dragonPicture,
      why({ page }) {
        const { path, steps_left } = walkOf(page);
        return t("dragon.step", { step: path.length, steps: path.length + steps_left - 1 });
      },
      focus: ({ page }) => walkOf(page).path.slice(-1),
    },
  },
  moves: {
    dragon: {
      picture: dragonPicture,
      label: (move, view) =>
        `${laidTileText(view.page.board, cellOf(move))}. ${preyText(move, view)}`,
      outcome: preyText,
      remark: stepPicture,
    },
    fairy: { namesFigure: true, picture: fairyPicture, outcome: () => t("dragon.fairy_does") },
    princess: {
      namesFigure: true,
      picture: princessPicture,
      outcome: ({ piece, owner = 0 }, { page }) =>
        t("dragon.princess_does", { figure: ownedText(String(piece), nameOf(page.seats, owner)) }),
    },
  },
  groups: {
    princess: { has: ({ kind }) => kind === "princess", picture: princessPicture },
    fairy: { has: ({ kind }) => kind === "fairy", picture: fairyPicture },
    portal: {
      has: ({ kind, piece, cell }, { phase, page }) =>
        phase === "figure" && kind === piece && cell !== null && !sameCell(cell, newestCell(page)),
      picture: portalPicture,
    },
  },
  hint({ phase, chosen, groups, options, plain }, { page }) {
    if (phase !== "figure" || chosen || plain.length) return undefined;
    const special = groups.find((group) => group !== "fairy");
    if (special) return t(`dragon.hint.${special}`);
    if (shows(page, page.turn, "volcano")) return t("dragon.hint.volcano");
    if (!groups.length) return undefined;
    if (options.some(({ moves }) => moves[0].piece)) return t("dragon.hint.fairy");
    return t(options.length ? "dragon.hint.recall" : "dragon.hint.only_fairy");
  },

  events: {
    volcano: { picture: dragonPicture, isTold: true },
    dragon: {
      text: ({ subject }, name) =>
        subject
          ? t("dragon.log.step", { name, way: t(`side.${subject}`) })
          : t("dragon.log.moved", { name }),
      detail: ({ cells }) => cellText(cells[0]),
    },
    meal: {
      text(meal, _, seats) {
        const eaten = meals
          .get(meal)
          ?.map(({ subject, player }) => ownedText(subject, nameOf(seats, player ?? 0)));
        return t("dragon.log.meal", { figures: listed(eaten ?? []) });
      },
      picture: dragonPicture,
      onBoard: (meal, page) => meals.get(meal)?.map((eaten) => leavingPicture(eaten, page)),
      isTold: true,
      isKept: true,
      isFollowed: true,
    },
    fairy: {
      text: ({ subject, place }, name) =>
        t("dragon.log.fairy", { name, figure: figureText(subject, place?.[1] ?? "") }),
      detail: ({ cells }) => cellText(cells[0]),
      picture: fairyPicture,
      replaces: ["tile"],
    },
    princess: {
      text: ({ subject }, name) => t("dragon.log.princess", { figure: ownedText(subject, name) }),
      detail: ({ cells }) => cellText(cells[0]),
      picture: princessPicture,
      onBoard: leavingPicture,
      isTold: true,
      isKept: true,
      isFollowed: true,
    },
    portal: {
      text: ({ subject, place }, name) =>
        t("dragon.log.portal", { name, figure: figureText(subject, place?.[1] ?? "") }),
      detail: ({ cells }) => cellText(cells[0]),
      picture: portalPicture,
      isTold: true,
      isFollowed: true,
    },
  },
  entries: (entries, page) => withMeals(entries, page).map((entry) => reworded(entry, page)),

  pieces: {
    dragon: { at: ([, cell]) => pointIn(cell), picture: dragonPicture, glides: true },
    fairy: {
      at([, cell], page) {
        const hers = page.extras.fairy_follower;
        if (!hers) return asidePointOf(page.board, cell);
        const [x, y] = figurePoint(page, hers);
        return [x + SHOULDER[0], y + SHOULDER[1]];
      },
      picture: fairyPicture,
      glides: true,
      isMovedBy: ({ kind }) => kind === "fairy",
    },
  },
  onBoard: trail,
  sheet: { fairy: {} },
};

/** @param {PageView} page */
const walkOf = ({ extras }) => /** @type {NonNullable<Extras["walk"]>} */ (extras.walk);

/** @param {DescribedMove} step */
const cellOf = ({ cell }) => /** @type {Cell} */ (cell);

/** Whether the tile of a turn has a mark. @param {PageView} page @param {number} turn @param {string} mark */
function shows({ board }, turn, mark) {
  const facts = board[turn] && catalogue.tiles[board[turn][2]]; // Tile n is laid in turn n.
  return Boolean(facts) && [...facts.tile_marks, ...facts.marks].includes(mark);
}

/** Where it has stood in this walk, and so cannot go. @param {PageView} page */
function trail({ extras: { walk } }) {
  if (!walk) return nothing;
  return html`<svg class="course trail" width=${TILE} height=${TILE}>
    <path d="M${walk.path.map((cell) => pointIn(cell)).join("L")}" />
  </svg>`;
}

/** @param {DescribedMove} step @param {PageView} page */
const figuresAt = (step, { figures }) =>
  figures.filter(([, , cell]) => sameCell(cell, cellOf(step)));

/** @param {DescribedMove} step @param {View} view */
function preyText(step, { page }) {
  const prey = [
    ...figuresAt(step, page).map(([kind, player]) => ownedText(kind, nameOf(page.seats, player))),
    ...page.pieces
      .filter(([kind, cell]) => ["mage", "witch"].includes(kind) && sameCell(cell, cellOf(step)))
      .map(([kind]) => t(`a_figure.${kind}`)),
  ];
  return prey.length ? t("dragon.would_eat", { figures: listed(prey) }) : t("dragon.eats_nothing");
}

/** The way there, and whose figures it would find. @param {DescribedMove} step @param {View} view */
function stepPicture(step, { page }) {
  const side = sideBetween(walkOf(page).path.at(-1) ?? [0, 0], cellOf(step));
  const owners = [...new Set(figuresAt(step, page).map(([, player]) => player))];
  return html`<span class="way-in" .style=${`rotate:${90 * SIDES.indexOf(side)}deg`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ARROW} /></svg>
    </span>
    ${owners.length
      ? html`<span class="rivals">${owners.map((n) => seatPicture(page.seats[n]))}</span>`
      : nothing}`;
}

/** A figure that rises from where it stood, and is gone. @param {LogEntry} entry @param {PageView} page */
function leavingPicture({ subject, player, place }, { board, seats }) {
  if (!place) return nothing;
  return html`<div class="traveller sent-home" .style=${atPoint(anchorOf(board, place))}>
    ${figurePicture(subject, seats[player ?? 0].colour)}
  </div>`;
}

/** All that one step eats is one entry. @param {LogEntry[]} entries @param {PageView} page */
function withMeals(entries, page) {
  /** By the index of their step. @type {Map<number, LogEntry[]>} */
  const eaten = new Map();
  return entries.flatMap((entry) => {
    const step = causeOf(entry, page);
    const isEaten =
      step.kind === "dragon" && step.index < entry.index && sameCell(entry.cells[0], step.cells[0]);
    if (!isEaten) return entry;
    if (eaten.get(step.index)?.push(entry)) return [];
    const [meal, dishes] = [{ ...entry, kind: "meal", player: null, place: null }, [entry]];
    eaten.set(step.index, dishes);
    meals.set(meal, dishes);
    return meal;
  });
}

/** @param {LogEntry} entry @param {PageView} page @returns {LogEntry} */
function reworded(entry, page) {
  const { kind, subject, cells, turn, index, terms } = entry;
  if (kind === "dragon") {
    if (subject === "volcano") return { ...entry, kind: "volcano" };
    const before = page.events.findLast(([other], at) => other === "dragon" && at < index);
    return { ...entry, subject: before ? sideBetween(before[4][0], cells[0]) : "" };
  }
  if (kind === "score" && subject === "fairy") {
    return { ...entry, why: () => t(`dragon.scored.${terms[0][2] === 1 ? "turn" : "feature"}`) };
  }
  if (kind === "figure" && shows(page, turn, "portal") && !sameCell(cells[0], page.board[turn])) {
    return { ...entry, kind: "portal" };
  }
  // Whatever else goes back in such a turn follows a score.
  if (kind === "return" && shows(page, turn, "princess") && causeOf(entry, page).kind !== "score") {
    return { ...entry, kind: "princess" };
  }
  return entry;
}
