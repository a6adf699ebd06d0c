/** Typing or pasting many moves at once. */

import { Failure } from "../core/failure.js";
import { hasText, t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { spotText } from "../game/words.js";
import { button, valueOf } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { failureText } from "../ui/notice.js";

/** @import { Keeper } from "./keeper.js" */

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

/** @param {Keeper} keeper @param {TypingStop | null} stop */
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
        <pre>${t("keeper.type_example")}</pre>
        ${moreExamples(keeper.game.setup)}`,
    foot: () => button("confirm", t("keeper.type_enter"), enter, { look: "primary" }),
  });
}

/** @param {Rules} rules */
function moreExamples({ expansions }) {
  const keys = expansions.map((name) => `keeper.example.${name}`).filter(hasText);
  if (!keys.length) return nothing;
  return html`<p class="aside">${t("keeper.type_more")}</p>
    <pre>${keys.map((key) => t(key)).join("\n")}</pre>`;
}

/** @param {TypingStop} stop */
function stopNote({ phrase, code, part, of, choices }) {
  const shown = choices.map((choice) => choiceText(of, choice)).join(" · ");
  return html`<div class="stopped" role="alert">
    <p><b>${t("keeper.type_stopped", { phrase: shortened(phrase) })}</b></p>
    <p>
      ${part && part !== phrase ? t("keeper.type_part", { part: shortened(part) }) : nothing}
      ${failureText(new Failure(code))}
    </p>
    ${shown ? html`<p>${t(`keeper.would_do.${of}`, { choices: shown })}</p>` : nothing}
  </div>`;
}

/** As it can be typed in the reader's language. @param {TypingStop["of"]} of @param {string} choice */
function choiceText(of, choice) {
  if (of === "figure") return t(`figure.${choice}`).toLowerCase();
  return of === "spot" ? spotText(choice) : choice;
}

/** @param {string} text */
const shortened = (text) =>
  text.length > QUOTED_LETTERS ? `${text.slice(0, QUOTED_LETTERS)}…` : text;
