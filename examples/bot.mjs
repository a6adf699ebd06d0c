// A bot in JavaScript, which needs only Node. docs/protocol.md describes the messages.
//
//     goldmines arena "cmd:node examples/bot.mjs" random
//
// It lays each tile where it has the most neighbours, and keeps two followers for the best places.

import { createInterface } from "node:readline";

const WORTH = { monastery: 3, city: 2, road: 1 };
const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

function worth(move, { board, supply, player }) {
  const [kind, place] = move.split(" ");
  if (kind === "tile") {
    const [x, y] = place.split(",").map(Number);
    const isLaid = ([dx, dy]) => board.some(({ cell }) => cell[0] === x + dx && cell[1] === y + dy);
    return STEPS.filter(isLaid).length;
  }
  if (kind === "follower") return (WORTH[place] ?? -1) - (supply[player] > 2 ? 0 : 1.5);
  return 0;
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const better = (one, other) => (worth(other, request) > worth(one, request) ? other : one);
  console.log(JSON.stringify({ move: request.legal_moves.reduce(better) }));
}
