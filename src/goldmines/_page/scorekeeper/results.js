/** A kept game as a record like any other: to download, to store, to replay and to review. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { openScoreSheet } from "../table/score-sheet.js";
import { button, linkButton } from "../ui/controls.js";
import { saveAsFile } from "../ui/download.js";
import { attempt } from "../ui/notice.js";
import { dated } from "./kept-games.js";
import { updateCopy } from "./stored-copy.js";

/** @import { Keeper } from "./keeper.js" */

/** @param {Keeper} keeper */
export async function downloadKept({ id, keeping }) {
  const ask = () => backend.keptRecord(dated(id, keeping.game));
  const record = await attempt(ask, "failed.download");
  if (record) saveAsFile(record);
}

/** The server gets its copy when one is first needed, and it then is among "My games". */
function openStored(/** @type {Keeper} */ keeper, /** @type {"review" | "replay"} */ screen) {
  return keeper.run(async () => {
    await updateCopy(keeper);
    location.hash = `#/${screen}/${keeper.keeping.stored}`;
  });
}

/** For a game of an event. @param {Keeper} keeper */
export const sendButton = ({ id, keeping: { event } }) =>
  event && linkButton("flag", t("keeper.send"), `#/events/${event.id}/kept/${id}`, "primary");

/** @param {Keeper} keeper */
export const reviewButton = (keeper) =>
  button("hint", t("review.title"), () => openStored(keeper, "review"), {
    look: keeper.keeping.event ? "" : "primary",
    action: "review",
  });

/** @param {Keeper} keeper @param {View} view */
export function openKeptSheet(keeper, view) {
  openScoreSheet(
    view,
    () =>
      html`${sendButton(keeper)} ${reviewButton(keeper)}
      ${button("replay", t("game.replay"), () => openStored(keeper, "replay"))}
      ${linkButton("study", t("study.title"), `#/study/kept/${keeper.id}`)}
      ${button("download", t("game.download_short"), () => downloadKept(keeper))}`,
  );
}
