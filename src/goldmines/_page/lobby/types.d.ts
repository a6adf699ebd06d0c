/** What the server says of ratings, and of the games that it lists. */

interface Rating {
  rating: number;
  /** How many were rated. */
  games: number;
  provisional: boolean;
}

interface Rung extends Rating {
  id: string;
  name: string;
  /** Null before the first rated game. A search gives none. */
  rank?: number | null;
}

interface LadderPage {
  rungs: Rung[];
  total: number;
  own: Rung | null;
}

/** A deleted player's has no id, name, rating or change. */
interface RatedSeat {
  id: string | null;
  name: string | null;
  place: number;
  score: number;
  forfeit: "resigned" | "time" | null;
  rating: number | null;
  change: number | null;
}

interface RatedGame {
  /** Among the player's rated games, from 1. */
  number: number;
  ended_at: number;
  /** The id, unless the game is private and the reader had no seat in it. */
  game: string | null;
  seats: RatedSeat[];
}

interface PlayerProfile extends Rung {
  wins: number;
  history: RatedGame[];
  /** The rating before and after each of the latest games. */
  curve: number[];
}

interface ListedGame {
  id: string;
  seats: Seat[];
  rules: Rules;
  options: PageView["options"];
  scores: number[];
  tiles_left: number;
  is_attended: boolean;
}

interface Pool {
  pace: string;
  clock_seconds: number;
  increment_seconds: number;
  waiting: number;
}

interface LobbyLists {
  challenges: ListedGame[];
  own: ListedGame[];
  open: ListedGame[];
  playing: ListedGame[];
  /** By id. */
  players: Record<string, Rating & { name: string | null }>;
  pools: Pool[];
}

interface SeekState {
  is_seeking: boolean;
  game: string | null;
}

/** What a rated game or a challenge adds to the screen of play. Null leaves the usual in place. */
interface ClubParts {
  /** For one who has a seat, in place of the invitation. */
  waiting(page: PageView): unknown;
  joinForm(page: PageView): unknown;
  /** For the score sheet. */
  result(page: PageView): unknown;
}
