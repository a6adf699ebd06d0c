// What the club's routes answer. Times are in seconds since 1970.

interface SignedIn {
  id: string;
  name: string;
  token: string;
}

interface Device {
  id: string;
  label: string;
  created_at: number;
  seen_at: number;
}

interface Account {
  id: string;
  name: string;
  /** The id of this device. */
  device: string;
  devices: Device[];
  can_recover: boolean;
}

/** A game, with the id of each seat's player. */
interface GamePlayers {
  id: string;
  players: (string | null)[];
}

interface OwnGames {
  name: string;
  games: (GamePlayers & { at: number })[];
  since: number;
}

interface Invitation {
  id: string;
  uses_left: number;
  expires_at: number;
}

interface FoundPlayer {
  id: string;
  name: string;
  created_at: number;
}
