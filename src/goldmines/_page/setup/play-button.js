/** The one tap that starts a good game. */

import { t } from "../core/i18n.js";
import { startGame } from "../game/actions.js";
import { button } from "../ui/controls.js";
import { usualSetup } from "./presets.js";

export const playButton = () =>
  button("play", t("home.play"), () => startGame(usualSetup()), { look: "primary large" });
