/** Pasting a log from Board Game Arena, with the guide to getting one. */

import { catalogue } from "../core/catalogue.js";
import { Failure } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { button, valueOf } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { askForFile } from "../ui/download.js";

const MAX_PAGE_BYTES = 16 * 1024 * 1024;

/** @param {(file: File) => unknown} open */
export function askForLog(open) {
  let typed = "";
  const openText = (/** @type {string} */ text) => open(new File([text], "log"));
  /** It never enters the field, which would take a phone seconds to lay out. @param {ClipboardEvent} event */
  const openPasted = (event) => {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text/plain");
    if (!file && !text) return;
    event.preventDefault();
    if (file) open(file);
    else openText(text ?? "");
  };
  openDialog({
    name: "bga",
    title: () => t("bga.title"),
    body: () =>
      html`<textarea
          rows="2"
          aria-label=${t("bga.field")}
          placeholder=${t("bga.field")}
          spellcheck="false"
          autocapitalize="off"
          @paste=${openPasted}
          @input=${(/** @type {Event} */ event) => (typed = valueOf(event))}
        ></textarea>
        ${guide()}`,
    foot: () => [
      button("open", t("bga.file"), () => askForFile(open)),
      button("confirm", t("bga.open"), () => openText(typed), { look: "primary" }),
    ],
  });
}

const guide = () =>
  html`<section>
      <h3>${t("bga.how")}</h3>
      <ol>
        <li>${t("bga.step_replay")}</li>
        <li>
          ${t("bga.step_console")}
          <pre>copy(g_gamelogs)</pre>
        </li>
        <li>${t("bga.step_paste")}</li>
      </ol>
      <p>${t("bga.or_save")}</p>
    </section>
    <p class="aside">${t("bga.limits")}</p>`;

/** A saved page may be larger than a host takes, though the log in it is not. @param {File} file */
export async function logInPage(file) {
  if (file.size > MAX_PAGE_BYTES) throw new Failure("too_large");
  const page = await file.text().catch(() => Promise.reject(new Failure("unreadable_file")));
  const start = page.search(/g_gamelogs\s*=\s*[{[]\s*[{"]/);
  if (start < 0) throw new Failure("too_large");
  return new Blob([page.slice(start)]).slice(0, catalogue.max_record_bytes);
}
