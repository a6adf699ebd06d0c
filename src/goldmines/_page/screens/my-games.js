/** The games of this browser, to resume, replay, download or delete. */

import { isMyTurn, latestSummary, noteTurn } from "../company/your-turn.js";
import { request } from "../core/api.js";
import { dayText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { forgetGame, savedGames, tokensOf } from "../core/saved-games.js";
import { deleteGame, downloadRecord } from "../game/actions.js";
import { rulesText } from "../game/rules-in-force.js";
import { nameOf, resultText, tilesLeftText } from "../game/words.js";
import { reviewButton } from "../table/score-sheet.js";
import { standing } from "../table/standing.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";

const PAGE_SIZE = 10;

export class MyGames {
  /** Those that the server has not been asked about yet. */
  #unlisted = savedGames().sort((a, b) => Number(b.followed ?? 0) - Number(a.followed ?? 0));
  /** @type {(Summary & { openedAt: number })[]} */
  #listed = [];
  #listing = false;

  constructor() {
    this.#listMore();
  }

  /** A game that the server lacks is left out but remembered: it may be in another database. */
  async #listMore() {
    if (this.#listing) return;
    this.#listing = true;
    const wanted = this.#listed.length + PAGE_SIZE;
    await attempt(async () => {
      while (this.#unlisted.length && this.#listed.length < wanted) {
        const games = this.#unlisted.slice(0, PAGE_SIZE);
        /** @type {Summary[]} */
        const found = await request("POST", "/page/summaries", {
          body: { ids: games.map(({ id }) => id) },
        });
        this.#unlisted.splice(0, games.length);
        found.forEach(noteTurn);
        const openedAt = new Map(games.map((game) => [game.id, game.openedAt]));
        this.#listed.push(
          ...found.map((game) => ({ ...game, openedAt: openedAt.get(game.id) ?? 0 })),
        );
      }
    });
    this.#listing = false;
  }

  render() {
    if (!this.#listed.length) return nothing;
    const games = this.#listed.map((game) => ({ ...game, ...latestSummary(game.id) }));
    games.sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)));
    return html`<section class="my-games" aria-labelledby="my-games">
      <h2 id="my-games">${t("games.title")}</h2>
      <ul>
        ${games.map((game) => this.#row(game))}
      </ul>
      ${this.#unlisted.length ? button(null, t("games.more"), () => this.#listMore()) : nothing}
    </section>`;
  }

  /** @param {Summary & { openedAt: number }} game */
  #row(game) {
    const { id, seats, scores, is_over, tiles_left } = game;

    const state = is_over ? resultText(game) : tilesLeftText(tiles_left);
    const facts = [state, rulesText(game.rules), dayText(game.openedAt)];
    return html`<li class=${isMyTurn(game) ? "my-turn" : ""}>
      <div>
        ${standing(seats, scores)}
        <p class="aside">${whoseTurn(game)}${facts.join(" · ")}</p>
      </div>
      <div class="buttons">
        ${is_over
          ? [reviewButton(id), linkButton("sheet", t("game.result"), `#/game/${id}`, "round")]
          : linkButton("play", t("game.resume"), `#/game/${id}`, "primary")}
        ${linkButton("replay", t("game.replay"), `#/replay/${id}`, "round")}
        ${iconButton("download", t("game.download"), () => downloadRecord(id))}
        ${iconButton("delete", t("games.delete"), () => this.#askToDelete(game))}
      </div>
    </li>`;
  }

  /** A game with others in it is theirs too, so it only leaves this list. @param {Summary} game */
  #askToDelete({ id, seats, is_over }) {
    const isShared = seats.some(({ bot, open }, seat) => !bot && !open && !tokensOf(id)[seat]);
    const text = isShared
      ? is_over
        ? "games.forget_text"
        : "games.abandon_text"
      : "games.delete_text";
    const remove = async () => {
      if (isShared) forgetGame(id);
      else await deleteGame(id);
      this.#listed = this.#listed.filter((game) => game.id !== id);
      closeDialog();
    };
    askFirst({
      title: t("games.delete_title"),
      text: t(text),
      no: t("games.keep"),
      yes: button("delete", t("games.delete"), () => attempt(remove), { look: "danger" }),
    });
  }
}

/** @param {Summary} game */
function whoseTurn(game) {
  const { seats, waits_for, by_link } = game;
  if (isMyTurn(game)) return html`<b>${t("turn.of_you")}</b> · `;
  if (seats.some(({ open }) => open)) return `${t("lobby.waiting")} · `;
  if (!by_link || waits_for === null) return nothing;
  return `${t("turn.of", { name: nameOf(seats, waits_for) })} · `;
}
