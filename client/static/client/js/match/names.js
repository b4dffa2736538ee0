// What the people at a match, and its outcome, are called.

import * as session from "../lib/session.js";
import { listed, sentence } from "../lib/words.js";

const REASONS = {
  last_raid: "The last raid is over.",
  twelve_cards: "A twelfth tribe card was built.",
  elimination: "A team was eliminated.",
  mercy: "Only a healer was left standing.",
  time_limit: "The match reached its limit.",
  resignation: "The match was resigned.",
  timeout: "A player ran out of time.",
  admin: "An admin ended the match.",
};

/** Bots are named as the server names them in events. */
export function seatName(match, number) {
  const seat = match.seats[number - 1];
  if (seat.user) return seat.user.username;
  if (seat.bot) return `${sentence(seat.bot)} bot ${number}`;
  return seat.invited?.username ?? "Open seat";
}

export function opponents(match) {
  const myTeam = match.seats[match.my_seat - 1]?.team;
  const others = match.seats.filter(
    (seat) =>
      seat.team !== myTeam &&
      (seat.user || seat.bot || (seat.invited && seat.invited.id !== session.user()?.id)),
  );
  return listed(others.map((seat) => seatName(match, seat.seat)));
}

export const waitedOn = (match) =>
  listed(match.waiting_on.map(({ seat }) => seatName(match, seat)));

export function outcome(match) {
  if (!match.result) return "Cancelled";
  const { winners } = match.result;
  if (!winners.length) return "A draw";
  if (winners.includes(match.my_seat)) return "You won";
  return `${listed(winners.map((seat) => seatName(match, seat)))} won`;
}

export const reasonFor = ({ reason }) => REASONS[reason] ?? `${sentence(reason)}.`;
