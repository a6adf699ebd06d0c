/** The dialogs for all that is not on the board: players, rules, the tile in hand and the bag. */

import { catalogue } from "../core/catalogue.js";
import { capitalised, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { nameOf, playerChoices, tileText } from "../game/words.js";
import { byLikeness } from "../scorekeeper/tile-traits.js";
import { expansionFields, houseRuleFields } from "../setup/switches.js";
import { seatPicture, tilePicture } from "../ui/art.js";
import { button, segmented, selectRow, told } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { stepper } from "./dock.js";
import { Palette, everyTile } from "./palette.js";
import { tilesInBag, verdictText } from "./verdict.js";

/** @import { Easel } from "./easel.js" */

const FEWEST_PLAYERS = 2;
const MOST_POINTS = 99_999;

/**
 * Each change counts at once, and the foot says what has come of it.
 * @param {Easel} easel @param {string} name @param {() => unknown} body
 */
const openForm = (easel, name, body) =>
  openDialog({
    name: `editor-form edit-${name}`,
    title: () => t(`editor.${name}`),
    body,
    foot: () =>
      html`<div class="verdict-row ${easel.sketch.fault ? "impossible" : ""}">
        <p role="status">${verdictText(easel)}</p>
        ${button("confirm", t("editor.done"), closeDialog, { look: "primary" })}
      </div>`,
  });

/** @param {Easel} easel */
export const editPlayers = (easel) =>
  openForm(easel, "players", () => {
    const { sketch, book, view } = easel;
    const { seats } = view.page;
    /** @type {[string, string][]} */
    const numbers = catalogue.art.colours
      .map((_, index) => String(index + 1))
      .slice(FEWEST_PLAYERS - 1)
      .map((number) => [number, number]);
    return [
      segmented("seats-count", t("editor.how_many"), numbers, String(seats.length), (number) =>
        book.change(`players ${number}`),
      ),
      selectRow("player", t("editor.to_play"), playerChoices(seats), String(sketch.player), (who) =>
        book.change(`player ${who}`),
      ),
      countsTable(easel),
    ];
  });

/** @param {Easel} easel */
function countsTable({ sketch: { counts }, view, book }) {
  const { seats } = view.page;
  const titleOf = (/** @type {string} */ section) =>
    section === "scores"
      ? t("editor.points")
      : capitalised(t(`holding.${section === "gold" ? "nuggets" : section}`));
  /** @param {string} section @param {number} player */
  const field = (section, player) =>
    html`<input
      type="text"
      inputmode="numeric"
      name="${section}-${player}"
      maxlength=${String(MOST_POINTS).length}
      autocomplete="off"
      aria-label="${nameOf(seats, player)}: ${titleOf(section)}"
      .value=${String(counts[section][player])}
      @focus=${(/** @type {Event} */ { target }) =>
        /** @type {HTMLInputElement} */ (target).select()}
      @change=${(/** @type {Event} */ { target }) => {
        const input = /** @type {HTMLInputElement} */ (target);
        const typed = input.value.trim() || "0";
        input.value = String(/^\d+$/.test(typed) ? Number(typed) : counts[section][player]);
        book.change(`count ${section} ${input.value} of ${player}`);
      }}
    />`;
  const sections = Object.keys(counts);
  return html`<table class="counts">
    <tr>
      <td></td>
      ${sections.map((section) => html`<th scope="col">${titleOf(section)}</th>`)}
    </tr>
    ${seats.map(
      (seat, player) =>
        html`<tr>
          <th scope="row">${told(seatPicture(seat), nameOf(seats, player))}</th>
          ${sections.map((section) => html`<td>${field(section, player)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

/** The set-up's own switches, which change the rules that they are given. @param {Easel} easel */
export const editRules = (easel) =>
  openForm(easel, "rules", () => {
    const { rules } = easel.sketch;
    const send = () => {
      const house = `farmers ${rules.farmers ? "yes" : "no"}; tiny_city ${rules.tiny_city}`;
      easel.book.change(`rules expansions ${rules.expansions.join(" ")}; ${house}`);
    };
    return html`<div @change=${send}>
      ${houseRuleFields(rules)}${expansionFields(rules, true)}
    </div>`;
  });

/** @param {Easel} easel */
export function editHand(easel) {
  const palette = new Palette();
  const hold = (/** @type {string} */ tile) => {
    easel.book.change(`hand ${tile}`);
    closeDialog();
  };
  openDialog({
    name: "editor-form edit-hand",
    title: () => t("editor.hand_title"),
    body: () => [
      easel.sketch.is_within_a_turn ? html`<p>${t("editor.within_a_turn")}</p>` : nothing,
      palette.render(everyTile(easel.sketch), ({ id }) => hold(id)),
    ],
    foot: () => button(null, t("editor.not_drawn"), () => hold(""), { action: "not-drawn" }),
  });
}

/** @param {Easel} easel */
export const editBag = (easel) =>
  openForm(easel, "bag", () => {
    const { sketch, book } = easel;
    const tiles = sketch.tiles
      .filter(({ unused, in_bag }) => unused || in_bag)
      .sort((a, b) => byLikeness(a.id, b.id));
    return html`<p class="aside">${t("editor.bag_hint")}</p>
      <div class="bag-buttons">
        ${button(null, t("editor.fill"), () => book.change("fill"), { action: "fill" })}
        ${button(null, t("editor.empty"), () => book.change("empty"), {
          action: "empty",
          off: !tilesInBag(sketch),
        })}
      </div>
      <ul class="bag">
        ${tiles.map(
          ({ id, unused, in_bag }) =>
            html`<li class=${in_bag ? "" : "none"}>
              ${stepper(
                id,
                told(
                  html`${tilePicture(id)}<b>${in_bag}</b>`,
                  `${in_bag} × ${id}: ${tileText(id)}`,
                ),
                (step) => book.change(`bag ${step} ${id}`),
                { action: id, canLose: in_bag > 0, canGain: in_bag < unused },
              )}
            </li>`,
        )}
      </ul>`;
  });
