/** How players, tiles and places are called. */

import { catalogue } from "../core/catalogue.js";
import { newestCell, sameCell } from "../core/cells.js";
import { expansions, lookOf } from "../core/expansions.js";
import { counted, hasText, listed, t } from "../core/i18n.js";
import { tokensOf } from "../core/saved-games.js";
import { tileAt } from "../ui/art.js";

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

/** "Your turn", or what the phase has instead. @param {string} phase @param {string} [name] Without one, the reader. */
export function turnTitle(phase, name) {
  const key = hasText(`turn.${phase}`) ? `turn.${phase}` : "turn.of";
  return name === undefined ? t(`${key}_you`) : t(key, { name });
}

/** What the expansions let players gather, each with its name. @param {PageView} page @returns {[string, number[]][]} */
export const holdingsOf = ({ holdings }) =>
  Object.entries(holdings)
    .filter(([name]) => hasText(`holding.${name}`))
    .map(([name, counts]) => [t(`holding.${name}`), counts]);

/** Any move in a few words: "Follower: road, east". @param {DescribedMove} move */
export function moveText(move) {
  const { kind, cell, spot, number } = move;
  const text = lookOf("moves", kind)?.text;
  if (text) return text(move);
  if (spot) return `${t(`figure.${kind}`)}: ${spotText(spot)}`;
  if (cell) return cellText(cell);
  return move.tile ? tileText(move.tile) : t(`do.${kind}`, { number: String(number) });
}

/** For a screen reader: with what the board shows of it. @param {DescribedMove} move @param {View} view */
export function moveLabel(move, view) {
  const { kind, cell, spot, rotation } = move;
  const label = lookOf("moves", kind)?.label;
  if (label) return label(move, view);
  if (cell && view.tile && rotation !== undefined) {
    return `${cellText(cell)}: ${tileText(view.tile, rotation)}`;
  }
  const named = figureNamedBy(move, view);
  if (named) {
    const [figure, owner, at, on] = named;
    const whose = ownedText(figure, nameOf(view.page.seats, owner));
    return `${t(`figure.${kind}`)}: ${whose}, ${spotText(on)} (${cellText(at)})`;
  }
  const isElsewhere = cell && spot && !sameCell(cell, newestCell(view.page));
  return isElsewhere && move.piece ? `${moveText(move)} (${cellText(cell)})` : moveText(move);
}

/** The figure on the board that a move is about, if any. @param {DescribedMove} move @param {View} view @returns {PlacedFigure | null} */
export const figureNamedBy = ({ kind, piece, owner, cell, spot }, { to_move }) =>
  piece && cell && spot && lookOf("moves", kind)?.namesFigure
    ? [piece, owner ?? to_move, cell, spot]
    : null;

/** "Ana's follower". @param {string} figure @param {string} name */
export const ownedText = (figure, name) => t(`owned.${figure}`, { name });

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
  const tile = catalogue.tiles[id];
  const { edges, marks, buildings } = tile;
  const sidesOf = (/** @type {string} */ kind) =>
    SIDES.filter((_, side) => edges[(side + 4 - rotation / 90) % 4] === kind);
  const parts = ["city", "road", "river"]
    .filter((kind) => edges.includes(kind))
    .map((kind) => `${t(`feature.${kind}`)} ${listed(sidesOf(kind).map((s) => t(`side.${s}`)))}`);
  return [
    ...parts,
    ...buildings.map((kind) => t(`feature.${kind}`)),
    ...marks.map((mark) => t(`mark.${mark}`)),
    ...expansions().flatMap((one) => one.tileWords?.(tile, rotation) ?? []),
  ].join("; ");
}

/** For an expansion's `tileWords`: the names of those of its marks that a tile has. @param {string[]} marks */
export const markWords = (marks) => (/** @type {TileFacts} */ tile) =>
  marks.filter((mark) => tile.tile_marks.includes(mark)).map((mark) => t(`mark.${mark}`));

/** "2 east: road east and west". @param {PlacedTile[]} board @param {Cell} cell */
export function laidTileText(board, cell) {
  const [, , id, rotation] = tileAt(board, cell);
  return `${cellText(cell)}: ${tileText(id, rotation)}`;
}

/** @param {number} count */
export const tilesLeftText = (count) => t("game.tiles_left", { tiles: counted("tiles", count) });
