/** How players, tiles and places are called. */

import { catalogue } from "../core/catalogue.js";
import { sameCell } from "../core/cells.js";
import { counted, listed, t } from "../core/i18n.js";
import { tokensOf } from "../core/saved-games.js";

const SIDES = ["N", "E", "S", "W"];

/** @param {Seat[]} seats @param {number} player */
export function nameOf(seats, player) {
  const { name, bot, colour, open } = seats[player];
  if (open) return t("lobby.open_seat");
  if (name) return name;
  if (!bot) return t(`colour.${colour}`);
  const hasTwin = seats.some((seat, other) => other !== player && seat.bot === bot);
  return hasTwin ? `${t(`bot.${bot}`)} (${t(`colour.${colour}`)})` : t(`bot.${bot}`);
}

/** @param {Seat[]} seats @param {number[]} players */
export const namesOf = (seats, players) => listed(players.map((player) => nameOf(seats, player)));

/** For a `select`. @param {Seat[]} seats @returns {[string, string][]} */
export const playerChoices = (seats) =>
  seats.map((_, player) => [String(player), nameOf(seats, player)]);

/** For a `select`. @returns {[string, string][]} */
export const botChoices = () => catalogue.bots.map((bot) => [bot, t(`bot.${bot}`)]);

/** @param {Summary} game */
export function resultText({ id, seats, winners }) {
  if (!winners.length) return t("end.over");
  const held = tokensOf(id).flatMap((token, seat) => (token ? [seat] : []));
  if (held.length === 1 && winners.length === 1 && held[0] === winners[0]) return t("end.you");
  return t(winners.length > 1 ? "end.shared" : "end.winner", { name: namesOf(seats, winners) });
}

/** How a game ended. Empty if everyone played it out. @param {Summary} game */
export function endingText({ seats, ending, tiles_left }) {
  const sentences = seats.flatMap(({ forfeit }, n) =>
    forfeit ? t(`forfeit.${forfeit}`, { name: nameOf(seats, n) }) : [],
  );
  if (ending === "forfeit") sentences.push(t("end.unscored"));
  if (ending === "ended_early") sentences.push(t("end.early", { count: tiles_left }));
  return sentences.join(" ");
}

/** Those besides the player to move who have a claim on a tile's gold. @param {View} view @param {Cell} cell */
export const rivalsFor = ({ to_move, page }, cell) =>
  page.claims.find(([at]) => sameCell(at, cell))?.[1].filter((player) => player !== to_move) ?? [];

/** Empty unless gold is being shared out. @param {View} view @param {Cell} cell */
export function claimText(view, cell) {
  if (!view.page.claims.length) return "";
  const rivals = rivalsFor(view, cell);
  return t(rivals.length ? "claim.others" : "claim.alone", {
    names: namesOf(view.page.seats, rivals),
  });
}

/** "road" for the spot "road E". @param {string} spot */
export const kindOfSpot = (spot) => spot.split(" ")[0];

/** "a follower in a city". @param {string} figure @param {string} spot */
export const figureText = (figure, spot) =>
  `${t(`a_figure.${figure}`)} ${t(`on.${kindOfSpot(spot)}`)}`;

/** "field, north-north-west". @param {string} spot */
export function spotText(spot) {
  const [kind, side] = spot.split(" ");
  return side ? `${t(`feature.${kind}`)}, ${t(`side.${side}`)}` : t(`feature.${kind}`);
}

/** "2 east, 1 north", counted from the start tile. @param {Cell} cell */
export function cellText([x, y]) {
  const across = x ? [`${Math.abs(x)} ${t(x > 0 ? "side.E" : "side.W")}`] : [];
  const down = y ? [`${Math.abs(y)} ${t(y > 0 ? "side.S" : "side.N")}`] : [];
  return [...across, ...down].join(", ") || t("cell.start");
}

/** "city north; road east and west; pennant". @param {string} id @param {number} rotation */
export function tileText(id, rotation = 0) {
  const { edges, gold, marks, buildings } = catalogue.tiles[id];
  const sidesOf = (/** @type {string} */ kind) =>
    SIDES.filter((_, side) => edges[(side + 4 - rotation / 90) % 4] === kind);
  const parts = ["city", "road", "river"]
    .filter((kind) => edges.includes(kind))
    .map((kind) => `${t(`feature.${kind}`)} ${listed(sidesOf(kind).map((s) => t(`side.${s}`)))}`);
  return [
    ...parts,
    ...buildings.map((kind) => t(`feature.${kind}`)),
    ...[...marks, ...(gold ? ["mine"] : [])].map((mark) => t(`mark.${mark}`)),
  ].join("; ");
}

/** @param {number} count */
export const tilesLeftText = (count) => t("game.tiles_left", { tiles: counted("tiles", count) });
