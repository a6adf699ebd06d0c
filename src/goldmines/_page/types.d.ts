// The shapes of what the server sends. _tables/views builds them.

type Cell = [x: number, y: number];
/** A cell, or anything that starts with one. */
type OnCell = readonly [x: number, y: number, ...unknown[]];
type Point = [x: number, y: number];
/** One segment of one placed tile. */
type Place = [cell: Cell, spot: string];

interface Seat {
  name: string | null;
  bot: string | null;
  colour: number;
  open?: boolean;
  guest?: boolean;
  /** The id of the club's player whose seat it is. */
  player?: string | null;
  /** The id of the one player who may take this open seat. */
  challenged?: string | null;
  has_declined?: boolean;
  stand_in?: string | null;
  forfeit?: "resigned" | "time" | null;
}

/** A seat's number, and how many seats there are. */
interface SeatPlace {
  seat: number;
  seats: number;
}

interface Presence {
  seats: number[];
  onlookers: number;
}

interface ServerFacts {
  address: string | null;
  is_public: boolean;
  members_only: boolean;
  name_length: number;
  chat_length: number;
}

type ChatLine = [number: number, seat: number, text: string];

interface Rules {
  expansions: string[];
  farmers: boolean;
  tiny_city: number;
  /** With half the tiles. */
  short?: boolean;
}

interface Summary {
  id: string;
  seats: Seat[];
  rules: Rules;
  scores: number[];
  winners: number[];
  is_over: boolean;
  tiles_left: number;
  by_link: boolean;
  /** The seat whose person must decide, if any. */
  waits_for: number | null;
  undo_request: { seat: number; agreed: number[]; refused: boolean } | null;
  last_said: [number: number, seat: number] | null;
  rematch: string | null;
  ending: "played_out" | "ended_early" | "forfeit" | null;
  /** The record's tag, which may be any text. */
  date: string | null;
  phase: string;
  turn: number;
  move_count: number;
  /** Whether the page may say what a feature is worth and who holds it. */
  aids: boolean;
}

type Term = [name: string, count: number, each: number];
type PlacedTile = [x: number, y: number, id: string, rotation: number];
type PlacedFigure = [kind: string, player: number, cell: Cell, spot: string];
type PlacedGold = [x: number, y: number, nuggets: number];
/** What lies on a tile and is no player's figure. */
type Piece = [kind: string, cell: Cell, spot: string | null, count: number];
/** What is true of a cell for the moment, such as who has a claim on it. */
type Mark = [kind: string, cell: Cell, players: number[]];
type GameEvent = [
  kind: string,
  turn: number,
  player: number | null,
  subject: string | null,
  cells: Cell[],
  place: Place | null,
  points: number,
  terms: Term[],
  final: boolean,
  segments: Place[],
];

/** A move: on a cell, on a spot of a cell's tile, or with neither a plain choice. */
interface DescribedMove {
  /** Its text, which is only ever sent back or compared. */
  move: string;
  kind: string;
  cell: Cell | null;
  spot: string | null;
  /** The figure or other piece that it is made with. */
  piece: string | null;
  rotation?: number;
  tile?: string;
  number?: number;
  word?: string;
  /** Whose figure it names, if that need not be the mover's. */
  owner?: number;
  /** The two sides of its tile that it joins. */
  edges?: string[];
  /** The road that it would make so. */
  joins?: { spots: Place[]; complete: boolean };
  /** What it would score at once. */
  points?: number;
  /** Where it leads if the die shows 1, 2 and so on. */
  reach?: Cell[];
}

/** What lies beside the board. Each part is there only with its expansion. */
interface Extras {
  /** `markers` has each player's points on each marker, and `owed` how far one has yet to move. */
  track?: { spaces: number; markers: number[][]; owed: number[] };
  robbers?: (number | null)[];
  /** A message that has not been seen is null. One comes `every` so many spaces. */
  messages?: {
    reading: string | null;
    pile: (string | null)[];
    extra_turns: number;
    every: number;
  };
  circle?: { cell: Cell; feature: string } | null;
  walk?: { path: Cell[]; steps_left: number } | null;
  fairy_follower?: PlacedFigure | null;
}

/** One move of a line. */
interface LineStep extends DescribedMove {
  phase: string;
  player: number;
}

interface PageView extends Summary {
  revision: number;
  options: {
    show_projected: boolean;
    show_remaining: boolean;
    guided: boolean;
    hints: boolean;
    undo: boolean;
    slow: boolean;
    clock_seconds: number | null;
    increment_seconds: number;
    days_per_move: number | null;
    out_of_time: string;
    next_tile: boolean;
    event: string | null;
    rated: boolean;
    listed: boolean;
  };
  takes_stand_ins: boolean;
  overdue_at: number | null;
  chat: ChatLine[];
  /** The seats that a host may open again. */
  removable: number[];
  turn_player: number;
  undo_seat: number | null;
  lesson: { move: string | null; tip: string } | null;
  /** The legal moves. */
  choices: DescribedMove[];
  board: PlacedTile[];
  figures: PlacedFigure[];
  pieces: Piece[];
  marks: Mark[];
  extras: Extras;
  /** What the expansions in play let a player gather, by its name. */
  holdings: Record<string, number[]>;
  reserve: Record<string, number[]>;
  breakdown: Record<string, number[]>;
  projected: number[] | null;
  remaining: Record<string, number> | null;
  discarded: string[];
  /** The empty cells that no tile can fill any more. */
  dead_cells: Cell[];
  /** The features on which the person to move may put a figure. */
  on_offer: Feature[];
  events: GameEvent[];
}

interface View {
  version: number;
  phase: string;
  to_move: number;
  tile: string | null;
  legal_moves: string[];
  moves: string[];
  scores: number[];
  gold: number[];
  is_over: boolean;
  open_seats: number[];
  clock: { seconds: number[]; running: number | null; deadline: number | null } | null;
  page: PageView;
}

interface Feature {
  kind: string;
  cells: Cell[];
  spots: Place[];
  open_cells: Cell[];
  complete: boolean;
  owners: number[];
  points: number;
  /** What it would score with its open cells filled, and no more. */
  least_when_finished: number;
  can_grow: boolean;
  awards: number[];
  open_cities: number;
  /** What to send for its chance of being finished, if that may be known. */
  ask_chance?: object | null;
  nuggets: number;
}

interface Survey {
  moves: number;
  features: Feature[];
  fits: [cell: Cell, tiles: string[]][];
}

/** A position's text, and any moves since. Draws, rolls and messages are among them. */
interface Reached {
  position: string;
  moves?: string[];
}

interface ShownPosition {
  view: View;
  survey: Survey;
  /** The text of the position after the moves. */
  position: string;
  /** Of each move, if chance decides next. */
  odds: Record<string, number>;
}

interface ArtBundle {
  drawings: Record<string, string>;
  colours: { name: string; fill: string }[];
  tallest_stack: number;
  tiles: Record<
    string,
    {
      nuggets: Record<number, Point>;
      /** Where a piece stands that is on no spot. */
      aside: Record<number, Point>;
      spots: Record<number, Record<string, { anchor: Point; outline: string }>>;
    }
  >;
}

interface TileFacts {
  /** Its own, and for a garden tile that of the tile which it replaces. */
  sets: string[];
  edges: string[];
  gold: boolean;
  /** Those of its segments. */
  marks: string[];
  /** Those of the tile as a whole. */
  tile_marks: string[];
  buildings: string[];
  /** How many separate ones it has. */
  parts: Record<"cities" | "roads" | "fields", number>;
}

interface Catalogue {
  art: ArtBundle;
  tiles: Record<string, TileFacts>;
  bots: string[];
  compiled: boolean;
  expansions: string[];
  /** How many tiles `base` and each expansion bring to a game. */
  /** The expansions that can bring an extra turn. */
  extra_turns: string[];
  tile_counts: Record<"full" | "short", Record<string, number>>;
  gold_steps: { from: number; each: number }[];
  field_points_per_city: number;
  max_name_length: number;
  max_record_bytes: number;
}

/** Something that is asked in the name of some seats of a game. */
type TableChange<Details extends unknown[]> = (
  id: string,
  token: string,
  ...details: Details
) => Promise<View>;

interface Created {
  id: string;
  tokens: (string | null)[];
}

/** Whoever takes the decisions made at a table: a game's `Session`, or a screen with no game. */
interface Mover {
  tokens: (string | null)[];
  canUndo: boolean;
  holds(seat: number): boolean;
  play(move: string): void;
  undo(): void;
}

/** What the address shows. `main.js` holds one at a time. */
interface PageScreen {
  /** What the tab says before the game's name. */
  title?(): string | undefined;
  render(): unknown;
  rendered?(): void;
  key?(event: KeyboardEvent): void;
  leave?(): void;
}

/** A clock that the page itself keeps. */
interface TableTimer {
  /** Changes whenever a mark would look different. */
  state: string;
  asides: string[];
  mark(seat: number): unknown;
  pauseButton(): unknown;
  settingsButton(): unknown;
}
