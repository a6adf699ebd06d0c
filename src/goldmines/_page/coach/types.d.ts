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
  cells: Cell[];
}

interface Verdict {
  best: string[];
  loss: number;
  grade: string;
  is_mistake: boolean;
  is_puzzle: boolean;
  luck: number;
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
  played: string[];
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
  moves: string[];
  reasons: Reason[];
}

interface PuzzleAnswer extends Advice {
  solved: boolean;
  loss: number;
}

interface GamePuzzles {
  game: Summary;
  is_reviewed: boolean;
  puzzles: { turn: number; player: number; loss: number; tile: string }[];
}
