// What an expansion's file may export by default. It gives only the parts that it needs.
// Its texts are found by their keys: see docs/page.md.

type LogEntry = import("../game/entries.js").Entry;

/** How an expansion is introduced. */
interface RulesCard {
  /** The tile that stands for it in the set-up. */
  tile?: string;
  /** What does so, if it has no tiles. */
  picture?(): unknown;
  /** Its part of the rules. */
  chapters(rules: Rules): Chapter[];
  /** The card is offered at the first of its tiles, or as soon as this holds. */
  alsoMatters?(view: View): boolean;
  isNeverOffered?: boolean;
}

interface Expansion extends RulesCard {
  /** In words, what it draws on a tile as a whole. */
  tileWords?(tile: TileFacts, rotation: number): string[];

  phases?: Record<string, PhaseLook>;
  moves?: Record<string, MoveLook>;
  /** Options that are on show only while their button is pressed. Its text is `figure.NAME`. */
  groups?: Record<string, { has(move: DescribedMove, view: View): boolean; picture(): unknown }>;
  /** The prompt's second line, if it has more to say than the usual one. */
  hint?(choice: import("../game/choice.js").Choice, view: View): string | undefined;

  events?: Record<string, EventLook>;
  /** Joins, rewords or drops the entries of its events. There is one for each event to begin with. */
  entries?(entries: LogEntry[], page: PageView): LogEntry[];
  /** For a screen reader, what some new events have done besides their entries. */
  say?(events: LogEntry[], view: View): string[];

  pieces?: Record<string, PieceLook>;
  /** More to draw on the board, below the pieces. */
  onBoard?(page: PageView): unknown;
  /** What lies on the board while some entries are still to be told, or being told. */
  whileTelling?(entries: LogEntry[], page: PageView): Partial<OnShow> | undefined;

  /** Beside a player's figures in hand. */
  inHand?(page: PageView, player: number): unknown;
  /** A line of its own for each player. */
  playerRow?(view: View, player: number): unknown;
  /** Below all the players. Two expansions may share one. */
  panel?: (view: View, chosen?: DescribedMove) => unknown;
  /** After a feature's size. */
  featureFact?(feature: Feature, page: PageView): unknown;
  /** Sentences on what a feature is worth. */
  worthNotes?(feature: Feature, seats: Seat[]): string[];
  /** The rows of the score sheet that it adds or changes, by what is scored. */
  sheet?: Record<string, { title?: string; beside?(view: View, player: number): unknown }>;

  /** By the marks of its tiles, the badges with which the scorekeeper's picker finds them. */
  emblems?: Record<string, Emblem>;
  /** A line of the scorekeeper's report on a turn's events. */
  reportLine?(events: LogEntry[], view: View): unknown;
  /** What one player's events of a turn leave them to do at a real table. */
  chores?(events: LogEntry[]): string[];
}

interface Emblem {
  drawing: string;
  /** How far the drawing goes from its centre. */
  reach: number;
  /** The key of its name, if that is not `mark.MARK` or `feature.MARK`. */
  text?: string;
  /** The mark points somewhere, which a badge on the tile's picture would belie. */
  hasDirection?: boolean;
}

type OnShow = Pick<PageView, "pieces" | "figures">;

interface PhaseLook {
  /** How long it is on show before a bot's move, or a forced one, settles it. */
  pauseMs: number;
  /** What it is about, for everyone at the table. */
  why?(view: View): string;
  /** In place of the tile in hand. */
  picture?(view: View): unknown;
  /** What those who wait should have in sight. */
  focus?(view: View): Cell[];
  /** The tiles that it bears on, which stay bright. */
  concerns?(view: View): Cell[];
}

interface PieceLook {
  picture(piece: Piece): unknown;
  /** Without one, it stands on its spot, in a row with the figures there. */
  at?(piece: Piece, page: PageView): Point;
  /** It fades while such a move is chosen. */
  isMovedBy?(move: DescribedMove, piece: Piece): boolean;
  /** There is only one, which glides from place to place. */
  glides?: boolean;
}

interface MoveLook {
  /** On its option or its button. By default, the figure that it places. */
  picture?(move: DescribedMove, seat: Seat): unknown;
  /** Its name in a few words. */
  text?(move: DescribedMove): string;
  /** For a screen reader, with what the board shows of it. */
  label?(move: DescribedMove, view: View): string;
  /** What confirming it would do. */
  outcome?(move: DescribedMove, view: View): string;
  /** On its button, if that is not its picture and its name. */
  button?(move: DescribedMove, view: View): { picture: unknown; text: string };
  /** It is about a figure on the board, which is then what one picks. */
  namesFigure?: boolean;
  /** More to draw on its option. */
  remark?(move: DescribedMove, view: View): unknown;
  /** Its place may be far off: the camera goes there only once its button is pressed. */
  isAside?: boolean;
}

interface EventLook {
  /** By default, the text `log.KIND`. */
  text?(entry: LogEntry, name: string, seats: Seat[]): string;
  /** For a screen reader, where it happened. */
  detail?(entry: LogEntry): string;
  /** By default, the player's follower. */
  picture?(entry: LogEntry): unknown;
  /** It gets a card and a moment of its own. */
  isTold?: boolean;
  /** It stays in the log for good, and not only for a round. */
  isKept?: boolean;
  /** The camera shows its cells while it is told. */
  isFollowed?: boolean;
  /** The kinds of entry that it makes needless, by coming straight after them. */
  replaces?: string[];
  /** Drawn on the board while it is told, or chosen in the log. */
  onBoard?(entry: LogEntry, page: PageView): unknown;
  /** Started as soon as it has happened. */
  animate?(event: LogEntry, page: PageView, camera?: import("../board/camera.js").Camera): void;
}

interface Chapter {
  /** Its title is the text `rules.NAME`, and its scene's caption `rules.NAME_picture`. */
  name: string;
  /** What follows `rules.` in the keys of texts, or ready content. False ones are left out. */
  paragraphs: unknown[];
  scene?: Scene;
  /** In place of a scene, where no tiles are shown. */
  picture?: unknown;
  /** Keys as in `paragraphs`: readings for which we found no ruling. */
  ours?: unknown[];
  /** The same for facts that no source confirmed. */
  unconfirmed?: unknown[];
}

/** An illustration. A figure's player is its colour. */
interface Scene {
  tiles: PlacedTile[];
  figures?: PlacedFigure[];
  gold?: PlacedGold[];
  /** More SVG, in the board's units. */
  drawing?: string;
}
