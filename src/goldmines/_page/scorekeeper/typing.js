/** Typing or pasting many moves at once. */

import { Failure } from "../core/api.js";
import { t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { button, valueOf } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { failureText } from "../ui/notice.js";

/** @import { Keeper } from "./keeper.js" */

const EXAMPLE = "U 1,0 0 follower road E\nGM6 0,-1 180 gold 0,0\nE 1,-1 270";
const QUOTED_LETTERS = 60;

/** What has not been entered yet. It waits here while a move is made on the board. @type {WeakMap<Keeper, string>} */
const unread = new WeakMap();

/** Enters what it can, and shows the rest with the reason. @param {Keeper} keeper @param {string} text */
export async function typeMoves(keeper, text) {
  const stop = await keeper.type(text);
  if (!stop) return stop === null;
  unread.set(keeper, stop.rest);
  openTyping(keeper, stop);
  return false;
}

/** @param {Keeper} keeper @param {KeptPosition["stop"]} stop */
export function openTyping(keeper, stop = null) {
  const enter = async () => {
    const text = unread.get(keeper) ?? "";
    if (!text.trim() || !(await typeMoves(keeper, text))) return;
    unread.delete(keeper);
    closeDialog();
  };
  /** @param {KeyboardEvent} event */
  const pressed = ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && enter();
  openDialog({
    name: "typing",
    title: () => t("keeper.type"),
    body: () =>
      html`${stop ? stopNote(stop) : nothing}
        <textarea
          name="moves"
          rows="7"
          aria-label=${t("keeper.type")}
          aria-describedby="typing-help"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(unread.get(keeper) ?? "")}
          @input=${(/** @type {Event} */ event) => unread.set(keeper, valueOf(event))}
          @keydown=${pressed}
        ></textarea>
        <p id="typing-help" class="aside">${t("keeper.type_help")}</p>
        <pre lang="en">${EXAMPLE}</pre>`,
    foot: () => button("confirm", t("keeper.type_enter"), enter, { look: "primary" }),
  });
}

/** @param {NonNullable<KeptPosition["stop"]>} stop */
function stopNote({ phrase, code }) {
  const quoted = phrase.length > QUOTED_LETTERS ? `${phrase.slice(0, QUOTED_LETTERS)}…` : phrase;
  return html`<p class="stopped" role="alert">
    <b>${t("keeper.type_stopped", { phrase: quoted })}</b> ${failureText(new Failure(code))}
  </p>`;
}
