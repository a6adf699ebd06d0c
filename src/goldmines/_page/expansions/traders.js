/** Traders and Builders: goods, the builder's extra turn, and what the pig adds. */

import { counted, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { causeOf } from "../game/entries.js";
import { nameOf, ownedText } from "../game/words.js";
import { piece } from "../ui/art.js";
import { told } from "../ui/controls.js";

const GOODS = ["wine", "grain", "cloth"];

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "E", 90], [1, 0, "TB8", 0]],
  figures: [["follower", 0, [0, 0], "city E"], ["builder", 0, [1, 0], "city N"]],
};

/** @type {Expansion} */
export default {
  tile: "TB8",
  emblems: Object.fromEntries(GOODS.map((good) => [good, { drawing: `goods-${good}`, reach: 11 }])),
  alsoMatters: ({ page }) => page.choices.some(({ kind }) => kind === "builder" || kind === "pig"),
  chapters: ({ farmers }) => [
    {
      name: "traders",
      paragraphs: ["traders_goods", "traders_builder", farmers && "traders_pig"],
      scene: SCENE,
    },
  ],
  events: {
    goods: {
      text: ({ subject }, name) => t("log.goods", { name, goods: t(`mark.${subject}`) }),
      isTold: true,
      isKept: true,
    },
    extra_turn: { isTold: true },
    lonely: {
      text: ({ subject }, name) => t("log.lonely", { figure: ownedText(subject, name) }),
      isTold: true,
    },
  },
  entries: (entries, page) =>
    entries.map((entry) => (isLeftAlone(entry, page) ? { ...entry, kind: "lonely" } : entry)),
  inHand: ({ holdings }, player) =>
    GOODS.filter((good) => holdings[good][player]).map((good) =>
      told(
        html`${piece(`<use href="#goods-${good}"/>`, 14)}${holdings[good][player]}`,
        `${t(`mark.${good}`)}: ${holdings[good][player]}`,
        "held",
      ),
    ),
  worthNotes: ({ kind, owners, awards, points }, seats) =>
    owners
      .filter((player) => kind === "field" && awards[player] !== points)
      .map((player) =>
        t("inspect.pig", {
          name: nameOf(seats, player),
          points: counted("points", awards[player]),
        }),
      ),
  sheet: { goods: {} },
};

/** Whether a builder or pig goes back for want of a follower. @param {LogEntry} entry @param {PageView} page */
function isLeftAlone(entry, page) {
  if (entry.kind !== "return" || !["builder", "pig"].includes(entry.subject)) return false;
  const { kind, subject } = causeOf(entry, page);
  return kind !== "score" || subject === "message";
}
