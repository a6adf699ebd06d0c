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
  /** Of its last position, which two copies of a game share. */
  key: string;
  /** Empty until its review is done. */
  players: PlayerProgress[];
}
