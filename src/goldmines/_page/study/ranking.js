/** The analysis as a list: the best turns, or where chance decides, what each outcome is worth. */

import { numberText, reasonText, turnText } from "../coach/words.js";
import { lookOf } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { moveText, nameOf } from "../game/words.js";
import { diePicture, tilePicture } from "../ui/art.js";
import { button, iconButton, told } from "../ui/controls.js";
import { failureText } from "../ui/notice.js";
import { weakenedNote } from "../ui/weakened.js";
import { lineFrom, stepsOf } from "./tree.js";
import { leadText, outlookText, turnKey, winText } from "./words.js";

/** @import { Desk, Sight } from "./desk.js" */

/** In points of lead, from which an outcome stands out against the mean. */
const NOTABLE = 1;

/** @param {Desk} desk @param {Sight} sight */
export function ranking(desk, sight) {
  const { analysis, shown } = sight;
  if (shown.view.is_over) return html`<p class="empty">${t("study.nothing_left")}</p>`;
  const isChance = Object.keys(shown.odds).length > 0;
  return html`${isChance ? outcomes(desk, sight) : turns(desk, sight)}
  ${analysis.failure
    ? html`<p class="thinking" role="alert">
        <span>${failureText(analysis.failure)}</span>
        ${button(null, t("study.again"), () => analysis.start(), { action: "again" })}
      </p>`
    : nothing}
  ${weakenedNote()}`;
}

/** @param {Desk} desk @param {Sight} sight */
function turns(desk, { analysis, shown: { view } }) {
  const { isThinking, isExact, canThinkLonger } = analysis;
  const seconds = numberText(analysis.seconds, { maximumFractionDigits: 1 });
  const state = isExact ? "exact" : isThinking ? "thinking" : "estimated";
  return html`<header>
      <h2>${t("study.best", { name: nameOf(view.page.seats, view.to_move) })}</h2>
      <span class="aside" aria-hidden="true"
        >${t(state === "thinking" ? "study.thinking" : `study.columns.${state}`)}</span
      >
    </header>
    <ol class="ranked">
      ${analysis.turns.map((turn) => rankedTurn(desk, turn, analysis.turns, view))}
    </ol>
    ${analysis.failure
      ? nothing
      : html`<p class="thinking" data-state=${state}>
          <span>${t(`study.${state}`, { seconds })}</span>
          ${isExact
            ? nothing
            : button(null, t("study.longer"), () => analysis.thinkLonger(), {
                action: "longer",
                off: isThinking || !canThinkLonger,
              })}
        </p>`}`;
}

/** @param {Desk} desk @param {RankedTurn} turn @param {RankedTurn[]} all @param {View} view */
function rankedTurn(desk, turn, all, { tile, to_move, page }) {
  const { rank, steps, is_played, reasons } = turn;
  const [{ cell, rotation }] = steps;
  const others = all.flatMap((other) => (other === turn ? [] : other.steps));
  const neighbours = others.filter(({ spot, cell: at }) => !spot || String(at) === String(cell));
  const text = turnText(steps, page.seats, neighbours);
  const isPointed = turn === desk.pointedTurn;
  const point = () => {
    desk.pointedAt = turnKey(turn);
    desk.table?.choice?.drop();
    if (cell) desk.table?.board.director?.approach(cell);
  };
  const play = () => desk.play(...steps.map(({ move }) => move));
  return html`<li data-moves=${turnKey(turn)} ?data-tapped=${turnKey(turn) === desk.pointedAt}>
    <button type="button" class="entry boxed" aria-pressed=${isPointed} @click=${act(point)}>
      <b class="rank">${rank ?? "–"}</b>
      ${tile && rotation !== undefined ? tilePicture(tile, rotation) : nothing}
      <span class="words">
        <span>${is_played ? html`<b class="own">${t("study.played")}</b> ` : nothing}${text}</span>
        ${isPointed
          ? reasons.map((why) => html`<small>${reasonText(why, to_move, page.seats)}</small>`)
          : nothing}
      </span>
      ${outlook(turn)}
    </button>
    ${iconButton("play", t("study.play", { turn: text }), play, {
      shortcut: rank ? String(rank) : undefined,
    })}
  </li>`;
}

/** @param {Outlook} worth */
const outlook = (worth) =>
  told(html`<b>${winText(worth)}</b> <span>${leadText(worth)}</span>`, outlookText(worth), "odds");

/** @param {Desk} desk @param {Sight} sight */
function outcomes(desk, { analysis: { worths, failure }, shown: { view, odds } }) {
  const { choices, seats, turn_player, remaining, turn } = view.page;
  const known = choices.flatMap(({ move }) => (move in worths ? [move] : []));
  const meanOf = (/** @type {"win" | "lead"} */ name) =>
    known.reduce((sum, move) => sum + odds[move] * worths[move][name], 0);
  const exact = known.every((move) => worths[move].exact);
  const mean =
    known.length === choices.length ? { win: meanOf("win"), lead: meanOf("lead"), exact } : null;
  const own = stepsOf(lineFrom(desk.notebook.root)).findLast(
    (step) => step.kind === "draw" && step.turn === turn,
  );
  return html`<header>
      <h2>${t(`study.worths.${view.phase}`, { name: nameOf(seats, turn_player) })}</h2>
    </header>
    <p class="aside" data-state=${mean ? (exact ? "exact" : "estimated") : "thinking"}>
      ${mean ? t("study.mean", { outlook: outlookText(mean) }) : failure ? "" : t("study.thinking")}
    </p>
    <ul class="draws">
      ${choices.map((choice) => {
        const { move, kind, tile, number } = choice;
        const worth = worths[move];
        const gain = mean ? worth.lead - mean.lead : 0;
        const copies = tile && remaining?.[tile];
        const picture = tile
          ? tilePicture(tile)
          : (lookOf("moves", kind)?.picture?.(choice, seats[turn_player]) ??
            diePicture(number ?? 1));
        const name = copies ? `${copies} × ${moveText(choice)}` : moveText(choice);
        return html`<li>
          <button
            type="button"
            class="entry boxed"
            data-move=${move}
            data-luck=${gain > NOTABLE ? "good" : gain < -NOTABLE ? "bad" : ""}
            @click=${() => desk.play(move)}
          >
            ${told([picture, copies ? html`<b>${copies}</b>` : nothing], name, "outcome")}
            ${tile ? nothing : html`<span aria-hidden="true">${moveText(choice)}</span>`}
            ${worth ? outlook(worth) : html`<span class="odds"></span>`}
            ${move === own?.move ? html`<b class="own">${t("study.drawn")}</b>` : nothing}
          </button>
        </li>`;
      })}
    </ul>`;
}
