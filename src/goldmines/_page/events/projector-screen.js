/** An event for the whole room. It has nothing of the organiser's, and long lists turn their pages. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { keepAwake } from "../scorekeeper/awake.js";
import { SharedLink } from "../social/share.js";
import { linkButton } from "../ui/controls.js";
import { waitingScreen } from "../ui/waiting.js";
import { Feed } from "./feed.js";
import { pairingList } from "./pairings.js";
import { entryList, standingsTable } from "./standings.js";
import { playersText, stageText, winnersText } from "./words.js";

const PAGE_MS = 10_000;
/** What the sizes in projector.css leave room for. */
const ON_A_PAGE = { tables: 16, standings: 16, entries: 32 };

/** @implements {PageScreen} */
export class ProjectorScreen {
  #feed;
  #link;
  #turned = 0;
  #letSleep = keepAwake();
  #timer = setInterval(() => {
    this.#turned++;
    redraw();
  }, PAGE_MS);

  /** @param {string} id */
  constructor(id) {
    this.#feed = new Feed(id);
    this.#link = new SharedLink(`#/events/${id}`);
  }

  title() {
    return this.#feed.view?.name;
  }

  leave() {
    this.#feed.close();
    this.#letSleep();
    clearInterval(this.#timer);
  }

  render() {
    const feed = this.#feed;
    const { view } = feed;
    if (!view || feed.gone) return waitingScreen(feed.gone, t("event.loading"));
    const stage = view.is_over ? winnersText(feed, view) : stageText(view);
    return html`<main class="projector">
      <header>
        ${linkButton("back", t("event.back"), `#/events/${feed.id}`, "round")}
        <h1 tabindex="-1">${view.name}</h1>
        <p class="event-stage" role="status">${feed.failure ? t("event.lost") : stage}</p>
      </header>
      ${view.rounds.length ? this.#playing(view) : this.#entering(view)}
    </main>`;
  }

  /** @param {EventView} view */
  #entering({ players }) {
    const title = playersText(players);
    return html`<section class="box">
        <h2>${t("event.scan")}</h2>
        ${this.#link.render()}
      </section>
      ${this.#paged(title, players, ON_A_PAGE.entries, (some) => entryList(this.#feed, some))}`;
  }

  /** @param {EventView} view */
  #playing({ rounds, page }) {
    const [feed, round] = [this.#feed, rounds.length];
    const { pairings } = rounds[round - 1];
    return [
      this.#paged(t("event.round", { round }), pairings, ON_A_PAGE.tables, (some) =>
        pairingList(feed, round, some),
      ),
      this.#paged(t("event.standings"), page.places, ON_A_PAGE.standings, (some) =>
        standingsTable(feed, some),
      ),
    ];
  }

  /** @template T @param {string} title @param {T[]} items @param {number} size @param {(some: T[]) => unknown} draw */
  #paged(title, items, size, draw) {
    const pages = Math.ceil(items.length / size) || 1;
    const page = this.#turned % pages;
    return html`<section class="box">
      <div class="heading">
        <h2>${title}</h2>
        ${pages > 1 ? html`<span class="aside">${page + 1} / ${pages}</span>` : nothing}
      </div>
      ${draw(items.slice(page * size, (page + 1) * size))}
    </section>`;
  }
}
