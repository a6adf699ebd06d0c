/** The Gold Mines: nuggets on the board and in the purses, the picks, and the gold table. */

import { catalogue } from "../core/catalogue.js";
import { sameCell } from "../core/cells.js";
import { counted, t } from "../core/i18n.js";
import { html, nothing, render } from "../core/lit.js";
import { reducedMotion } from "../core/settings.js";
import { playSound } from "../core/sound.js";
import { entryOf } from "../game/entries.js";
import { cellText, laidTileText, nameOf, namesOf } from "../game/words.js";
import { nuggetPicture, nuggetPointOf, seatPicture, stackPicture } from "../ui/art.js";
import { told } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

const CARRY_MS = 750;
const GAP_MS = 170;

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "E", 90], [1, 0, "GM7", 0], [2, 0, "E", 270]],
  figures: [["follower", 0, [0, 0], "city E"]],
  gold: [[1, 0, 1], [2, 0, 2]],
};

/** @type {Expansion} */
export default {
  tile: "GM6",
  emblems: { gold: { drawing: "nugget", reach: 9, text: "mark.mine" } },
  isNeverOffered: true, // The first screen and the prompts explain it.
  chapters: () => [
    { name: "gold", paragraphs: ["gold_lay", "gold_take", "gold_share"], scene: SCENE },
    { name: "gold_end", paragraphs: ["gold_worth", goldTable()] },
  ],
  tileWords: ({ gold }) => (gold ? [t("mark.mine")] : []),

  phases: { gold: { pauseMs: 600 }, take: { pauseMs: 900 } },
  moves: {
    gold: { picture: () => [icon("plus"), nuggetPicture()], label: tileAndGold },
    take: {
      picture: () => [icon("minus"), nuggetPicture()],
      label: (move, view) => `${tileAndGold(move, view)}. ${claimText(move, view)}`,
      remark: rivalsPicture,
    },
  },
  hint: ({ chosen }, view) => (chosen?.kind === "take" ? claimText(chosen, view) : undefined),

  events: {
    nugget: { detail: ({ cells }) => cellText(cells[0]), replaces: ["tile", "nugget"] },
    take: { animate: carryToPurse },
    leftover: {
      text: ({ gains }) => t("log.leftover", { count: gains.nuggets }),
      picture: nuggetPicture,
      isTold: true,
      isKept: true,
    },
  },
  entries: (entries) => withOneLeftover(withTakesInScorings(entries)),
  say: (events, { gold, page }) =>
    gold.flatMap((held, player) =>
      events.some((event) => event.kind === "take" && event.player === player)
        ? t("say.take", { name: nameOf(page.seats, player), nuggets: counted("nuggets", held) })
        : [],
    ),

  pieces: {
    nugget: {
      at: ([, cell], { board }) => nuggetPointOf(board, cell),
      picture: ([, , , count]) => stackPicture(count),
    },
  },
  // The gold that is left over lies there until the final scoring comes to it.
  whileTelling: (entries, { pieces, events }) =>
    entries.some(isLeftover)
      ? { pieces: [...pieces, ...events.map(entryOf).filter(isLeftover).map(leftoverStack)] }
      : undefined,

  reportLine: sharing,
  chores(events) {
    const taken = events.filter(({ kind }) => kind === "take").length;
    return taken ? [t("keeper.take_gold", { nuggets: counted("nuggets", taken) })] : [];
  },

  playerRow: purse,
  panel: goldTable,
  featureFact: ({ kind, nuggets }) =>
    kind === "field"
      ? nothing
      : html`· <span class="held">${nuggetPicture()}${counted("nuggets", nuggets)}</span>`,
  sheet: {
    gold: {
      beside: ({ gold }, player) =>
        html`<small role="img" aria-label=${counted("nuggets", gold[player])}
          >${nuggetPicture()}${gold[player]}</small
        >`,
    },
  },
};

/** @param {DescribedMove} move @param {View} view */
function tileAndGold(move, { page }) {
  const cell = /** @type {Cell} */ (move.cell);
  const stack = page.pieces.find(([kind, at]) => kind === "nugget" && sameCell(at, cell));
  return `${laidTileText(page.board, cell)}; ${counted("nuggets", stack?.[3] ?? 0)}`;
}

/** Those besides the player to move who have a claim on a tile's gold. @param {DescribedMove} take @param {View} view */
function rivalsFor({ cell }, { to_move, page }) {
  const claim = page.marks.find(([kind, at]) => kind === "claim" && cell && sameCell(at, cell));
  return claim?.[2].filter((player) => player !== to_move) ?? [];
}

/** @param {DescribedMove} take @param {View} view */
function claimText(take, view) {
  const rivals = rivalsFor(take, view);
  return t(rivals.length ? "claim.others" : "claim.alone", {
    names: namesOf(view.page.seats, rivals),
  });
}

/** @param {DescribedMove} take @param {View} view */
function rivalsPicture(take, view) {
  const pictures = rivalsFor(take, view).map((player) => seatPicture(view.page.seats[player]));
  return pictures.length ? html`<span class="rivals">${pictures}</span>` : nothing;
}

/** Each nugget taken is told with the scoring that gave the claim. @param {LogEntry[]} entries */
function withTakesInScorings(entries) {
  const scorings = entries.filter((entry) => entry.kind === "score" && !entry.final);
  for (const take of entries.filter(({ kind }) => kind === "take")) {
    // A recall is scored before the features that the tile completes, and claims nothing.
    const claim = scorings.findLast(
      ({ turn, player, cells }) =>
        turn === take.turn &&
        player === take.player &&
        cells.some((cell) => sameCell(cell, take.cells[0])),
    );
    if (claim) claim.gains.nuggets = (claim.gains.nuggets ?? 0) + 1;
  }
  return entries.filter(({ kind }) => kind !== "take");
}

/** @param {LogEntry} entry */
const isLeftover = ({ kind }) => kind === "leftover";

/** @param {LogEntry} leftover @returns {Piece} */
const leftoverStack = ({ cells, terms }) => ["nugget", cells[0], null, terms[0][1]];

/** The gold left on the board at the end is one entry, and the last. @param {LogEntry[]} entries */
function withOneLeftover(entries) {
  const left = entries.filter(isLeftover);
  if (!left.length) return entries;
  const stacks = left.map(leftoverStack);
  const nuggets = stacks.reduce((sum, stack) => sum + stack[3], 0);
  const cells = stacks.map(([, cell]) => cell);
  const all = { ...left[0], subject: "gold", cells, gains: { nuggets } };
  return [...entries.filter((entry) => !isLeftover(entry)), all];
}

/** The order in which contested gold is taken. @param {LogEntry[]} events @param {View} view */
function sharing(events, { phase, page }) {
  const takers = events.flatMap(({ kind, player }) => (kind === "take" ? Number(player) : []));
  const unfinished = phase === "take";
  if (!unfinished && new Set(takers).size < 2) return nothing;
  const order = takers.map((player) => nameOf(page.seats, player));
  return html`<li class="sharing">
    <span class="token">${nuggetPicture()}</span>
    <span class="words">
      ${t("keeper.sharing")}${order.length ? `: ${order.join(", ")}` : ""}${unfinished ? "…" : "."}
    </span>
  </li>`;
}

let underWay = 0;

/** A nugget goes from its tile to whoever took it. @type {NonNullable<EventLook["animate"]>} */
function carryToPurse({ player, cells }, { board }, camera) {
  const purse = document.querySelectorAll(".purse .piece")[player ?? 0];
  if (!purse || !camera || reducedMotion()) return playSound("nugget");
  const [fromX, fromY] = camera.toClient(nuggetPointOf(board, cells[0]));
  const to = purse.getBoundingClientRect();
  const nugget = Object.assign(document.createElement("div"), { className: "flying-nugget" });
  render(nuggetPicture(), nugget);
  document.body.append(nugget);
  const journey = nugget.animate(
    [
      { transform: `translate(${fromX}px, ${fromY}px) scale(0.7)` },
      { transform: `translate(${fromX}px, ${fromY - 30}px) scale(1.5)`, offset: 0.3 },
      { transform: `translate(${to.x + to.width / 2}px, ${to.y + to.height / 2}px) scale(0.7)` },
    ],
    { duration: CARRY_MS, delay: GAP_MS * underWay++, easing: "ease-in-out", fill: "backwards" },
  );
  journey.onfinish = () => {
    underWay -= 1;
    nugget.remove();
    playSound("nugget");
  };
}

/** Nuggets, their worth, and the way to the next step. @param {View} view @param {number} player */
function purse({ gold, is_over, page }, player) {
  const [held, worth] = [gold[player], page.holdings.gold_worth[player]];
  const step = catalogue.gold_steps.slice(1).find(({ from }) => from > held);
  const holding = t("gold.holding", {
    nuggets: counted("nuggets", held),
    points: counted("points", worth),
  });
  const way = step && { count: step.from - held, each: step.each };
  // Without a final scoring the gold brought nothing.
  if (page.ending === "forfeit") {
    const shown = html`${nuggetPicture()}<b>${held}</b>`;
    return html`<span class="purse">${told(shown, counted("nuggets", held), "held")}</span>`;
  }
  return html`<span class="purse">
    ${told(html`${nuggetPicture()}<b>${held}</b> = ${t("gold.worth", { worth })}`, holding, "held")}
    ${is_over
      ? nothing
      : way
        ? told(
            html`<span class="roomy">${t("gold.next_short", way)}</span
              ><span class="tight">${t("gold.next_tiny", way)}</span>`,
            t("gold.next", way),
            "next-step",
          )
        : html`<span class="next-step">${t("gold.top")}</span>`}
  </span>`;
}

/** What each nugget is worth at the end and, in a game, each player's step. @param {View} [view] */
export function goldTable(view) {
  const steps = catalogue.gold_steps.map(({ from, each }, index, all) => {
    const to = (all[index + 1]?.from ?? Infinity) - 1;
    const reached = view?.gold.flatMap((held, player) =>
      from <= held && held <= to ? player : [],
    );
    return { range: to === Infinity ? `${from}+` : `${from}–${to}`, each, reached };
  });
  return html`<table class="gold-table" aria-label=${t("gold.table")}>
    <tr>
      <th scope="row">${nuggetPicture()}<span>${t("gold.held")}</span></th>
      ${steps.map(({ range }) => html`<td>${range}</td>`)}
    </tr>
    <tr>
      <th scope="row">${t("gold.each")}</th>
      ${steps.map(
        ({ each, reached }) =>
          html`<td>
            <span class="step"
              ><b>×${each}</b>${view && reached ? markers(view.page.seats, reached) : nothing}</span
            >
          </td>`,
      )}
    </tr>
  </table>`;
}

/** @param {Seat[]} seats @param {number[]} players */
const markers = (seats, players) =>
  players.map(
    (player) =>
      html`<span role="img" aria-label=${nameOf(seats, player)}
        >${seatPicture(seats[player])}</span
      >`,
  );
