// Moves on their way. Each is stored until the server answers it, whatever screen is open.
// Repeating one is safe: the server knows a move by its prompt's id, and applies it once.

import { post, Problem } from "../lib/api.js";
import { keys, load, save } from "../lib/storage.js";
import { report } from "../ui/notices.js";

const KEY = "move:";
const flights = new Map();

/** A promise of `{ match, events }`, or of `{ match?, refused }`, while a move is under way. */
export const moveInFlight = (matchId) => flights.get(matchId);

export function sendMove(matchId, move) {
  save(KEY + matchId, move);
  flights.set(matchId, deliver(matchId, move));
  return flights.get(matchId);
}

export function resumeMoves() {
  for (const key of keys()) {
    if (key.startsWith(KEY) && load(key)) sendMove(key.slice(KEY.length), load(key));
  }
}

async function deliver(matchId, move) {
  try {
    return await post(`/matches/${matchId}/moves`, move);
  } catch (error) {
    report(error);
    return { match: error instanceof Problem ? error.match : null, refused: true };
  } finally {
    flights.delete(matchId);
    // Another tab may have stored a later move meanwhile.
    if (load(KEY + matchId)?.prompt === move.prompt) save(KEY + matchId, null);
  }
}
