/** The owner's list of players, and what can be done about each. */

import { dateText, dayText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { namesOf } from "../game/words.js";
import { standing } from "../table/standing.js";
import { announce } from "../ui/announce.js";
import { button, iconButton, valueOf } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { showCode } from "./codes.js";
import { dangerButton } from "./forms.js";
import { owner } from "./keys.js";

export class OwnersPlayers {
  #sought = "";
  /** @type {{ players: FoundPlayer[], count: number } | undefined} */
  #found;

  constructor() {
    this.#find("");
  }

  /** @param {string} name */
  #find(name) {
    this.#sought = name;
    return attempt(async () => {
      const found = await owner().findPlayers(name);
      if (name === this.#sought) this.#found = found;
    });
  }

  render() {
    const { players = [], count = 0 } = this.#found ?? {};
    return html`<section class="box">
      <h2>${t("players.title")}</h2>
      <input
        type="text"
        name="sought"
        maxlength="100"
        autocomplete="off"
        aria-label=${t("owner.search")}
        placeholder=${t("owner.search")}
        @input=${(/** @type {Event} */ event) => this.#find(valueOf(event))}
      />
      <p class="aside" role="status">
        ${this.#found ? t("owner.found", { count }) : nothing}
        ${count > players.length ? t("owner.newest", { count: players.length }) : nothing}
      </p>
      <ul class="rows">
        ${players.map(
          (player) =>
            html`<li class="row">
              <span class="words">
                <b><bdi>${player.name}</bdi></b>
                <span class="aside"
                  >${t("owner.joined", { day: dayText(player.created_at * 1000) })}</span
                >
              </span>
              ${iconButton("next", t("owner.manage", { name: player.name }), () =>
                attempt(() => this.#open(player)),
              )}
            </li>`,
        )}
      </ul>
    </section>`;
  }

  /** @param {FoundPlayer} player */
  async #open(player) {
    const { id, name } = player;
    const games = await owner().gamesOf(id);
    const rescue = async () => showCode("rescue", (await owner().rescue(id)).code, { name });
    const row = (/** @type {Summary} */ game) =>
      html`<li class="row">
        <a class="words" href="#/game/${game.id}">
          ${standing(game.seats, game.scores)}<span class="aside"
            >${dateText(game.date ?? "")}</span
          >
        </a>
        ${iconButton("delete", t("owner.remove_game"), () =>
          askToRemoveGame(game, () => this.#open(player)),
        )}
      </li>`;
    openDialog({
      name: "owned-player",
      title: () => name,
      body: () =>
        games.length
          ? html`<ul class="rows">
              ${games.map(row)}
            </ul>`
          : html`<p>${t("owner.no_games")}</p>`,
      foot: () => [
        button("phone", t("code.rescue"), () => attempt(rescue), { action: "rescue" }),
        button("delete", t("owner.remove_player"), () => this.#askToRemove(player), {
          action: "remove-player",
        }),
      ],
    });
  }

  /** @param {FoundPlayer} player */
  #askToRemove({ id, name }) {
    const remove = async () => {
      await owner().removePlayer(id);
      closeDialog();
      await this.#find(this.#sought);
    };
    askFirst({
      title: t("account.delete_title", { name }),
      text: t("owner.remove_player_text"),
      no: t("club.cancel"),
      yes: dangerButton(t("owner.remove_player"), remove),
    });
  }
}

/** @param {Summary} game @param {() => unknown} then */
export function askToRemoveGame({ id, seats }, then) {
  const remove = async () => {
    await owner().removeGame(id);
    closeDialog();
    announce(t("owner.removed"));
    await then();
  };
  askFirst({
    title: t("games.delete_title"),
    text: t("owner.remove_game_text", { names: namesOf(seats, [...seats.keys()]) }),
    no: t("club.cancel"),
    yes: dangerButton(t("games.delete"), remove),
  });
}
