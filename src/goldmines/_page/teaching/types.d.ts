// What the host tells the drill and the lessons. _tables/teaching builds it.

interface DrillQuestion {
  view: View;
  survey: Survey;
  cell: Cell;
  /** The largest answer that any question has. */
  most: number;
  answer: number;
  /** Each tile of the set that fits the cell. */
  kinds: { tile: string; in_set: number; left: number; laid_at: Cell[] }[];
}

/** The names of each lesson's exercises, in order. */
type LessonContents = Record<string, string[]>;

interface PlayedExercise {
  view: View;
  survey: Survey;
  /** Null until the turn is over. */
  is_solved: boolean | null;
  solution: string[];
}
