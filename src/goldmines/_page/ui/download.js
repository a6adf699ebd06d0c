/** Handing a record to the browser as a file. */

/** @param {object} record */
export function saveAsFile(record) {
  const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  const download = `goldmines-${new Date().toLocaleDateString("sv")}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
