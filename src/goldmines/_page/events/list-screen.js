/** The reader's events, and those that the server lists. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { linkButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { listEvents } from "./backend.js";
import { eventKeys } from "./keys.js";
import { kindText } from "./words.js";

const MOST_ASKED = 100;

/** @implements {PageScreen} */
export class ListScreen {
  /** @type {Awaited<ReturnType<typeof listEvents>> | undefined} */
  #events;

  constructor() {
    const keys = eventKeys.entries().sort(([, a], [, b]) => b.savedAt - a.savedAt);
    const ids = keys.slice(0, MOST_ASKED).map(([id]) => id);
    attempt(async () => (this.#events = await listEvents(ids)));
  }

  title() {
    return t("club.events");
  }

  render() {
    const { own = [], others = [] } = this.#events ?? {};
    const isEmpty = this.#events && !own.length && !others.length;
    return html`<main class="page club narrow">
      ${pageBar(t("club.events"), "#/club")}
      <p class="tagline">${t("event.tagline")}</p>
      ${linkButton("plus", t("event.new"), "#/events/new", "primary large")}
      ${section(t("event.own"), own)} ${section(t("event.others"), others)}
      ${isEmpty ? html`<p>${t("event.none")}</p>` : nothing}
    </main>`;
  }
}

/** @param {string} title @param {EventSummary[]} events */
const section = (title, events) =>
  events.length
    ? html`<section class="my-games">
        <h2>${title}</h2>
        <ul>
          ${events.map(row)}
        </ul>
      </section>`
    : nothing;

/** @param {EventSummary} event */
function row(event) {
  const { id, name, round, players, is_over } = event;
  const stage = round ? t("event.round", { round }) : t("event.entries_open");
  const facts = [kindText(event), t("club.players", { count: players })];
  return html`<li>
    <div>
      <b><bdi>${name}</bdi></b>
      <p class="aside">${[is_over ? t("event.over") : stage, ...facts].join(" · ")}</p>
    </div>
    <div class="buttons">${linkButton("next", t("event.open"), `#/events/${id}`)}</div>
  </li>`;
}
