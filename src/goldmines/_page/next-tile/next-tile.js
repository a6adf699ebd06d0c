/** The tile that this browser's player will draw, shown beside the prompt while they wait. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { tileText } from "../game/words.js";
import { tilePicture } from "../ui/art.js";

const RETRY_MS = 3000;

export class NextTile {
  /** @type {string | null} */
  #tile = null;
  #rotation = 0;
  /** The view for which it was last asked. @type {View | null} */
  #askedAt = null;
  #session;

  /** @param {import("../game/session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  button() {
    const { view, latest, heldSeats } = this.#session;
    const [seat] = heldSeats;
    // At a screen that holds several seats, it would not be shown to its player alone.
    if (!view || !latest || heldSeats.length !== 1) return nothing;
    this.#follow(latest, seat);
    const isDrawn = (/** @type {View} */ one) => one.page.turn_player === seat && one.tile;
    if (isDrawn(view)) return nothing;
    // The bots' moves may still be on show when the tile is drawn already.
    const tile = isDrawn(latest) || this.#tile;
    if (!tile) return nothing;
    const label = t("next_tile.label", { tile: tileText(tile, this.#rotation) });
    return html`<button
      type="button"
      class="button next-tile"
      data-tile=${tile}
      aria-label=${label}
      title=${label}
      @click=${act(() => (this.#rotation = (this.#rotation + 90) % 360))}
    >
      ${tilePicture(tile, this.#rotation)}<span>${t("next_tile.short")}</span>
    </button>`;
  }

  /** It changes only with the turn, or with an undo. @param {View} latest @param {number} seat */
  async #follow(latest, seat) {
    const before = this.#askedAt;
    if (latest.version === before?.version) return;
    this.#askedAt = latest;
    const isOwnTurn = latest.page.turn_player === seat && latest.tile;
    const playedOn = latest.moves.length - (before?.moves.length ?? NaN);
    // Each move has a version, so versions to spare tell of an undo.
    const isStraight = playedOn >= latest.version - (before?.version ?? NaN);
    if (isOwnTurn || !isStraight) this.#tile = null;
    if (isOwnTurn || (isStraight && this.#tile && latest.page.turn === before?.page.turn)) return;
    const { id, tokens } = this.#session;
    try {
      const { version, tile } = await backend.nextTile(id, tokens[seat] ?? "");
      if (version === this.#askedAt?.version) this.#tile = tile;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      this.#askedAt = null;
    }
    redraw();
  }
}
