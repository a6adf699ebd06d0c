/** Handing a record to the browser as a file. */

let lastNamedAt = 0;

/** By the local date and time, to the second, and never the same twice. */
function fileName() {
  lastNamedAt = Math.max(Date.now(), lastNamedAt + 1000);
  const [day, time] = new Date(lastNamedAt).toLocaleString("sv").split(" ");
  return `goldmines-${day}-${time.replaceAll(":", "")}.json`;
}

/** @param {object} record */
export function saveAsFile(record) {
  const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: fileName() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
