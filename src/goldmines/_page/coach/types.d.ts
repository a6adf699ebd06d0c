// The shapes of what the coach sends. coaching/report.py and _coach/explaining/facts.py build them.

type Side = "played" | "best";

interface Reason {
  about: Side;
  kind: string;
  player: number;
  feature: string | null;
  figure: string | null;
  other: number | null;
  count: number | null;
  percents: [was: number, now: number] | null;
  /** Absent from reviews that were stored before any reason had odds. */
  odds?: [count: number, total: number] | null;
  cells: Cell[];
}

interface Step extends LineStep {
  /** A choice that the coach makes by itself, such as a pick of gold. */
  is_routine: boolean;
}

interface Line {
  view: View;
  survey: Survey;
  /** Whether its moves go as far as a puzzle asks. */
  is_answer: boolean;
}

interface Verdict {
  best: string[];
  best_steps: Step[];
  loss: number;
  grade: string;
  is_mistake: boolean;
  is_puzzle: boolean;
  luck: number;
  /** The part of the luck that a roll brought. */
  roll_luck?: number;
  chances_before: number[];
  chances: number[];
  reasons: Reason[];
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

interface Review {
  game: Summary;
  state: "none" | "waiting" | "running" | "done" | "cancelled" | "failed";
  turns: ReviewedTurn[];
  players: { turns: number; loss: number; luck: number; mistakes: number }[];
  turning_points: { turn: number; cause: string }[];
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
}

interface GamePuzzles {
  game: Summary;
  is_reviewed: boolean;
  puzzles: { turn: number; player: number; loss: number; tile: string }[];
}
