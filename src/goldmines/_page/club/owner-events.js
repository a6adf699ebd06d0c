/** The owner's list of events, to take one over or to remove it. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { button, iconButton } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { dangerButton } from "./forms.js";
import { owner } from "./keys.js";

export class OwnersEvents {
  /** @type {EventSummary[]} */
  #events = [];

  constructor() {
    attempt(() => this.#load());
  }

  async #load() {
    this.#events = await owner().events();
  }

  render() {
    if (!this.#events.length) return nothing;
    const row = (/** @type {EventSummary} */ event) =>
      html`<li class="row" data-event=${event.id}>
        <a class="words" href="#/events/${event.id}">
          <b><bdi>${event.name}</bdi></b>
          <span class="aside">${t("club.players", { count: event.players })}</span>
        </a>
        ${button(null, t("owner.take_over"), () => askToTakeOver(event), { action: "take-over" })}
        ${iconButton("delete", t("owner.remove_event"), () => this.#askToRemove(event))}
      </li>`;
    return html`<section class="box">
      <h2>${t("club.events")}</h2>
      <ul class="rows">
        ${this.#events.map(row)}
      </ul>
    </section>`;
  }

  /** @param {EventSummary} event */
  #askToRemove({ id, name }) {
    const remove = async () => {
      await owner().removeEvent(id);
      closeDialog();
      await this.#load();
    };
    askFirst({
      title: name,
      text: t("event.delete_text"),
      no: t("club.cancel"),
      yes: dangerButton(t("owner.remove_event"), remove),
    });
  }
}

/** @param {EventSummary} event */
function askToTakeOver({ id, name }) {
  const takeOver = async () => {
    const { token } = await owner().takeEventOver(id);
    location.hash = `#/events/${id}/key/${token}`;
  };
  askFirst({
    title: name,
    text: t("owner.take_over_text"),
    no: t("club.cancel"),
    yes: dangerButton(t("owner.take_over"), takeOver),
  });
}
