// _tables/coaching/practice.py and progress.py build these.

interface ListedPuzzle {
  id: string;
  theme: string;
  grade: number;
}

interface PlayerProgress {
  /** For each third of the tiles. */
  stages: { turns: number; loss: number }[];
  /** By theme, or else under `other`. */
  mistakes: Record<string, number>;
}

interface GameProgress {
  game: Summary;
  /** Empty until its review is done. */
  players: PlayerProgress[];
}
