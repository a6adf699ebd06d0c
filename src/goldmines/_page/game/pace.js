/** A game's time in words. */

import { counted, t } from "../core/i18n.js";

/** @typedef {Pick<PageView["options"], "clock_seconds"> & Partial<PageView["options"]>} Pace */

/** "10 minutes each + 5 s a turn", "3 days a move" or "No clock". @param {Pace} pace */
export function paceText({ clock_seconds, increment_seconds: seconds, days_per_move, slow }) {
  if (days_per_move) return t("pace.days", { count: days_per_move });
  if (!clock_seconds) return t(slow ? "pace.slow" : "pace.live");
  const each = t("pace.clock", { minutes: counted("minutes", Math.ceil(clock_seconds / 60)) });
  return seconds ? `${each} ${t("pace.increment", { seconds })}` : each;
}
