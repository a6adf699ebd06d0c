/** The progress of saving or restoring, and then what came of it. Closing the dialog stops it. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { button } from "../ui/controls.js";
import { closeDialog, dialogShows, openDialog } from "../ui/dialog.js";
import { saveText } from "../ui/download.js";
import { failureText } from "../ui/notice.js";
import { backupText, readBackup } from "./file.js";
import { Job } from "./job.js";
import { merge } from "./restoring.js";
import { gather } from "./saving.js";

const MOST_PROBLEMS_NAMED = 20;
const CONTENTS = ["games", "kept", "studies", "reviews", "tries"];

export async function save() {
  const { job, dialog } = showProgress("backup.saving");
  const backup = await gather(job);
  if (!dialogShows(dialog)) return;
  if (!job.goesOn) {
    closeDialog();
    if (job.failure) throw job.failure;
    return;
  }
  const text = backupText(backup);
  const download = () => saveText(text, "goldmines-backup");
  download();
  openDialog({
    name: "backup finished",
    title: () => t("backup.saved"),
    body: () => [
      contents("backup.holds", job, [t("backup.preferences")]),
      remarks(job, ["seats"]),
      problems("backup.unsaved", job),
      html`<p class="aside">${t("backup.private")}</p>`,
    ],
    // A browser may refuse a download that comes long after the tap.
    foot: () => [button("download", t("backup.again"), download), doneButton()],
  });
}

/** @param {Blob} file */
export async function restore(file) {
  const backup = await readBackup(file);
  const { job, dialog } = showProgress("backup.restoring");
  await merge(backup, job);
  if (!dialogShows(dialog)) return;
  const { counts, failure, total, done } = job;
  const isNew = [...CONTENTS, "preferences", "advanced", "copied"].some((key) => counts[key]);
  const isWhole = done === total && !job.problems.length;
  const title = isNew ? (isWhole ? "restored" : "partly_restored") : "nothing_restored";
  openDialog({
    name: "backup finished",
    title: () => t(`backup.${title}`),
    body: () => [
      contents("backup.added", job, counts.preferences ? [t("backup.preferences")] : []),
      remarks(job, ["advanced", "copied", "present", "studies_present", "elsewhere"]),
      total ? nothing : html`<p>${t("backup.no_games")}</p>`,
      problems("backup.unrestored", job),
      done < total
        ? html`<p class="fault">
            ${failure ? failureText(failure) : ""} ${t("backup.left", { count: total - done })}
          </p>`
        : nothing,
    ],
    foot: doneButton,
  });
}

/** @param {string} title */
function showProgress(title) {
  /** @type {import("../ui/dialog.js").Dialog} */
  const dialog = {
    name: "backup",
    title: () => t(title),
    body: () =>
      html`<progress max=${job.total || 1} value=${job.done} aria-label=${t(title)}></progress>
        <p>${t("backup.progress", { done: job.done, total: job.total })}</p>
        <p class="aside" role="status">${job.isThrottled ? t("backup.throttled") : ""}</p>`,
    foot: () => button(null, t("backup.stop"), () => (job.isStopped = true), { action: "stop" }),
  };
  const job = new Job(() => dialogShows(dialog));
  openDialog(dialog);
  return { job, dialog };
}

const doneButton = () => button("confirm", t("backup.done"), closeDialog, { look: "primary" });

/** @param {Job} job @param {string[]} outcomes */
const countTexts = ({ counts }, outcomes) =>
  outcomes.filter((key) => counts[key]).map((key) => t(`backup.${key}`, { count: counts[key] }));

/** @param {Job} job @param {string[]} outcomes */
const remarks = (job, outcomes) => countTexts(job, outcomes).map((text) => html`<p>${text}</p>`);

/** @param {string} lead @param {Job} job @param {string[]} more */
const contents = (lead, job, more) => list(t(lead), [...countTexts(job, CONTENTS), ...more]);

/** @param {string} lead @param {Job} job */
function problems(lead, { problems }) {
  const named = problems.slice(0, MOST_PROBLEMS_NAMED);
  const count = problems.length - named.length;
  return list(t(lead), [
    ...named.map(({ name, failure }) => html`<b><bdi>${name}</bdi>:</b> ${failureText(failure)}`),
    ...(count ? [t("backup.more_problems", { count })] : []),
  ]);
}

/** @param {string} lead @param {unknown[]} items */
const list = (lead, items) =>
  items.length
    ? html`<div>
        <p>${lead}</p>
        <ul>
          ${items.map((item) => html`<li>${item}</li>`)}
        </ul>
      </div>`
    : nothing;
