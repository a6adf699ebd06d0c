/** Opening a record or another program's game: chosen, pasted, or dropped on the page. */

import * as backend from "../core/backend.js";
import { catalogue } from "../core/catalogue.js";
import { Failure, failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { withPart } from "../core/parts.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { newToken, noteOnGame, saveGame } from "../core/saved-games.js";
import { enterNewGame } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { playerSelect } from "../setup/seats.js";
import { seatPicture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { askForFile } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { weakenedNote } from "../ui/weakened.js";
import { isBackup, offerToRestore } from "./backups.js";

let dragging = false;

export const chooseFile = () => askForFile(openFile);

const bga = () => withPart(import("../bga/logs.js"), "bga");

/** @param {Blob} file */
const study = async (file) =>
  (await withPart(import("../study/shelf.js"), "study")).enterStudy(file);

export const pasteLog = () => attempt(async () => (await bga()).askForLog(openFile));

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
    if (await isBackup(file)) return offerToRestore(file);
    const body = await read(file);
    const game = await backend.previewRecord(body).catch(explained);
    if (!game) await study(body);
    else if (game.is_over) enterNewGame(() => openRecord(body, game.seats));
    else askWhoPlays(body, game.seats, game.scores);
  }, "failed.open");
}

/** Null for a study, which is no one game. @param {Failure} failure */
async function explained(failure) {
  if (failure.params?.fault === "study") return null;
  if (String(failure.params?.fault).startsWith("bga_")) await bga();
  throw failure;
}

/** Its own token lets this browser delete it, even with a bot in every seat. @param {Blob} record @param {Seat[]} seats */
async function openRecord(record, seats, ended = false) {
  const [bots, opener] = [seats.map(({ bot }) => bot), newToken()];
  const game = await backend.openRecord(record, bots, opener, ended);
  saveGame(game);
  // A record does not say which of its people is the reader.
  const own = game.tokens.filter(Boolean).length > 1 ? [] : undefined;
  noteOnGame(game.id, { opener, own });
  if (own)
    failureOf(import("../coach/own-seats.js").then((s) => s.recogniseReader(game.id, seats)));
  return game;
}

/** @param {File} file */
async function read(file) {
  if (file.size > catalogue.max_record_bytes) return (await bga()).logInPage(file);
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Failure("unreadable_file");
  }
}

/** @param {Blob} record @param {Seat[]} seats @param {number[]} scores */
function askWhoPlays(record, seats, scores) {
  const recorded = structuredClone(seats);
  const open = () => enterNewGame(() => openRecord(record, seats));
  const review = () => enterNewGame(() => openRecord(record, recorded, true), "review");
  openDialog({
    name: "question",
    title: () => t("open.title"),
    body: () =>
      html`<ul class="seats">
          ${seats.map(
            (seat, player) =>
              html`<li class="opened-seat">
                ${seatPicture(seat)}<bdi>${nameOf(seats, player)}</bdi><b>${scores[player]}</b>
                ${seat.forfeit
                  ? html`<span class="aside"
                      >${t(`presence.${seat.forfeit}`)}. ${t("stand_in.plays_on")}</span
                    >`
                  : playerSelect(seat, player)}
              </li>`,
          )}
        </ul>
        ${weakenedNote()}`,
    foot: () => [
      button("hint", t("review.title"), review),
      button("study", t("study.title"), () => attempt(() => study(record), "failed.open")),
      button("play", t("open.play_on"), open, { look: "primary" }),
    ],
  });
}
