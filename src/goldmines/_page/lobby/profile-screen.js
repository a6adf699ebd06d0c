/** One player: their rating, how it came about, and a way to challenge them. */

import { dayText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { button, linkButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { ratingCurve } from "./rating-curve.js";
import { changeMark, playerLink, ratingMark } from "./words.js";

/** @implements {PageScreen} */
export class ProfileScreen {
  /** @type {PlayerProfile | undefined} */
  #profile;
  #loading;

  /** @param {string} id */
  constructor(id) {
    this.#loading = new Loading(backend.profile(id).then((profile) => (this.#profile = profile)));
  }

  title() {
    return this.#profile?.name;
  }

  render() {
    const profile = this.#profile;
    if (!profile) return this.#loading.render();
    const { id, name, rank, games, wins, curve } = profile;
    const facts = { rating: ratingMark(profile), rank: rank ?? "–", games, wins };
    return html`<main class="page club ratings narrow">
      ${pageBar(name, "#/ladder")}
      <section class="box">
        <dl class="facts">
          ${Object.entries(facts).map(
            ([fact, value]) =>
              html`<div data-fact=${fact}>
                <dt>${t(`ladder.${fact}`)}</dt>
                <dd>${value}</dd>
              </div>`,
          )}
        </dl>
        ${curve.length ? ratingCurve(curve) : nothing}
        ${id === currentPlayer()?.id
          ? linkButton("play", t("listing.title"), "#/lobby", "primary")
          : linkButton("flag", t("challenge.this"), `#/lobby/challenge/${id}`, "primary")}
      </section>
      <section class="box">
        <h2>${t("profile.history")}</h2>
        ${games ? this.#history(profile) : html`<p class="aside">${t("profile.no_games")}</p>`}
      </section>
    </main>`;
  }

  /** @param {PlayerProfile} profile */
  #history(profile) {
    const { id, history } = profile;
    const oldest = history[history.length - 1].number;
    const loadMore = async () => {
      profile.history = [...history, ...(await backend.profile(id, oldest)).history];
    };
    return html`<ol class="rows history">
        ${history.map((game) => historyRow(game, id))}
      </ol>
      ${oldest > 1
        ? button(null, t("ladder.more"), () => attempt(loadMore), { action: "more" })
        : nothing}`;
  }
}

/** @param {RatedGame} game @param {string} id The profile's player. */
function historyRow({ seats, game, ended_at }, id) {
  const own = seats.find((seat) => seat.id === id) ?? seats[0];
  const scored = (/** @type {RatedSeat} */ seat) =>
    html`<span
      >${playerLink(seat === own ? { name: seat.name } : seat)} <b>${seat.score}</b></span
    >`;
  return html`<li>
    <div>
      <p>
        <b>${outcomeText(own, seats)}</b> <span class="aside">${dayText(ended_at * 1000)}</span>
      </p>
      <p class="standing">${seats.toSorted((a, b) => a.place - b.place).map(scored)}</p>
    </div>
    ${game ? linkButton("replay", t("game.replay"), `#/replay/${game}`, "round") : nothing}
    <p class="outcome">${changeMark(own.change)} <span class="rating">${own.rating}</span></p>
  </li>`;
}

/** @param {RatedSeat} own @param {RatedSeat[]} seats */
function outcomeText({ place, forfeit }, seats) {
  if (forfeit) return t(`presence.${forfeit}`);
  if (place > 1) return t(seats.length > 2 ? "profile.place" : "profile.lost", { place });
  return t(seats.filter((seat) => seat.place === 1).length > 1 ? "profile.tied" : "profile.won");
}
