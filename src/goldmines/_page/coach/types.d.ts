// The shapes of what the coach sends. coaching/report.py and _coach/explaining/facts.py build them.

type Side = "played" | "best";
/** The chance of winning after a turn, and after a better one. */
type Wins = [was: number, now: number];

interface Reason {
  /** In a hint, `avoided` is what another choice would do. */
  about: Side | "avoided";
  kind: string;
  player: number;
  feature: string | null;
  figure: string | null;
  other: number | null;
  count: number | null;
  percents: [was: number, now: number] | null;
  /** Absent from reviews that were stored before any reason had odds. */
  odds?: [count: number, total: number] | null;
  /** The count after the other turn, and the cell that the words name. Old reviews lack both. */
  instead?: number | null;
  cell?: Cell | null;
  cells: Cell[];
}

interface Step extends LineStep {
  /** A choice that is judged by itself, such as a pick of gold or a step of the dragon. */
  is_routine: boolean;
  /** The next one, for what the fairy's point brings before the draw. */
  turn: number;
  /** Where a step of the dragon starts. */
  origin: Cell | null;
}

interface Line {
  view: View;
  survey: Survey;
  /** Whether its moves go as far as a puzzle asks. */
  is_answer: boolean;
}

/** On one player's part in a turn. */
interface Verdict {
  player: number;
  best: string[];
  best_steps: Step[];
  loss: number;
  /** If the chance of winning sets the loss. */
  wins?: Wins;
  grade: string;
  is_mistake: boolean;
  /** It begins after so many of the game's moves. */
  puzzle: { start: number; at_stake: number } | null;
  luck: number;
  /** The part of the luck that a roll brought. */
  roll_luck?: number;
  message_luck?: number;
  chances_before: number[];
  chances: number[];
  reasons: Reason[];
  /** In that on the player who laid the tile: those on others who lost something, or read a message. */
  others?: Verdict[];
}

interface ReviewedTurn {
  number: number;
  player: number;
  tile: string;
  /** How many moves came before it. */
  start: number;
  /** As the game takes them. The steps also have what chance brought. */
  played: string[];
  played_steps: Step[];
  verdict: Verdict | null;
}

interface TurnPart extends ReviewedTurn {
  /** Who laid the tile. `player` is the one who is judged. */
  turn_player: number;
  key: string;
}

interface Review {
  game: Summary;
  state: "none" | "waiting" | "running" | "done" | "cancelled" | "failed";
  turns: ReviewedTurn[];
  players: { turns: number; loss: number; luck: number; mistakes: number }[];
  turning_points: { turn: number; player: number; cause: string }[];
}

interface Advice {
  steps: Step[];
  reasons: Reason[];
}

interface PuzzleAnswer {
  moves: string[];
  reasons: Reason[];
  solved: boolean;
  loss: number;
  wins: Wins | null;
  /** The exact chance after a right answer to an ending of the package. */
  win: number | null;
  /** The solution, if the player asked to see it. */
  revealed?: Step[];
}

/** What the puzzle screen asks of a puzzle. */
interface PuzzleSource {
  readonly listAddress: string;
  open(): Promise<void>;
  heading?(): unknown;
  task(): string;
  line(moves: string[]): Promise<Line>;
  judge(moves: string[]): Promise<PuzzleAnswer>;
  note(solved: boolean): void;
  /** The solution, or null if it is shown on another screen. */
  reveal(): Promise<PuzzleAnswer | null>;
  nextAddress(): Promise<string>;
  studyAddress?(): string;
}

interface GamePuzzles {
  game: Summary;
  is_reviewed: boolean;
  puzzles: {
    turn: number;
    player: number;
    is_out_of_turn: boolean;
    loss: number;
    wins: Wins | null;
    tile: string;
  }[];
}
