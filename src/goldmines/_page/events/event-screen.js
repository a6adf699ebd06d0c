/** An event, for its players, its organiser and whoever follows it. */

import { language, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { playSound } from "../core/sound.js";
import { paceText } from "../game/pace.js";
import { rulesText } from "../game/rules-in-force.js";
import { openShareDialog } from "../social/share.js";
import { announce } from "../ui/announce.js";
import { button, iconButton, linkButton, select } from "../ui/controls.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { pageBar } from "../ui/page-bar.js";
import { waitingScreen } from "../ui/waiting.js";
import { csvAddress } from "./backend.js";
import { Feed } from "./feed.js";
import { openEntrant, organiserBox } from "./organising.js";
import { enterButton, ownPlaces, placeText } from "./own-place.js";
import { pairingList } from "./pairings.js";
import { openResultDialog } from "./result-dialog.js";
import { entryList, standingsTable } from "./standings.js";
import { isOpen, kindText, pairingOf, playersText, stageText, winnersText } from "./words.js";

/** @implements {PageScreen} */
export class EventScreen {
  #feed;
  /** An earlier round that is on show, or 0 for whichever is the last. */
  #round = 0;

  /** @param {string} id */
  constructor(id) {
    this.#feed = new Feed(id, (view, before) => this.#follow(view, before));
  }

  title() {
    return this.#feed.view?.name;
  }

  leave() {
    this.#feed.close();
  }

  render() {
    const feed = this.#feed;
    const { view } = feed;
    if (!view || feed.gone) return waitingScreen(feed.gone, t("event.loading"));
    const { settings } = view.page;
    const facts = [kindText(view), rulesText(settings)];
    if (settings.clock_seconds || settings.days_per_move) facts.push(paceText(settings));
    if (settings.next_tile) facts.push(t("terms.next_tile"));
    if (view.rated) facts.push(t("setup.event_rated"));
    const links = html`<div class="more">${this.#links(view)}</div>`;
    const isInviting = feed.key && !view.rounds.length;
    const lists = [view.rounds.length ? this.#tables(view) : nothing, this.#players(view)];
    return html`<main class="page club event">
      ${pageBar(view.name, "#/events")}
      <div>
        <p class="event-stage">${stageText(view)}</p>
        <p class="aside">${facts.join(" · ")}</p>
        ${feed.failure ? html`<p role="alert">${t("event.lost")}</p>` : nothing}
      </div>
      ${view.is_over
        ? html`<p class="box champion">${icon("crown")}${winnersText(feed, view)}</p>`
        : nothing}
      <div class="columns">
        ${ownPlaces(feed, view)} ${feed.key ? organiserBox(feed, view) : enterButton(feed, view)}
      </div>
      ${isInviting ? links : nothing}
      <div class="columns">${view.is_over ? lists.reverse() : lists}</div>
      ${isInviting ? nothing : links}
    </main>`;
  }

  /** A player who is waiting here is told of their next game, and online is taken to it. */
  #follow(/** @type {EventView} */ view, /** @type {EventView} */ before) {
    if (view.rounds.length !== before.rounds.length) this.#round = 0;
    const player = currentPlayer()?.id;
    const [now, then] = [view, before].map((one) => pairingOf(one, player));
    const isSame = String([now?.players, now?.game]) === String([then?.players, then?.game]);
    if (!player || !now || isSame) return;
    announce(placeText(this.#feed, view, player));
    playSound("turn");
    const isFree = !this.#feed.key && !dialogIsOpen();
    if (now.game && isOpen(now) && isFree) location.hash = `#/game/${now.game}`;
  }

  /** @param {EventView} view */
  #tables(view) {
    const [feed, last] = [this.#feed, view.rounds.length];
    const round = this.#round || last;
    /** @type {[string, string][]} */
    const choices = view.rounds.map(({ round }) => [String(round), t("event.round", { round })]);
    const choose = (/** @type {string} */ chosen) => (this.#round = Number(chosen));
    const controls = (/** @type {Pairing} */ pairing) => {
      const { table, game } = pairing;
      const edit = () => openResultDialog(feed, view, round, pairing);
      const look = isOpen(pairing) && !game ? "primary" : "";
      return [
        game ? linkButton("next", t("event.watch", { table }), `#/game/${game}`, "round") : nothing,
        feed.key ? iconButton("edit", t("event.result_of", { table }), edit, { look }) : nothing,
      ];
    };
    return html`<section class="box">
      <div class="heading">
        <h2>${last > 1 ? t("event.tables") : t("event.round", { round })}</h2>
        ${last > 1 ? select("round", t("event.rounds"), choices, String(round), choose) : nothing}
      </div>
      ${pairingList(feed, round, view.rounds[round - 1].pairings, controls)}
    </section>`;
  }

  /** @param {EventView} view */
  #players({ rounds, players, format, page }) {
    const feed = this.#feed;
    const onName = feed.key ? (/** @type {string} */ one) => openEntrant(feed, one) : undefined;
    const tapHint = onName && players.length ? t("event.tap_a_name") : "";
    if (!rounds.length) {
      const hint = players.length ? tapHint : t("event.nobody_yet");
      return html`<section class="box">
        <h2>${playersText(players)}</h2>
        ${players.length ? entryList(feed, players, onName) : nothing}
        ${hint ? html`<p class="aside">${hint}</p>` : nothing}
      </section>`;
    }
    const order = t(format === "knockout" ? "event.order_knockout" : "event.order");
    return html`<section class="box">
      <h2>${t("event.standings")}</h2>
      ${standingsTable(feed, page.places, onName)}
      <p class="aside">${order} ${t("event.tie_breaks")} ${tapHint}</p>
    </section>`;
  }

  /** @param {EventView} view */
  #links(view) {
    const { name, rounds, players, page } = view;
    const { id, key } = this.#feed;
    const title = t(page.takes_entries ? "event.invite" : "event.share");
    const invite = () =>
      openShareDialog({
        hash: `#/events/${id}`,
        title,
        about: t(page.takes_entries ? "event.invite_text" : "event.share_text"),
      });
    const csv = html`<a
      class="button"
      data-action="csv"
      href=${csvAddress(id, language)}
      download="${name}.csv"
      >${icon("download")}<span>${t("event.csv")}</span></a
    >`;
    return [
      button("share", title, invite, { look: key && players.length < 2 ? "primary" : "" }),
      linkButton("fit", t("event.projector"), `#/events/${id}/screen`),
      rounds.length ? csv : nothing,
      key ? enterButton(this.#feed, view) : nothing,
    ];
  }
}
