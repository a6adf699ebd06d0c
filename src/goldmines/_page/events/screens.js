/** The events' screens, by their addresses. */

import { noServerScreen } from "../club/no-server.js";
import { hasServer } from "../core/backend.js";
import { insist } from "../core/failure.js";
import { Loading } from "../ui/waiting.js";
import { checkKey } from "./backend.js";
import { EventScreen } from "./event-screen.js";
import { saveKey } from "./keys.js";
import { ListScreen } from "./list-screen.js";
import { ProjectorScreen } from "./projector-screen.js";
import { sendResult } from "./scorekeeping.js";
import { SetupScreen } from "./setup-screen.js";

/** @param {string} _name @param {string[]} parts @returns {PageScreen} */
export function screenAt(_name, [id, what, detail]) {
  if (!hasServer) return noServerScreen;
  if (!id) return new ListScreen();
  if (id === "new") return new SetupScreen();
  if (what === "screen") return new ProjectorScreen(id);
  if (what === "key" && detail) return errand(id, takeKey(id, detail));
  if (what === "kept" && detail) return errand(id, sendResult(detail));
  return new EventScreen(id);
}

/** @param {string} id @param {string} key */
async function takeKey(id, key) {
  await insist(() => checkKey(id, key));
  saveKey(id, key);
}

/** Once the task is done, it gives way to the event's own address. @param {string} id @param {Promise<void>} task */
function errand(id, task) {
  const address = location.hash;
  return new Loading(
    task.then(() => location.hash === address && location.replace(`#/events/${id}`)),
  );
}
