// A match's time limits in words.

import { counted } from "../lib/words.js";

const ON_TIMEOUT = {
  pass: "A missed turn is passed, and after three in a row a bot takes the seat.",
  bot: "After a missed turn, a bot takes the seat.",
  forfeit: "A missed turn forfeits the match.",
};

const SHORTEST_TURN_FOR_VACATION = 12 * 3600;

/** Whether a vacation could stop this clock. */
export const isUnhurried = ({ turn_seconds: turn, match_seconds: whole }) =>
  Boolean(turn) && Math.min(turn, whole ?? turn) >= SHORTEST_TURN_FOR_VACATION;

export function span(seconds) {
  if (seconds % 86400 === 0) return counted(seconds / 86400, "day");
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
}

export function clockText(clock, look) {
  const { turn_seconds: turn, response_seconds: response, match_seconds: whole } = clock;
  return [
    turn
      ? `Each turn has ${span(turn)}. ${ON_TIMEOUT[clock.on_timeout]}`
      : "There is no turn clock.",
    response && `You have ${span(response)} to ${look.responding}.`,
    whole && `The match lasts at most ${span(whole)}.`,
    clock.round_limit && `It ends after ${counted(clock.round_limit, "round")} at the latest.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The clock, and whatever else a player should know before sitting down. */
export const terms = (match, look) =>
  [
    clockText(match.clock, look),
    match.hints && "Hints are on for everybody: any player may ask for the best move.",
    look.reminder,
  ]
    .filter(Boolean)
    .join(" ");
