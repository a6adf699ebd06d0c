/** Makes the games that this browser holds as a guest the current player's. */

import { dateText, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { noteOnGame, savedGames } from "../core/saved-games.js";
import { latestSummary, refresh } from "../social/lookout.js";
import { standing } from "../table/standing.js";
import { announce } from "../ui/announce.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { claimGames } from "./backend.js";

const GAMES_AT_ONCE = 30;

/** Less those that the server is known to lack. */
export function guestGames() {
  const own = currentPlayer()?.id ?? "";
  return savedGames()
    .filter(({ id, players }) => !players?.includes(own) && latestSummary(id) !== null)
    .map(({ id, tokens, players }) => ({
      id,
      tokens: tokens.flatMap((token, seat) => (token && !players?.[seat] ? token : [])),
    }))
    .filter(({ tokens }) => tokens.length);
}

/** @param {ReturnType<typeof guestGames>} games */
export async function claim(games) {
  for (let first = 0; first < games.length; first += GAMES_AT_ONCE) {
    const some = games.slice(first, first + GAMES_AT_ONCE).map(({ id, tokens }) => [id, tokens]);
    for (const { id, players } of await claimGames(Object.fromEntries(some))) {
      if (players.includes(currentPlayer()?.id ?? ""))
        noteOnGame(id, { players, opener: undefined });
    }
  }
}

export async function chooseGames() {
  await refresh(guestGames().map(({ id }) => id));
  const games = guestGames();
  const chosen = new Set(games);
  const take = async () => {
    await claim([...chosen]);
    closeDialog();
    announce(t("claim.done"));
  };
  /** @param {(typeof games)[number]} game */
  const row = (game) => {
    const { seats = [], scores = [], date = "" } = latestSummary(game.id) ?? {};
    const label = html`<span class="words"
      >${standing(seats, scores)}<span class="aside">${dateText(date ?? "")}</span></span
    >`;
    return toggle("game", label, chosen.has(game), () => chosen.delete(game) || chosen.add(game));
  };
  const toggleAll = () => (chosen.size ? chosen.clear() : games.forEach((one) => chosen.add(one)));
  openDialog({
    name: "claim",
    title: () => t("claim.title"),
    body: () =>
      html`<p>${t("claim.text")}</p>
        <div>${games.map(row)}</div>`,
    foot: () => [
      button(null, t(chosen.size ? "claim.none" : "claim.all"), toggleAll),
      button("confirm", t("claim.do"), () => attempt(take), { look: "primary", off: !chosen.size }),
    ],
  });
}
