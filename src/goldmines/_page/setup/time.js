/** The part of a set-up that is about time. */

import { counted, t } from "../core/i18n.js";
import { nothing } from "../core/lit.js";
import { selectRow } from "../ui/controls.js";

const CLOCK_MINUTES = [3, 5, 10, 15, 20, 30, 60];

/** @param {import("./presets.js").Setup} setup */
export function timeRows(setup) {
  const byLink = setup.seats.some(({ open }) => open);
  /** @type {[string, string][]} */
  const paces = CLOCK_MINUTES.map((count) => [
    String(count * 60),
    t("pace.clock", { minutes: counted("minutes", count) }),
  ]);
  paces.unshift(["live", t("pace.live")]);
  if (byLink) paces.push(["slow", t("pace.slow")]);
  const pace = String(setup.clock_seconds ?? (setup.slow && byLink ? "slow" : "live"));
  /** @type {[string, string][]} */
  const outcomes = ["loses", "bot"].map((outcome) => [outcome, t(`out_of_time.${outcome}`)]);
  return [
    selectRow("time", t("setup.time"), paces, pace, (value) => {
      setup.slow = value === "slow";
      setup.clock_seconds = Number(value) || null;
    }),
    setup.clock_seconds
      ? selectRow("out_of_time", t("setup.out_of_time"), outcomes, setup.out_of_time, (value) => {
          setup.out_of_time = value;
        })
      : nothing,
  ];
}
