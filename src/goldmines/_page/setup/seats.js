/** The rows in which seats are given a colour, a name, and a person or a bot. */

import { hasServer } from "../core/backend.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, live } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { hasNamesake } from "../game/namesakes.js";
import { botChoices, nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";
import { button, iconButton, select, valueOf } from "../ui/controls.js";
import { explainServer } from "../ui/needs-server.js";

const LEAST_SEATS = 2;

/** @param {Seat} seat @param {number} player */
export function playerSelect(seat, player, mayInvite = false) {
  const choices = botChoices();
  if (mayInvite) choices.unshift(["open", t("setup.by_link")]);
  choices.unshift(["person", t("setup.person")]);
  const label = t("setup.who", { seat: player + 1 });
  return select(
    `who-${player}`,
    label,
    choices,
    seat.open ? "open" : (seat.bot ?? "person"),
    (who) => {
      if (who === "open" && !hasServer) return explainServer();
      seat.bot = catalogue.bots.includes(who) ? who : null;
      if (mayInvite) seat.open = who === "open";
      if (seat.open) seat.name = null;
    },
  );
}

/** @param {{ seats: Seat[], first: number | null }} setup */
export function seatRows(setup, { bots = true, mayInvite = false } = {}) {
  const { seats } = setup;
  const free = [...catalogue.art.colours.keys()].find(
    (c) => !seats.some(({ colour }) => colour === c),
  );
  const invited = seats.some(({ open }) => open) ? { open: true } : {};
  const add = () =>
    free !== undefined && seats.push({ name: null, bot: null, colour: free, ...invited });
  const remove = (/** @type {number} */ player) => {
    const starter = setup.first === null ? undefined : seats[setup.first];
    seats.splice(player, 1);
    setup.first = starter && seats.includes(starter) ? seats.indexOf(starter) : null;
  };
  return html`<ol class="seats">
      ${seats.map(
        (seat, player) =>
          html`<li class="seat">
            <span class="colour">${seatPicture(seat)}${colourSelect(seats, player)}</span>
            <input
              type="text"
              name="name-${player}"
              aria-label=${t("setup.name", { seat: player + 1 })}
              placeholder=${nameOf(seats.with(player, { ...seat, name: null }), player)}
              maxlength=${catalogue.max_name_length}
              autocomplete="off"
              aria-invalid=${hasNamesake(seats, player)}
              ?disabled=${seat.open}
              .value=${live(seat.name ?? "")}
              @input=${act((event) => (seat.name = valueOf(event) || null))}
            />
            ${bots ? playerSelect(seat, player, mayInvite) : null}
            ${iconButton("close", t("setup.remove", { seat: player + 1 }), () => remove(player), {
              off: seats.length <= LEAST_SEATS,
            })}
          </li>`,
      )}
    </ol>
    ${button("plus", t("setup.add"), add, { off: free === undefined })}`;
}

/** Taking another seat's colour swaps the two. @param {Seat[]} seats @param {number} player */
function colourSelect(seats, player) {
  const seat = seats[player];
  /** @type {[string, string][]} */
  const choices = catalogue.art.colours.map((_, colour) => [String(colour), t(`colour.${colour}`)]);
  const label = t("setup.colour", { seat: player + 1 });
  return select(`colour-${player}`, label, choices, String(seat.colour), (value) => {
    const holder = seats.find(({ colour }) => colour === Number(value));
    if (holder) holder.colour = seat.colour;
    seat.colour = Number(value);
  });
}
