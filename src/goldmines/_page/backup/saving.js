/** Gathers what this browser and its host have. */

import { tries } from "../coach/puzzle-book.js";
import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { dayText, t } from "../core/i18n.js";
import { heldTokensOf, savedGames } from "../core/saved-games.js";
import { results } from "../practice/results.js";
import { keptGames } from "../scorekeeper/kept-games.js";
import { keptStudies } from "../study/shelf.js";
import { storedPreferences } from "./preferences.js";

/** @param {import("./job.js").Job} job @returns {Promise<BackupFile>} */
export async function gather(job) {
  const puzzles = puzzlesByGame();
  const games = savedGames().map((game) => ({
    ...game,
    puzzles: puzzles.get(game.id),
    table: null,
  }));
  job.total = games.length;
  for (const game of games) {
    await job.take(t("backup.game_opened", { day: dayText(game.openedAt) }), async () => {
      const { table } = await backend.backUpGame(game.id, heldTokensOf(game.id)).catch(unlessGone);
      game.table = table;
      job.count(table ? "games" : "seats");
      job.count("reviews", Number(table?.review.length > 0));
    });
  }
  const kept = keptGames().map(([id, keeping]) => ({ id, ...keeping }));
  job.count("kept", kept.length);
  const studies = keptStudies().map(([, kept]) => kept);
  job.count("studies", studies.length);
  const practice = Object.fromEntries(results.entries());
  job.count("tries", Object.keys(practice).length);
  return { games, kept, studies, practice, preferences: storedPreferences() };
}

function puzzlesByGame() {
  /** @type {Map<string, object>} */
  const found = new Map();
  for (const [key, tried] of tries.entries()) {
    const [id, turn] = key.split("/");
    found.set(id, { ...found.get(id), [turn]: tried });
  }
  return found;
}

/** It may be in another database, so its seats are still saved. @param {unknown} failure */
function unlessGone(failure) {
  if (failure instanceof Failure && failure.code === "game_not_found") return { table: null };
  throw failure;
}
