/** The list of lessons, with the exercises that have been solved. */

import { insist } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { tilePicture } from "../ui/art.js";
import { told } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { isSolved } from "./progress.js";

/** @type {Record<string, string>} */
const PICTURES = { monasteries: "A", sharing: "M", fields: "V" };

/** @implements {PageScreen} */
export class LessonsScreen {
  /** @type {LessonContents | undefined} */
  #contents;
  #opening = new Loading(insist(backend.lessons).then((all) => (this.#contents = all)));

  title() {
    return t("lessons.title");
  }

  render() {
    if (!this.#contents) return this.#opening.render();
    return html`<main class="page lessons">
      ${pageBar(t("lessons.title"), "#/practice")}
      <p>${t("lessons.intro")}</p>
      ${Object.entries(this.#contents).map(([lesson, exercises]) => lessonBox(lesson, exercises))}
    </main>`;
  }
}

/** @param {string} lesson @param {string[]} exercises */
const lessonBox = (lesson, exercises) =>
  html`<section class="box">
    <header>
      ${tilePicture(PICTURES[lesson])}
      <div>
        <h2>${t(`lessons.${lesson}`)}</h2>
        <p class="aside">${t(`lessons.${lesson}_hint`)}</p>
      </div>
    </header>
    <ol>
      ${exercises.map(
        (exercise, index) =>
          html`<li>
            <a class="button" href="#/lessons/${lesson}/${exercise}">
              <span>${index + 1}. ${t(`lessons.${lesson}.${exercise}`)}</span>
              ${isSolved(lesson, exercise)
                ? told(icon("confirm"), t("lessons.solved"), "solved")
                : nothing}
            </a>
          </li>`,
      )}
    </ol>
  </section>`;
