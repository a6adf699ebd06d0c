/** The position editor. */

import { failureOf, insist, passes } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { loadPart } from "../core/parts.js";
import { redraw } from "../core/redraw.js";
import { passSeats, seatsPassedWith } from "../study/seats.js";
import { tilePicture } from "../ui/art.js";
import { iconButton, linkButton } from "../ui/controls.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { boardSwitches, settingsButton } from "../ui/preferences.js";
import { Loading } from "../ui/waiting.js";
import { cellDock, pictureButton } from "./dock.js";
import { Easel } from "./easel.js";
import { editBag, editHand, editPlayers, editRules } from "./forms.js";
import { editByKey } from "./keys.js";
import { NEW_POSITION, Sketchbook } from "./sketchbook.js";
import { editText } from "./text-form.js";
import { tilesInBag, verdict } from "./verdict.js";

/** @implements {PageScreen} */
export class EditorScreen {
  /** @type {Easel | undefined} */
  #easel;
  #book = new Sketchbook((sketch) => this.#show(sketch));
  #named;
  #opening;
  #hasLeft = false;

  /** @param {string} text Empty to go on with the last one. */
  constructor(text) {
    this.#named = seatsPassedWith(text);
    this.#opening = new Loading(this.#open(text || this.#book.text));
  }

  title() {
    return t("editor.title");
  }

  render() {
    const [easel, book] = [this.#easel, this.#book];
    if (!easel) return this.#opening.render();
    return html`<main class="editor" ?data-busy=${book.isBusy}>
      <div class="bar">
        ${linkButton("home", t("game.home"), "#/", "round")}
        <h1 class="status" tabindex="-1">${t("editor.title")}</h1>
        ${iconButton("undo", t("do.undo"), () => book.step(-1), {
          off: !book.canUndo,
          shortcut: "U",
        })}
        ${iconButton("undo", t("editor.redo"), () => book.step(1), {
          off: !book.canRedo,
          action: "redo",
          shortcut: "Shift+U",
        })}
        ${settingsButton(() => boardSwitches({ aids: true }))}
      </div>
      ${tools(easel)}
      <div class="stage">${easel.board.render(nothing)}</div>
      <div class="cell-dock">${cellDock(easel)}</div>
      ${verdict(easel)}
    </main>`;
  }

  rendered() {
    const board = this.#easel?.board;
    board?.mount();
    if (document.activeElement === document.body && !dialogIsOpen()) board?.focus();
  }

  leave() {
    this.#hasLeft = true;
    this.#easel?.board.unmount();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#easel) editByKey(this.#easel, event);
  }

  /** A text that cannot be read is offered for mending, over a position that can. @param {string} text */
  async #open(text) {
    await Promise.all(["positions", "scorekeeper"].map(loadPart));
    const open = (/** @type {string} */ one) => failureOf(insist(() => this.#book.open(one)));
    const failure = await open(text);
    if (!failure) return;
    if (passes(failure.code)) throw failure;
    if (await open(this.#book.text)) await this.#book.open(NEW_POSITION);
    if (this.#easel && !this.#hasLeft) editText(this.#easel, text, failure);
  }

  /** @param {Sketch} sketch */
  #show(sketch) {
    (this.#easel ??= new Easel(this.#book, sketch, this.#named)).show(sketch);
    passSeats(sketch.position ?? "", this.#easel.view.page.seats);
    redraw();
    // A link may have been followed just now, which the page has yet to hear of.
    if (this.#hasLeft || !location.hash.startsWith("#/edit")) return;
    history.replaceState(null, "", `#/edit/${encodeURIComponent(sketch.text)}`);
  }
}

/** @param {Easel} easel */
function tools(easel) {
  const { sketch } = easel;
  const inHand = sketch.hand ? tilePicture(sketch.hand) : html`<b>?</b>`;
  return html`<div class="editor-tools">
    ${pictureButton("players", icon("people"), t("editor.players"), () => editPlayers(easel))}
    ${pictureButton("rules", icon("rules"), t("editor.rules"), () => editRules(easel))}
    ${pictureButton("hand", inHand, t("editor.hand"), () => editHand(easel))}
    ${pictureButton("bag", html`<b>${tilesInBag(sketch)}</b>`, t("editor.bag"), () =>
      editBag(easel),
    )}
    ${pictureButton("text", icon("copy"), t("editor.text"), () => editText(easel))}
  </div>`;
}
