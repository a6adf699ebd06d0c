/** A position's text has no names or colours, so they go beside it, to the editor and back. */

let passed = { position: "", seats: /** @type {Seat[]} */ ([]) };

/** @param {string} position @param {Seat[]} seats */
export function passSeats(position, seats) {
  passed = { position, seats };
}

/** None, unless they were passed with that very position. @param {string} position */
export const seatsPassedWith = (position) => (passed.position === position ? passed.seats : []);
