/** A finished game with the coach's verdict on each turn. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { nameOf } from "../game/words.js";
import { cards } from "../table/cards.js";
import { announce } from "../ui/announce.js";
import { button, iconButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { waitingScreen } from "../ui/waiting.js";
import { weakenedNote } from "../ui/weakened.js";
import { chancesChart } from "./chances-chart.js";
import { fetchLine, showLine } from "./lines.js";
import { markedCells, turnMarks } from "./marks.js";
import { mistakesIn, overview } from "./overview.js";
import { partAt, turnIn, turnsBefore } from "./parts.js";
import { reviewBar } from "./review-bar.js";
import { ReviewFeed } from "./review-feed.js";
import { costText, verdictCard } from "./verdict.js";

const ADDRESS_DELAY_MS = 400;

/** @implements {PageScreen} */
export class ReviewScreen {
  /** The reason whose cells are lit. @type {Reason | null} */
  reason = null;
  /** @type {import("../table/table.js").Table | null} */
  #table = null;
  /** What the board shows, which follows what was chosen. @type {{ chosen: string, side: Side } | null} */
  #shown = null;
  #loading = false;
  #mustFrame = false;
  #addressTimer = 0;
  #feed;

  /** @param {string} id @param {string} chosen The key of a turn's part, or 0 for the overview. @param {Side} side */
  constructor(id, chosen, side) {
    this.id = id;
    this.chosen = chosen;
    this.side = side;
    this.#feed = new ReviewFeed(id, () => this.#shown || this.show(this.chosen, this.side));
  }

  get number() {
    return turnIn(this.chosen);
  }

  title() {
    return t("review.title");
  }

  /** Of what is on show. */
  get address() {
    const turn = this.number ? `/${this.chosen}${this.side === "best" ? "/best" : ""}` : "";
    return `#/review/${this.id}${turn}`;
  }

  render() {
    const [table, { review, failure }] = [this.#table, this.#feed];
    if (failure || !table || !review || !this.#shown) return waitingScreen(failure);
    const part = partAt(review.turns, this.chosen);
    const { chosen, side } = this.#shown;
    const marks = turnMarks(partAt(review.turns, chosen), side, this.reason, table.view.page);
    return html`<main
      class="review"
      data-state=${review.state}
      data-turn=${chosen}
      data-side=${side}
    >
      ${reviewBar(review, this.#feed, part?.start ?? 0)}
      <div class="stage">
        ${table.board.render(marks)}
        <div class="cards">${cards(table)}</div>
      </div>
      ${chancesChart(review, this.number, (chosen) => this.show(chosen))}
      <section class="notes" tabindex="0" aria-label=${t("review.notes")}>
        ${part ? verdictCard(part, review, this) : nothing} ${weakenedNote()}
        ${overview(review, this.chosen, (chosen) => this.show(chosen))}
      </section>
      ${this.#steps(review)}
    </main>`;
  }

  rendered() {
    const [table, shown] = [this.#table, this.#shown];
    table?.board.mount();
    if (!this.#mustFrame || !table || !shown) return;
    this.#mustFrame = false;
    const turn = partAt(this.#feed.review?.turns ?? [], shown.chosen);
    table.board.director?.fit(table.view);
    if (turn) table.board.director?.dwellOn(markedCells(turn, this.reason));
  }

  leave() {
    clearTimeout(this.#addressTimer);
    this.#feed.close();
    this.#table?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#table?.key(event)) return event.preventDefault();
    /** @type {Record<string, () => unknown>} */
    const actions = {
      arrowleft: () => this.show(this.number - 1),
      arrowright: () => this.#showNext(),
      home: () => this.show(0),
      end: () => this.show(Infinity),
      m: () => this.show(this.#nextMistake() ?? this.chosen),
      b: () => this.show(this.chosen, this.side === "best" ? "played" : "best"),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @param {number | string} wanted A turn, or a part's key. @param {Side} side @param {Reason | null} reason */
  async show(wanted, side = "played", reason = null) {
    const { review } = this.#feed;
    if (!review) return;
    const asked = typeof wanted === "number" ? wanted : turnIn(wanted);
    const number = Math.min(Math.max(asked, 0), review.turns.at(-1)?.number ?? 0);
    const turn = partAt(review.turns, String(number === asked ? wanted : number));
    const chosen = turn?.key ?? "0";
    if (chosen !== this.chosen) document.querySelector(".notes")?.scrollTo(0, 0);
    Object.assign(this, { chosen, reason, side: turn?.verdict?.reasons.length ? side : "played" });
    this.#mustFrame = Boolean(reason);
    this.#keepAddress();
    redraw();
    if (this.#loading) return;
    this.#loading = true;
    await attempt(() => this.#load(review));
    this.#loading = false;
  }

  #showNext() {
    return this.show(Math.max(this.number, turnsBefore(this.#feed.review?.turns ?? [])) + 1);
  }

  /** Loads positions until the one on show is the one chosen. @param {Review} review */
  async #load({ turns, game }) {
    while (this.#shown?.chosen !== this.chosen || this.#shown.side !== this.side) {
      const { chosen, number, side } = this;
      const turn = partAt(this.#feed.review?.turns ?? [], chosen) ?? turns.at(-1);
      const then = (side === "best" ? turn?.verdict?.best : turn?.played) ?? [];
      const line = await fetchLine(this.id, turn?.start ?? 0, then);
      this.#table = showLine(this.#table, line);
      [this.#shown, this.#mustFrame] = [{ chosen, side }, true];
      if (turn && number && chosen === this.chosen) {
        const heading = `${t("review.turn", { turn: number })}, ${nameOf(game.seats, turn.player)}`;
        announce(`${heading}. ${t(`review.side.${side}`)}. ${costText(turn.verdict)}`);
      }
      redraw();
    }
  }

  /** So that Back returns to this turn. Browsers refuse a flood of such changes. */
  #keepAddress() {
    clearTimeout(this.#addressTimer);
    const keep = () => {
      // A link may have been followed just now, which the page has yet to hear of.
      if (location.hash.startsWith(`#/review/${this.id}`)) {
        history.replaceState(null, "", this.address);
      }
    };
    this.#addressTimer = setTimeout(keep, ADDRESS_DELAY_MS);
  }

  /** In the order of their list, and round again. */
  #nextMistake() {
    const { review } = this.#feed;
    const keys = review ? mistakesIn(review).map(({ key }) => key) : [];
    const place = keys.indexOf(this.chosen);
    return (
      (place < 0 ? keys.find((key) => turnIn(key) >= this.number) : keys[place + 1]) ?? keys.at(0)
    );
  }

  /** @param {Review} review */
  #steps({ turns }) {
    const [{ number }, mistake] = [this, this.#nextMistake()];
    return html`<nav class="steps" aria-label=${t("review.steps")}>
      ${iconButton("sheet", t("review.overview"), () => this.show(0), {
        off: !number,
        shortcut: "Home",
      })}
      ${iconButton("back", t("review.back"), () => this.show(number - 1), {
        off: !number,
        shortcut: "ArrowLeft",
      })}
      ${iconButton("next", t("review.next"), () => this.#showNext(), {
        off: number === (turns.at(-1)?.number ?? 0),
        shortcut: "ArrowRight",
      })}
      ${button(null, t("review.next_mistake"), () => this.show(mistake ?? number), {
        look: "primary",
        action: "mistake",
        off: !mistake || mistake === this.chosen,
        shortcut: "M",
      })}
    </nav>`;
  }
}
