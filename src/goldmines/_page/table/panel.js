/** The log, the tiles to come and the features that are held. On a phone it slides over the board. */

import { language, t } from "../core/i18n.js";
import { guard, html, nothing, repeat } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { entriesOf, entryText, lookOfEntry } from "../game/entries.js";
import { tileText } from "../game/words.js";
import { tilePicture } from "../ui/art.js";
import { iconButton, segmented } from "../ui/controls.js";
import { entryFacts, featureFacts, fitsText } from "./cards.js";
import { fitsAt } from "./inspector.js";

/** @import { Entry } from "../game/entries.js" */

const WIDE_SCREEN = "(min-width: 860px) and (min-height: 560px)";

/** The tabs and the scrolling list keep their arrow keys, when Tab has led to them. @param {KeyboardEvent} event */
export const panelKeeps = ({ key, target }) =>
  /^(Arrow|Home|End)/.test(key) &&
  /** @type {Element} */ (target).matches(".panel input, .panel-body");

export class Panel {
  open = false;
  #tab = "log";
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  toggle() {
    this.open = !this.open;
    if (this.open && this.#table.social?.chat.unread) this.#choose("chat");
    redraw();
  }

  close() {
    this.open = false;
    this.#table.board.focus();
  }

  /** A mouse or a finger has no need of the focus, so the keys go on playing. @param {MouseEvent} event */
  #clicked = ({ detail, target }) => {
    if (detail && !(/** @type {Element} */ (target).closest("form"))) this.#table.board.focus();
  };

  /** Whether what is in sight of it comes from the survey. */
  get needsSurvey() {
    const { choice, inspector } = this.#table;
    const showsFits = this.#tab === "tiles" && (choice?.picked || inspector.hovered);
    return Boolean((this.#tab === "claims" || showsFits) && this.#isInSight());
  }

  /** On a wide screen it always is. */
  #isInSight() {
    return this.open || matchMedia(WIDE_SCREEN).matches;
  }

  render() {
    const { view, moment, inspector, social } = this.#table;
    const talking = view.page.by_link ? social?.session.latest?.page : undefined;
    const tabs = ["log"];
    if (view.page.aids) tabs.push("claims");
    if (view.page.remaining) tabs.push("tiles");
    if (talking) tabs.push("chat");
    if (social?.chat.unread && this.#tab === "chat" && this.#isInSight()) social.chat.markRead();
    return html`<section
      id="panel"
      class="panel ${this.open ? "open" : ""} ${talking ? "has-chat" : ""} ${social?.chat.unread
        ? "unread"
        : ""}"
      aria-label=${t("panel.title")}
      @click=${this.#clicked}
    >
      <div class="panel-head">
        ${segmented(
          "tabs",
          t("panel.title"),
          tabs.map((tab) => [tab, t(`panel.${tab}`)]),
          this.#tab,
          (tab) => this.#choose(tab),
        )}
        ${iconButton("close", t("close"), () => this.close())}
      </div>
      <div class="panel-body" tabindex="0" role="group" aria-label=${t(`panel.${this.#tab}`)}>
        ${this.#tab === "log"
          ? guard([view, moment, inspector.entry, language], () => this.#log())
          : nothing}
        ${this.#tab === "claims" ? this.#claims() : nothing}
        ${this.#tab === "tiles" ? this.#tiles() : nothing}
        ${this.#tab === "chat" && talking ? social?.chat.tab(talking) : nothing}
      </div>
    </section>`;
  }

  /** @param {string} tab */
  #choose(tab) {
    const { social } = this.#table;
    if (social && tab === "chat") social.chat.markRead();
    this.#tab = tab;
  }

  /** Shows something on the board, which on a phone the panel covers. @param {() => void} show */
  #onBoard(show) {
    return act(() => {
      show();
      this.close();
    });
  }

  #log() {
    const table = this.#table;
    const { seats, turn } = table.view.page;
    // Most entries are listed for the latest round only, which keeps a long game's log short.
    /** @type {(entry: Entry, next: Entry | undefined) => boolean} */
    const isNews = (entry, next) =>
      entry.turn >= turn - seats.length &&
      !(next?.turn === entry.turn && lookOfEntry(next).replaces?.includes(entry.kind));
    const entries = entriesOf(table.view.page)
      .filter((entry, index, all) => lookOfEntry(entry).isKept || isNews(entry, all[index + 1]))
      .filter((entry) => table.narrator.hasTold(entry))
      .reverse();
    if (!entries.length) return html`<p class="empty">${t("log.empty")}</p>`;
    return html`<ol class="log">
      ${repeat(
        entries,
        (entry) => entry.index,
        (entry) => {
          const chosen = table.inspector.entry?.index === entry.index;
          const { kind, player, subject, cells } = entry;
          return guard(
            [[entryText(entry, seats), player, subject, cells, chosen].join()],
            () =>
              html`<li>
                <button
                  type="button"
                  class="entry ${kind === "score" ? "boxed" : ""}"
                  aria-pressed=${chosen}
                  @click=${this.#onBoard(() => table.showEntry(entry))}
                >
                  ${entryFacts(entry, seats)}
                </button>
              </li>`,
          );
        },
      )}
    </ol>`;
  }

  #claims() {
    const table = this.#table;
    if (!table.survey) return nothing;
    const held = table.survey.features.filter(({ owners }) => owners.length);
    if (!held.length) return html`<p class="empty">${t("claims.empty")}</p>`;
    return html`<ul class="log">
      ${held
        .toSorted((a, b) => a.owners[0] - b.owners[0] || b.points - a.points)
        .map(
          (feature) =>
            html`<li>
              <button
                type="button"
                class="entry boxed"
                aria-pressed=${table.inspected?.feature === feature}
                @click=${this.#onBoard(() => table.showFeature(feature))}
              >
                ${featureFacts(feature, table.view.page)}
              </button>
            </li>`,
        )}
    </ul>`;
  }

  #tiles() {
    const { view, currentSurvey: survey, choice, inspected } = this.#table;
    const remaining = view.page.remaining ?? {};
    const fits = inspected?.fits ?? (choice?.picked ? fitsAt(survey, choice.picked) : undefined);
    return html`<p class="empty">${fits ? fitsText(fits, remaining) : t("tiles.hint")}</p>
      <ul class="remaining">
        ${repeat(
          Object.entries(remaining),
          ([id]) => id,
          ([id, count]) => {
            const fit = !fits ? "" : fits.includes(id) ? "fit" : "misfit";
            const words = `${count} × ${tileText(id)}${fit ? `: ${t(`tiles.${fit}`)}` : ""}`;
            return html`<li class=${fit}>
              <span role="img" aria-label=${words}>${tilePicture(id)}<b>${count}</b></span>
            </li>`;
          },
        )}
      </ul>`;
  }
}
