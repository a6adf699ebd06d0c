/** The reader's loss a turn, game by game and stage by stage, and their commonest mistakes. */

import { gamesToClaim, gamesToReview } from "../coach/game-lists.js";
import { ownSeatsChoice } from "../coach/own-seats.js";
import { numberText } from "../coach/words.js";
import { dateText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { playButton } from "../setup/play-button.js";
import { reviewButton } from "../table/score-sheet.js";
import { standing } from "../table/standing.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import { shareBar } from "./bars.js";
import { themeName, themePicture } from "./library.js";
import { lossIn, mistakesIn, openProgress, trendIn } from "./progress.js";

/** @import { Counted } from "./progress.js" */

const STAGES = ["opening", "middle", "end"];
const MOST_CHARTED = 20;
/** A smaller change of the loss a turn is called none. */
const LEAST_CHANGE = 0.15;

/** @implements {PageScreen} */
export class ProgressScreen {
  /** @type {Awaited<ReturnType<typeof openProgress>> | undefined} */
  #progress;
  /** They stay on show once claimed, so that a slip can be undone. @type {Map<string, Summary>} */
  #unclaimed = new Map();
  #opening = new Loading(this.#open());

  async #open() {
    this.#progress = await openProgress();
    for (const game of this.#progress.unclaimed) this.#unclaimed.set(game.id, game);
  }

  title() {
    return t("practice.progress");
  }

  render() {
    if (!this.#progress) return this.#opening.render();
    const { counted, unreviewed } = this.#progress;
    const reopen = () => attempt(() => this.#open());
    return html`<main class="page puzzles practice progress">
      ${pageBar(t("practice.progress"), "#/practice")}
      ${gamesToClaim([...this.#unclaimed.values()], reopen)}
      ${counted.length
        ? [losses(counted), stages(counted), mistakes(counted)]
        : [html`<p>${t("progress.none")}</p>`, unreviewed.length ? nothing : playButton()]}
      ${gamesToReview(unreviewed)} ${counted.length ? gameList(counted, reopen) : nothing}
    </main>`;
  }
}

/** @param {number | null} loss */
const lossText = (loss) =>
  loss === null ? "–" : numberText(loss, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {string} name @param {unknown} content */
const section = (name, content) =>
  html`<section class="figures ${name}" aria-labelledby=${name}>
    <h2 id=${name}>${t(`progress.${name}`)}</h2>
    ${content}
  </section>`;

/** @param {Counted[]} games */
const losses = (games) =>
  section(
    "losses",
    html`<p class="headline">
        <b>${lossText(lossIn(games))}</b> ${t("progress.over", { count: games.length })}
      </p>
      ${games.length > 1 ? chart(games.slice(-MOST_CHARTED)) : nothing}
      <p class="trend">${trendText(games)}</p>
      <p class="aside">${t("progress.method")}</p>`,
  );

/** A column for each game. The list of games has the same numbers. @param {Counted[]} games */
function chart(games) {
  const heights = games.map((game) => lossIn([game]) ?? 0);
  const top = Math.max(...heights, 1);
  return html`<div class="loss-chart" role="img" aria-label=${t("progress.chart")}>
    <span class="scale">${lossText(top)}</span>
    <div class="columns">
      ${heights.map(
        (loss) => html`<i title=${lossText(loss)} .style=${`height:${(100 * loss) / top}%`}></i>`,
      )}
    </div>
    <span>${dateText(games[0].day)}</span><span>${dateText(games[games.length - 1].day)}</span>
  </div>`;
}

/** @param {Counted[]} games */
function trendText(games) {
  const trend = trendIn(games);
  if (!trend) return t("progress.trend.unknown");
  const [was, now] = [lossIn(trend.earlier) ?? 0, lossIn(trend.latest) ?? 0];
  const way = Math.abs(now - was) < LEAST_CHANGE ? "level" : now < was ? "better" : "worse";
  const numbers = { games: trend.count, was: lossText(was), now: lossText(now) };
  return `${t(`progress.trend.${way}`)} ${t("progress.trend", numbers)}`;
}

/** @param {Counted[]} games */
function stages(games) {
  const trend = trendIn(games);
  /** @type {[heading: string, games: Counted[]][]} */
  const columns = [[t("progress.all"), games]];
  if (trend)
    columns.push([t("progress.earlier"), trend.earlier], [t("progress.latest"), trend.latest]);
  const worst = Math.max(...STAGES.map((_, stage) => lossIn(games, stage) ?? 0), 1);
  return section(
    "stages",
    html`<table>
      <thead>
        <tr>
          <th scope="col">${t("progress.stage")}</th>
          ${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${STAGES.map(
          (name, stage) =>
            html`<tr>
              <th scope="row">
                ${t(`progress.stage.${name}`)}${shareBar((lossIn(games, stage) ?? 0) / worst)}
              </th>
              ${columns.map(([, some]) => html`<td>${lossText(lossIn(some, stage))}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>`,
  );
}

/** @param {Counted[]} games */
function mistakes(games) {
  const all = mistakesIn(games);
  const themed = all.filter(([theme]) => theme !== "other");
  const others = Object.fromEntries(all).other;
  return section(
    "mistakes",
    html`${all.length ? nothing : html`<p>${t("review.no_mistakes")}</p>`}
      <ul class="ways">
        ${themed.map(
          ([theme, count]) =>
            html`<li>
              <a class="entry boxed" href="#/practice/${theme}">
                ${themePicture(theme)}
                <span class="words">
                  <b>${themeName(theme)}</b>
                  <span class="aside">${t("progress.mistake_count", { count })}</span>
                  ${shareBar(count / themed[0][1])}
                </span>
                ${t("puzzles.title")}${icon("next")}
              </a>
            </li>`,
        )}
      </ul>
      ${others
        ? html`<p class="aside">${t("progress.other_count", { count: others })}</p>`
        : nothing}`,
  );
}

/** @param {Counted[]} games @param {() => unknown} onChange */
const gameList = (games, onChange) =>
  html`<section class="my-games" aria-labelledby="counted">
    <h2 id="counted">${t("progress.games")}</h2>
    <ul>
      ${games.toReversed().map(
        (one) =>
          html`<li>
            <div>
              ${standing(one.game.seats, one.game.scores)}
              <p class="aside">
                ${dateText(one.day)} · ${t("progress.game_loss", { loss: lossText(lossIn([one])) })}
              </p>
            </div>
            <div class="buttons">${reviewButton(one.game.id)}</div>
            ${ownSeatsChoice(one.game, onChange)}
          </li>`,
      )}
    </ul>
  </section>`;
