/** Opening a record or a JCloisterZone save, chosen or dropped on the page. */

import { Failure, request } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { noteOwnSeats, saveGame } from "../core/saved-games.js";
import { enterNewGame } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { playerSelect } from "../setup/seats.js";
import { seatPicture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";

let dragging = false;

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => openFile(input.files?.[0]);
  input.click();
}

export function watchForDrops() {
  /** @param {DragEvent} event @param {boolean} over */
  const track = (event, over) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (dragging !== over) redraw();
    dragging = over;
  };
  addEventListener("dragover", (event) => track(event, true));
  addEventListener("dragleave", (event) => track(event, event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    track(event, false);
    openFile(event.dataTransfer?.files[0]);
  });
}

export const dropHint = () =>
  dragging ? html`<div class="drop-hint"><p>${icon("open")}${t("open.drop")}</p></div>` : nothing;

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  await attempt(async () => {
    const body = await read(file);
    /** @type {{ seats: Seat[], scores: number[], is_over: boolean }} */
    const { seats, scores, is_over } = await request("POST", "/page/records/preview", { body });
    const open = () => {
      const who = seats.map(({ bot }) => bot ?? "person").join();
      return enterNewGame(async () => {
        /** @type {Created} */
        const game = await request("POST", `/page/records?seats=${who}`, { body });
        saveGame(game);
        // A record does not say which of its people is the reader.
        if (game.tokens.filter(Boolean).length > 1) noteOwnSeats(game.id, []);
        return game;
      });
    };
    if (is_over) open();
    else askWhoPlays(seats, scores, open);
  }, "failed.open");
}

/** @param {File} file */
async function read(file) {
  if (file.size > catalogue.max_record_bytes) throw new Failure("too_large");
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Failure("unreadable_file");
  }
}

/** @param {Seat[]} seats @param {number[]} scores @param {() => unknown} open */
function askWhoPlays(seats, scores, open) {
  openDialog({
    name: "question",
    title: () => t("open.title"),
    body: () =>
      html`<ul class="seats">
        ${seats.map(
          (seat, player) =>
            html`<li class="opened-seat">
              ${seatPicture(seat)}<bdi>${nameOf(seats, player)}</bdi><b>${scores[player]}</b>
              ${playerSelect(seat, player)}
            </li>`,
        )}
      </ul>`,
    foot: () => button("play", t("open.play_on"), open, { look: "primary" }),
  });
}
