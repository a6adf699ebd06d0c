// What the scorekeeper stores, and what _tables/scorekeeping sends it.

interface KeptSetup extends Rules {
  seats: { name: string | null; colour: number }[];
}

/** A game at a real table. Its moves are those of a record, however the board is turned. */
interface KeptGame {
  setup: KeptSetup;
  moves: string[];
  /** The table stopped with tiles left. */
  ended: boolean;
}

interface KeptClock {
  clock_seconds: number;
  increment_seconds: number;
  /** Each seat's seconds up to `since`, less its increments. A seat that is missing has used none. */
  used: number[];
  /** The furthest that the game has got. Only a turn beyond it earns an increment. */
  turn: number;
  seat: number;
  /** When it began to run for `seat`, in milliseconds. Null while it is paused. */
  since: number | null;
}

/** What the browser stores of it. docs/storage.md describes the format. */
interface Keeping {
  version: number;
  game: KeptGame;
  facing: number;
  /** Corrections and pastes, each of which one undo takes back. The newest is last. */
  leaps: { from: KeptGame; to: KeptGame }[];
  /** The server's copy, from when the game was last over. */
  stored: string | null;
  /** The table of an event that it is played at, with its players' ids and names. */
  event?: { id: string; round: number; table: number; players: string[]; names: string[] };
  scores: number[];
  tiles_left: number;
  changedAt: number;
  clock?: KeptClock | null;
}

interface KeptTurn {
  number: number;
  player: number;
  /** How many moves came before its draw. */
  start: number;
  tile: string;
  moves: string[];
  /** The one in which each move was made. */
  phases: string[];
  finished: boolean;
  discarded: boolean;
}

interface Placement {
  move: string;
  cell: Cell;
  rotation: number;
}

interface KeptPosition {
  view: View;
  survey: Survey;
  turns: KeptTurn[];
  placements: Record<string, Placement[]>;
  /** The table is to report what chance brought: a tile, a roll or a message. */
  is_chance: boolean;
  /** The turn has begun, and its figure is not decided on yet. */
  is_draft: boolean;
  /** How else the tile of a draft can lie on its cell. */
  rotations: Placement[];
  fields: { place: Place; cities: Place[] }[];
  undo_leaves: number;
  stop: TypingStop | null;
}

/** Why typed moves were not read to the end. */
interface TypingStop {
  phrase: string;
  rest: string;
  code: string;
  /** The text at fault. The `choices`, all `of` one sort, would do in its place. */
  part: string;
  of: "word" | "tile" | "cell" | "rotation" | "figure" | "spot" | "number" | "move" | null;
  choices: string[];
}

interface CorrectionLoss {
  /** The `start` of its turn, before the correction. */
  start: number;
  part: string;
  why: string;
  at: number | null;
}

interface CorrectionOutcome {
  moves: string[];
  kept: number;
  changed_hands: number;
  losses: CorrectionLoss[];
}
