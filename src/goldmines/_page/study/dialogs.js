/** Sharing a study, and its menu: files, other boards, and the studies that are kept here. */

import { dayText, t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { SharedLink } from "../social/share.js";
import { announce } from "../ui/announce.js";
import { copyText } from "../ui/clipboard.js";
import { button, iconButton, linkButton, segmented, valueOf } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { askForFile, saveText } from "../ui/download.js";
import { attempt } from "../ui/notice.js";
import { editorAddress, positionAddress, studyAddress } from "./links.js";
import { askForNewBoard, askForPosition } from "./new-board.js";
import { fileText } from "./notebook.js";
import { passSeats } from "./seats.js";
import { enterStudy, forgetStudy, keptStudies, titleOf } from "./shelf.js";

/** @import { Notebook } from "./notebook.js" */

/** Some messengers cut a longer one short. */
const LONG_LINK = 4000;

/** @param {Notebook} notebook @param {ShownPosition} shown */
export async function share(notebook, { position }) {
  /** @type {Record<string, string>} */
  const addresses = {
    study: await studyAddress(notebook.study),
    position: positionAddress(position),
  };
  let [kind, link, isCopied] = ["study", new SharedLink(addresses.study), false];
  const choose = (/** @type {string} */ chosen) =>
    ([kind, link] = [chosen, new SharedLink(addresses[chosen])]);
  const copy = () =>
    attempt(async () => (isCopied = await copyText(position)) && announce(t("share.copied")));
  openDialog({
    name: "share",
    title: () => t("share.title"),
    body: () => [
      segmented(
        "shared",
        t("study.share_what"),
        Object.keys(addresses).map((name) => [name, t(`study.share_${name}`)]),
        kind,
        choose,
      ),
      html`<p>
        ${t(`study.share_${kind}_text`)}
        ${addresses[kind].length > LONG_LINK ? t("study.long_link") : ""}
      </p>`,
      link.render(),
      kind === "position"
        ? button(isCopied ? "confirm" : "copy", t("study.copy_text"), copy, { action: "copy-text" })
        : nothing,
    ],
  });
}

/** @param {Notebook} notebook @param {ShownPosition} shown */
export function openMenu(notebook, shown) {
  const rename = (/** @type {Event} */ event) =>
    attempt(async () => notebook.rename(valueOf(event)));
  const save = () => saveText(fileText(notebook.study), "goldmines-study");
  const open = () => askForFile((file) => attempt(() => enterStudy(file), "failed.open"));
  const reopen = () => openMenu(notebook, shown);
  passSeats(shown.position, notebook.seats);
  openDialog({
    name: "study-menu",
    title: () => t("study.menu"),
    body: () =>
      html`<label class="study-title">
          <span>${t("study.name")}</span>
          <input
            type="text"
            maxlength=${notebook.limits.title}
            placeholder=${titleOf({ title: "", seats: notebook.seats })}
            .value=${live(notebook.title)}
            @input=${rename}
          />
        </label>
        <div class="study-actions">
          ${button("download", t("study.save"), save)} ${button("open", t("study.open_file"), open)}
          ${linkButton("edit", t("study.edit"), editorAddress(shown.position))}
          ${linkButton("puzzle", t("study.set_up"), "#/edit")}
          ${button("copy", t("study.paste"), askForPosition, { action: "paste" })}
          ${button("plus", t("study.new"), () => askForNewBoard(shown.view.page), {
            action: "new",
          })}
        </div>
        ${shelf(notebook, reopen)}`,
  });
}

/** @param {Notebook} notebook @param {() => void} reopen */
function shelf(notebook, reopen) {
  const studies = keptStudies();
  return html`<section class="study-shelf">
    <h3>${t("study.kept")}</h3>
    <p class="aside">${t("study.kept_hint")}</p>
    <ul>
      ${studies.map(
        ([id, { study, changedAt }]) =>
          html`<li>
            <a
              class="entry boxed"
              href="#/study/saved/${id}"
              aria-current=${id === notebook.id}
              @click=${closeDialog}
            >
              <bdi>${titleOf(study)}</bdi><span class="aside">${dayText(changedAt)}</span>
            </a>
            ${iconButton("delete", t("games.delete"), () => askToForget(id, notebook, reopen))}
          </li>`,
      )}
    </ul>
  </section>`;
}

/** @param {string} id @param {Notebook} notebook @param {() => void} reopen */
function askToForget(id, notebook, reopen) {
  const forget = () => {
    forgetStudy(id);
    if (id === notebook.id) location.hash = "#/study";
    else reopen();
  };
  askFirst({
    title: t("study.delete_title"),
    text: t("study.delete_text"),
    no: t("games.keep"),
    yes: button("delete", t("games.delete"), forget, { look: "danger" }),
  });
}
