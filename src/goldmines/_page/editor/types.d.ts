// What the host tells the editor. _tables/editing/shown.py builds it.

/** A position in the making, which may be impossible. */
interface Sketch {
  text: string;
  /** As the engine spells it, if it is possible. */
  position: string | null;
  fault: { code: string; params: Record<string, string | number>; cells: Cell[] } | null;
  /** The pairs of tiles whose sides do not match. */
  clashes: [Cell, Cell][];
  fields: import("../overlays/fields.js").Held[];
  board: PlacedTile[];
  figures: PlacedFigure[];
  pieces: Piece[];
  extras: Extras;
  rules: Rules;
  /** The scores, and what else each player has a number of, by the text's section. */
  counts: Record<string, number[]>;
  player: number;
  hand: string | null;
  is_within_a_turn: boolean;
  figure_kinds: string[];
  piece_kinds: string[];
  tiles: { id: string; unused: number; in_bag: number }[];
  /** For each of `tiles`, a bit for each quarter turn with which it fits the cell. */
  openings: [cell: Cell, turns: number[]][];
}
