// docs/storage.md describes the file. What is read from one may hold anything, and is `any`.

interface BackupFile {
  games: any[];
  kept: any[];
  studies: any[];
  preferences: any;
  practice: any;
}

/** What _tables/backup made of a game. */
interface RestoredGame {
  outcome: "restored" | "copied" | "advanced" | "present" | "elsewhere";
  id: string;
  tokens: (string | null)[];
  opener: string | null;
  reviewed?: boolean;
}

type CheckedKeeping = Pick<Keeping, "game" | "facing" | "leaps" | "scores" | "tiles_left">;
