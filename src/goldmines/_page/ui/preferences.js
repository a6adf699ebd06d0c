/** Language, light or dark, sound, pace, and what is drawn over the board. */

import { LANGUAGES, language, setLanguage, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { PACES, THEMES, changeSettings, settings } from "../core/settings.js";
import { iconButton, segmented, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { attempt } from "./notice.js";

const KEYS = [
  ["← → ↑ ↓", "choose"],
  ["R", "rotate"],
  ["Enter", "confirm"],
  ["P", "pass"],
  ["U", "undo"],
  ["H", "hint"],
  ["Shift + ← → ↑ ↓", "pan"],
  ["+ − 0", "zoom"],
];

export function languageSwitch() {
  /** @type {[string, unknown][]} */
  const choices = Object.entries(LANGUAGES).map(([code, name]) => [
    code,
    html`<span lang=${code}>${name}</span>`,
  ]);
  return segmented("language", t("settings.language"), choices, language, (code) =>
    attempt(async () => {
      await setLanguage(code);
      changeSettings({ language: code });
    }),
  );
}

export const muteButton = () =>
  iconButton(
    settings.sound ? "sound" : "mute",
    t(settings.sound ? "settings.mute" : "settings.unmute"),
    () => changeSettings({ sound: !settings.sound }),
  );

/** A game without aids does not say who holds a field. @param {{ aids: boolean }} page */
export function boardSwitches({ aids }) {
  const one = (/** @type {"coordinates" | "fields"} */ name) =>
    toggle(name, t(`settings.${name}`), settings[name], (on) => changeSettings({ [name]: on }));
  return html`<div>${one("coordinates")}${aids ? one("fields") : null}</div>`;
}

/** @param {() => unknown} [more] What the screen adds at the top. */
export const settingsButton = (more) =>
  iconButton("settings", t("settings.title"), () =>
    openDialog({ name: "settings", title: () => t("settings.title"), body: () => body(more) }),
  );

/** @param {string} name @param {string[]} values @returns {[string, string][]} */
const named = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);

/** @param {() => unknown} [more] */
function body(more) {
  return html`${more?.()} ${languageSwitch()}
    ${segmented("theme", t("settings.theme"), named("theme", THEMES), settings.theme, (theme) =>
      changeSettings({ theme }),
    )}
    ${segmented(
      "sound",
      t("settings.sound"),
      named("sound", ["on", "off"]),
      settings.sound ? "on" : "off",
      (sound) => changeSettings({ sound: sound === "on" }),
    )}
    ${segmented(
      "pace",
      t("settings.pace"),
      named("pace", Object.keys(PACES)),
      settings.pace,
      (pace) => changeSettings({ pace }),
    )}
    <section class="keys">
      <h3>${t("keys.title")}</h3>
      <dl>
        ${KEYS.map(
          ([keys, job]) =>
            html`<dt><kbd>${keys}</kbd></dt>
              <dd>${t(`keys.${job}`)}</dd>`,
        )}
      </dl>
    </section>`;
}
