/** The games of this browser, to resume, replay, download or delete. */

import { failureOf } from "../core/failure.js";
import { dateText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { forgetGame, savedGames } from "../core/saved-games.js";
import { deleteGame, downloadRecord } from "../game/actions.js";
import { unsentMove } from "../game/outbox.js";
import { rulesText } from "../game/rules-in-force.js";
import { endingText, nameOf, namesOf, resultText, tilesLeftText } from "../game/words.js";
import { followedGames, knownGames, latestSummary, refresh } from "../social/lookout.js";
import { reviewButton } from "../table/score-sheet.js";
import { standing } from "../table/standing.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { attempt, failureText } from "../ui/notice.js";

/** @typedef {ReturnType<typeof knownGames>[number]} Listed */

const PAGE_SIZE = 10;
const MOST_CALLS = 3;
const REMATCH_DAYS = 30;
const RETRY_MS = 3000;

export class MyGames {
  #wanted = PAGE_SIZE;
  /** The games that the server has been asked about for this screen. @type {Set<string>} */
  #asked = new Set();
  /** @type {import("../core/failure.js").Failure | null} */
  #failure = null;
  #retry = 0;
  #closed = false;

  constructor() {
    this.#list();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#retry);
  }

  /** It tries until the server answers. */
  async #list() {
    clearTimeout(this.#retry);
    this.#failure = await failureOf(this.#askForEnough());
    clearTimeout(this.#retry);
    if (this.#failure && !this.#closed) this.#retry = setTimeout(() => this.#list(), RETRY_MS);
    redraw();
  }

  /** A game that the server lacks is left out but remembered: it may be in another database. */
  async #askForEnough() {
    for (;;) {
      const recent = savedGames().filter(
        ({ id }) => latestSummary(id) !== null || !this.#asked.has(id),
      );
      const firstPage = recent.slice(0, this.#wanted).map(({ id }) => id);
      const wanted = new Set([...followedGames(REMATCH_DAYS), ...firstPage]);
      const ids = [...wanted].filter((id) => !this.#asked.has(id));
      if (!ids.length) return;
      await refresh(ids);
      for (const id of ids) this.#asked.add(id);
    }
  }

  #showMore() {
    this.#wanted += PAGE_SIZE;
    this.#list();
  }

  /** What waits for the player, for the top of the screen: the list is far down on a phone. */
  calls() {
    const waiting = listedGames().filter(({ news }) => news.length);
    if (!waiting.length) return nothing;
    const more = waiting.length - MOST_CALLS;
    const toList = () => document.getElementById("my-games")?.scrollIntoView();
    return html`<nav class="calls" aria-label=${t("games.waiting")}>
      ${waiting.slice(0, MOST_CALLS).map(call)}
      ${more > 0 ? button(null, t("games.more_waiting", { count: more }), toList) : nothing}
    </nav>`;
  }

  /** To the game that was open last, unless it is over or has a call of its own. */
  wayBack() {
    const [last] = knownGames();
    if (!last?.saved.tokens.some(Boolean) || last.game.is_over || last.news.length) return nothing;
    return html`<a class="button way-back" href="#/game/${last.game.id}">
      ${icon("play")}<span>${t("home.resume")}</span>
    </a>`;
  }

  render() {
    const games = listedGames();
    if (!games.length && !this.#failure) return nothing;
    const shown = games.filter(({ news }, place) => news.length || place < this.#wanted);
    const hasMore =
      savedGames().filter(({ id }) => latestSummary(id) !== null).length > shown.length;
    return html`<section class="my-games" aria-labelledby="my-games">
      <h2 id="my-games">${t("games.title")}</h2>
      <ul>
        ${shown.map((game) => this.#row(game))}
      </ul>
      ${this.#failure
        ? html`<p class="fault" role="status">${failureText(this.#failure)} ${t("games.later")}</p>`
        : hasMore
          ? button(null, t("games.more"), () => this.#showMore())
          : nothing}
    </section>`;
  }

  /** @param {Listed} listed */
  #row(listed) {
    const { game, news } = listed;
    const { id, seats, scores, is_over, tiles_left, date } = game;
    const told = news.map(({ text }) => text).join(" ");
    const state = is_over ? [resultText(game), endingText(game)] : [tilesLeftText(tiles_left)];
    const facts = [whoseTurn(listed), ...state.filter((fact) => !told.includes(fact))];
    facts.push(rulesText(game.rules), dateText(date ?? ""));
    return html`<li class=${news.length ? "my-turn" : ""}>
      <div>
        ${standing(seats, scores)}
        <p class="aside">
          ${news.map(({ text }) => html`<b>${clause(text)}</b> · `)}${facts
            .filter(Boolean)
            .map(clause)
            .join(" · ")}
        </p>
      </div>
      <div class="buttons">
        ${is_over
          ? [reviewButton(id), linkButton("sheet", t("game.result"), `#/game/${id}`, "round")]
          : linkButton("play", t("game.resume"), `#/game/${id}`, "primary")}
        ${linkButton("replay", t("game.replay"), `#/replay/${id}`, "round")}
        ${game.aids
          ? iconButton("download", t("game.download"), () => downloadRecord(id))
          : nothing}
        ${iconButton("delete", t("games.delete"), () => this.#askToDelete(listed))}
      </div>
    </li>`;
  }

  /** A game with others in it is theirs too, so it only leaves this list. @param {Listed} listed */
  #askToDelete({ game: { id, seats, is_over }, saved: { tokens, opener } }) {
    const isSeated = tokens.some(Boolean);
    const hasOthers = seats.some(({ bot, open }, seat) => !bot && !open && !tokens[seat]);
    const isShared = !opener && (hasOthers || !isSeated);
    const kept = is_over || !isSeated ? "games.forget_text" : "games.abandon_text";
    const text = isShared ? kept : "games.delete_text";
    const remove = async () => {
      if (isShared) forgetGame(id);
      else await deleteGame(id);
      closeDialog();
      this.#list();
    };
    askFirst({
      title: t("games.delete_title"),
      text: t(text),
      no: t("games.keep"),
      yes: button("delete", t("games.delete"), () => attempt(remove), { look: "danger" }),
    });
  }
}

/** Those that need an answer, then those with other news, then the other games in play by link. */
function listedGames() {
  const rank = (/** @type {Listed} */ { game, news }) => {
    if (news.length) return ["rematch", "turn", "undo"].includes(news[0].kind) ? 0 : 1;
    return game.by_link && !game.is_over ? 2 : 3;
  };
  return knownGames().sort((a, b) => rank(a) - rank(b));
}

/** A sentence as one of a row of facts. @param {string} text */
const clause = (text) => text.replace(/\.$/, "");

/** @param {Listed} listed */
function call({ game: { id, seats }, saved, news: [first] }) {
  const rivals = [...seats.keys()].filter((seat) => !saved.tokens[seat]);
  return html`<a class="button call" href="#/game/${id}">
    ${icon("bell")}<span class="words"
      ><b>${first.text}</b>
      <small>${t("alert.with", { names: namesOf(seats, rivals) })}</small></span
    >${icon("next")}
  </a>`;
}

/** Unless it is this browser's, which is news. @param {Listed} listed */
function whoseTurn({ game: { id, seats, waits_for, by_link }, saved }) {
  if (unsentMove(id)) return t("games.unsent");
  if (seats.some(({ open }) => open)) return t("lobby.waiting");
  if (!by_link || waits_for === null || saved.tokens[waits_for]) return "";
  return t("turn.of", { name: nameOf(seats, waits_for) });
}
