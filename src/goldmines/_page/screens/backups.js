/** The ways into saving and restoring a backup, whose code is loaded only when it is needed. */

import { t } from "../core/i18n.js";
import { withPart } from "../core/parts.js";
import { button } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { askForFile } from "../ui/download.js";
import { attempt } from "../ui/notice.js";

const HEAD_BYTES = 1024;

const dialogs = () => withPart(import("../backup/dialogs.js"), "backup");

const save = () => attempt(async () => (await dialogs()).save(), "failed.backup");

/** @param {File} file */
const restore = (file) => attempt(async () => (await dialogs()).restore(file), "failed.restore");

export const saveButton = () =>
  button("download", t("backup.save"), save, { action: "save-backup" });

export const restoreButton = () =>
  button("open", t("backup.restore"), () => askForFile(restore), { action: "restore-backup" });

/** By how it begins, since it may be large. Without the zeros, UTF-16 will do. @param {File} file */
export async function isBackup(file) {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  return /"format"\s*:\s*"goldmines-backup"/.test(head.replaceAll("\0", ""));
}

/** @param {File} file */
export const offerToRestore = (file) =>
  askFirst({
    title: t("backup.offer_title"),
    text: t("backup.offer_text"),
    no: t("backup.offer_no"),
    yes: button("open", t("backup.restore"), () => restore(file), { look: "primary" }),
  });
