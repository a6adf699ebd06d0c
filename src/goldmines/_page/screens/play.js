/** Playing a game. */

import { t } from "../core/i18n.js";
import { loadPart } from "../core/parts.js";
import { html, keyed, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { playSound } from "../core/sound.js";
import { Choice } from "../game/choice.js";
import { Session } from "../game/session.js";
import { endingText, resultText, tileText } from "../game/words.js";
import { cardToOffer } from "../help/offer.js";
import { Social } from "../social/social.js";
import { besidePick, finaleDock, playDock, promptBox, promptOf } from "../table/dock.js";
import { playByKey } from "../table/keys.js";
import {
  backToEvent,
  eventButton,
  openScoreSheet,
  rematchButton,
  storedGameButtons,
} from "../table/score-sheet.js";
import { Table } from "../table/table.js";
import { announce } from "../ui/announce.js";
import { prepareRotations } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { waitingScreen } from "../ui/waiting.js";

/** @implements {PageScreen} */
export class PlayScreen {
  /** @type {Table | null} */
  #table = null;
  #session;
  #social;
  /** Loaded only for a game with hints. @type {import("../coach/hints.js").Hints | undefined} */
  #hints;
  /** Likewise. @type {import("../next-tile/next-tile.js").NextTile | undefined} */
  #nextTile;

  /** @param {string} id */
  constructor(id) {
    this.#session = new Session(id, {
      show: (view, before) => this.#show(view, before),
      hear: (view, before) => {
        this.#social.hear(view, before);
        if (!before) this.#addClubParts(view.page);
      },
      isBusy: () => Boolean(this.#table?.moment),
    });
    this.#social = new Social(this.#session);
  }

  title() {
    const table = this.#table;
    if (!table) return undefined;
    return table.view.is_over ? t("end.over") : promptOf(table, this.#session).title;
  }

  render() {
    const [table, session] = [this.#table, this.#session];
    if (session.view?.open_seats.length && !session.gone) {
      return this.#social.lobby.render(session.view);
    }
    if (!table || session.gone) {
      return waitingScreen(session.gone, t(session.connection.lost ? "game.lost" : "game.loading"));
    }
    const { view, narrator } = table;
    const after = () =>
      narrator.moment ? finaleDock(table) : resultDock(view, () => this.#openSheet(view));
    const besidePrompt = () => [this.#nextTile?.button(), this.#hints?.button()];
    return table.render({
      sending: session.sending,
      dock: view.is_over ? after() : playDock(table, session, besidePrompt()),
      besidePick: besidePick(table, session),
      banner: this.#social.cards(),
      notes: [
        this.#hints?.card(),
        view.page.lesson ? keyed(view.page.lesson.tip, lessonCard(view.page.lesson.tip)) : nothing,
      ],
    });
  }

  rendered() {
    const board = this.#table?.board;
    board?.mount();
    if (document.activeElement === document.body) board?.focus();
  }

  leave() {
    this.#session.close();
    this.#social.close();
    this.#table?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#table) playByKey(this.#table, this.#session, event);
    const isTyping = /** @type {Element} */ (event.target).matches('input[type="text"]');
    if (event.key.toLowerCase() === "h" && !isTyping) this.#hints?.ask();
  }

  /** @param {View} view @param {View | null} before */
  #show(view, before) {
    if (view.open_seats.length) return;
    const session = this.#session;
    const table = (this.#table ??= new Table(view, () => this.#told()));
    table.social = this.#social;
    const { event } = view.page.options;
    if (event) table.wayBack = () => backToEvent(event);
    const asks = session.toMoveHere && view.legal_moves.length > 1;
    table.show(view, asks ? new Choice(view) : null);
    table.offeredCard = cardToOffer(view, view.page.id);
    this.#hints?.follow();
    if (view.page.options.hints && !view.is_over && !this.#hints) this.#offerHints(table);
    if (view.page.options.next_tile && !this.#nextTile) this.#showNextTile();
    if (before) table.narrator.tell(view, before);
    if (view.page.lesson && view.page.lesson.tip !== before?.page.lesson?.tip) {
      announce(t(`lesson.${view.page.lesson.tip}`));
    }
    if (asks) {
      const { title, hint } = promptOf(table, session);
      const tile =
        view.phase === "tile" && view.tile ? t("say.tile", { tile: tileText(view.tile) }) : "";
      announce(`${title}. ${tile} ${hint}`);
    }
    if (view.is_over && !table.moment) this.#told();
    if (view.tile) prepareRotations(view.tile);
  }

  /** If its code cannot be fetched, play goes on without. @param {Table} table */
  async #offerHints(table) {
    if (!this.#session.tokens.some(Boolean)) return;
    const loading = Promise.all([import("../coach/hints.js"), loadPart("reasons")]);
    const [coach] = await loading.catch(() => [null]);
    if (coach) this.#hints ??= new coach.Hints(table, this.#session);
    redraw();
  }

  async #showNextTile() {
    const loading = Promise.all([import("../next-tile/next-tile.js"), loadPart("next-tile")]);
    const [part] = await loading.catch(() => [null]);
    if (part) this.#nextTile ??= new part.NextTile(this.#session);
    redraw();
  }

  /** @param {PageView} page */
  async #addClubParts({ options, seats }) {
    if (!options.rated && !seats.some(({ challenged }) => challenged)) return;
    const loading = Promise.all([import("../lobby/at-table.js"), loadPart("lobby")]);
    const [part] = await loading.catch(() => [null]);
    if (part) this.#social.club = new part.AtTable();
    redraw();
  }

  #told() {
    const view = this.#table?.view;
    if (!view?.is_over) return this.#session.proceed();
    playSound("end");
    this.#openSheet(view);
  }

  /** @param {View} view */
  #openSheet(view) {
    const foot = () => storedGameButtons((this.#session.latest ?? view).page);
    openScoreSheet(view, foot, () => this.#social.club?.result(view.page));
  }
}

/** @param {string} tip */
const lessonCard = (tip) =>
  html`<p class="card lesson">${icon("learn")}<span>${t(`lesson.${tip}`)}</span></p>`;

/** @param {View} view @param {() => void} openSheet */
const resultDock = (view, openSheet) =>
  html`<div class="dock-box">
    ${promptBox({
      title: resultText(view.page),
      hint: endingText(view.page) || t("end.hint"),
    })}
    <div class="buttons">
      ${button("sheet", t("sheet.title"), openSheet)}
      ${eventButton(view.page.options) ?? rematchButton(view.page.id)}
    </div>
  </div>`;
