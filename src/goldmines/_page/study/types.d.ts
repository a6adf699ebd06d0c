// _tables/studying builds these. docs/study.md describes a study's file.

interface StudyPlace {
  line: number;
  after: number;
}

interface StudyLine {
  from?: StudyPlace;
  moves: string[];
  comments: Record<string, string>;
}

interface Study {
  format: string;
  version: number;
  title: string;
  seats: Seat[];
  position: string;
  lines: StudyLine[];
  place: StudyPlace;
}

interface StudyStep extends Step {
  in_hand: string | null;
  is_chance: boolean;
  is_forced: boolean;
}

interface OpenedStudy {
  study: Study;
  /** For each line. */
  steps: StudyStep[][];
  limits: Record<"bytes" | "lines" | "moves" | "depth" | "comment" | "title", number>;
}

/** The position after a move. The first of its children continues its line. */
interface StudyNode {
  /** The root has neither. */
  step: StudyStep | null;
  parent: StudyNode | null;
  children: StudyNode[];
  comment: string;
}

interface KeptStudy {
  changedAt: number;
  study: Study;
}

interface Outlook {
  win: number;
  lead: number;
  exact: boolean;
}

interface RankedTurn extends Outlook {
  /** Null for the study's own turn, if that is not among the best. */
  rank: number | null;
  steps: Step[];
  is_played: boolean;
  reasons: Reason[];
}
