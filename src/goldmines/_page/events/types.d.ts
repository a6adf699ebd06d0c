// What _server/club/events/views.py sends. docs/events.md describes the public keys.

type EventFormat = "swiss" | "round_robin" | "knockout";
type EventPlay = "online" | "tables";

interface Pairing {
  table: number;
  players: string[];
  scores: number[] | null;
  game: string | null;
  forfeits?: string[];
}

interface Entrant {
  id: string;
  name: string | null;
  withdrawn: boolean;
}

interface EventStanding {
  player: string;
  wins: number;
  buchholz: number;
  difference: number;
}

interface EventView {
  name: string;
  format: EventFormat;
  play: EventPlay;
  rated: boolean;
  players: Entrant[];
  rounds: { round: number; pairings: Pairing[] }[];
  standings: EventStanding[];
  is_over: boolean;
  winners: string[];
  page: {
    revision: number;
    settings: Rules & PageView["options"];
    planned_rounds: number;
    stopped: boolean;
    takes_entries: boolean;
    /** Those who have been knocked out. */
    out: string[];
    places: [player: string, place: number][];
    /** For each pairing: who has won or goes on, and whose scorekeeper sent the result. */
    tables: { winner?: string | null; sender?: string | null }[][];
  };
}

interface EventSummary extends Pick<EventView, "name" | "format" | "play" | "is_over"> {
  id: string;
  players: number;
  round: number;
}
