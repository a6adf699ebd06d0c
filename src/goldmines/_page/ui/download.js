/** Handing a file to the browser, and asking it for one. */

let lastNamedAt = 0;

/** By the local date and time, to the second, and never the same twice. @param {string} stem */
function fileName(stem) {
  lastNamedAt = Math.max(Date.now(), lastNamedAt + 1000);
  const [day, time] = new Date(lastNamedAt).toLocaleString("sv").split(" ");
  return `${stem}-${day}-${time.replaceAll(":", "")}.json`;
}

/** @param {object} record */
export const saveAsFile = (record) => saveText(JSON.stringify(record, null, 1), "goldmines");

/** @param {string} json @param {string} stem How the file's name begins. */
export function saveText(json, stem) {
  const file = new Blob([json], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: fileName(stem) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(file: File) => unknown} onChosen */
export function askForFile(onChosen) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}
