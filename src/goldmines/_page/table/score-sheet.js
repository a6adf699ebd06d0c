/** The result of a game: who won, where the points came from, and how the game went. */

import { expansions } from "../core/expansions.js";
import { dateText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { anyTokenOf, savedGame } from "../core/saved-games.js";
import { downloadRecord, rematch } from "../game/actions.js";
import { endingText, nameOf, resultText } from "../game/words.js";
import { seatPicture } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { scoreChart } from "./chart.js";

/**
 * @param {View} view
 * @param {() => unknown} [foot] In place of the buttons of a stored game.
 * @param {() => unknown} [underPodium]
 */
export function openScoreSheet(view, foot = () => storedGameButtons(view.page), underPodium) {
  const { page } = view;
  const ending = [page.date && dateText(page.date), endingText(page)].filter(Boolean).join(" · ");
  openDialog({
    name: "sheet",
    title: () => resultText(page),
    body: () =>
      html`${ending ? html`<p class="ending aside">${ending}</p>` : nothing} ${podium(page)}
      ${underPodium?.()} ${sheet(view)} ${scoreChart(page)}`,
    foot,
  });
}

/** A record was opened to be looked into, and not for a rematch. @param {PageView} page */
export const storedGameButtons = ({ id, by_link, rematch, options }) =>
  html`${savedGame(id)?.opener
    ? [reviewButton(id, "primary"), linkButton("study", t("study.title"), `#/study/game/${id}`)]
    : [eventButton(options) ?? rematchButton(id, by_link && rematch !== null), reviewButton(id)]}
  ${linkButton("replay", t("game.replay"), `#/replay/${id}`)}
  ${button("download", t("game.download_short"), () => downloadRecord(id))}`;

/** @param {PageView["options"]} options */
export const eventButton = ({ event }) =>
  event ? linkButton("flag", t("game.event"), `#/events/${event}`, "primary") : null;

/** @param {string} event */
export const backToEvent = (event) =>
  linkButton("back", t("game.event"), `#/events/${event}`, "round");

/** @param {string} id */
export const reviewButton = (id, look = "") =>
  linkButton("hint", t("review.title"), `#/review/${id}`, look);

/** @param {string} id */
export const rematchButton = (id, waits = false) =>
  anyTokenOf(id)
    ? button("play", t(waits ? "rematch.join" : "end.rematch"), () => rematch(id), {
        look: "primary",
        action: "rematch",
      })
    : nothing;

/** @param {PageView} page */
function podium({ seats, scores, winners }) {
  const isOut = (/** @type {number} */ player) => Number(Boolean(seats[player].forfeit));
  const ranked = [...seats.keys()].sort((a, b) => isOut(a) - isOut(b) || scores[b] - scores[a]);
  return html`<ol class="podium">
    ${ranked.map(
      (player) =>
        html`<li class=${winners.includes(player) ? "winner" : ""}>
          ${winners.includes(player) ? icon("crown") : nothing}${isOut(player)
            ? icon("flag")
            : nothing}${seatPicture(seats[player])}
          <bdi>${nameOf(seats, player)}</bdi><b>${scores[player]}</b>
        </li>`,
    )}
  </ol>`;
}

/** @param {View} view */
function sheet(view) {
  const { seats, breakdown, rules } = view.page;
  /** @type {NonNullable<Expansion["sheet"]>} */
  const looks = {
    start: {},
    road: {},
    city: {},
    monastery: {},
    ...(rules.farmers && { field: {} }),
  };
  for (const one of expansions(rules)) Object.assign(looks, one.sheet);
  const rows = Object.entries(breakdown).filter(([kind]) => kind in looks);
  return html`<table class="score-sheet" aria-label=${t("sheet.title")}>
    <thead>
      <tr>
        <td></td>
        ${seats.map(
          (seat, player) =>
            html`<th scope="col">${seatPicture(seat)}<bdi>${nameOf(seats, player)}</bdi></th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([kind, points]) =>
          html`<tr>
            <th scope="row">${t(looks[kind].title ?? `sheet.${kind}`)}</th>
            ${points.map(
              (sum, player) =>
                html`<td><span>${sum}</span>${looks[kind].beside?.(view, player)}</td>`,
            )}
          </tr>`,
      )}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">${t("sheet.total")}</th>
        ${view.scores.map((score) => html`<td>${score}</td>`)}
      </tr>
    </tfoot>
  </table>`;
}
