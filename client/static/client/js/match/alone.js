// A lobby that was set up for a friend, and ends up with bots. Its turn clock would keep nobody
// from waiting, and could only cost the host the match.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go, matchLink } from "../lib/routes.js";
import { createMatch, NO_TURN_CLOCK, unhurried } from "../lib/starting.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { span } from "./clock.js";

/** Whether a bot in this seat would leave the viewer with bots only, and a turn clock. */
export const wouldBeAloneOnTheClock = ({ clock, seats, my_seat: mine }, { seat: number }) =>
  Boolean(mine && clock.turn_seconds) &&
  seats.every(({ seat, bot }) => bot || seat === mine || seat === number);

export function offerNoClock(table, seat, bot, { keep, stillApplies }) {
  const choice = (selector, label, action) => {
    const onclick = () => {
      closeSheet();
      action();
    };
    return h(selector, { onclick }, label);
  };
  const drop = () => table.task.run(() => startAfresh(table, seat, bot));
  const turn = span(table.match.clock.turn_seconds);
  openSheet(
    () =>
      stillApplies() && {
        title: "Drop the turn clock?",
        body: [
          h("p", `Only bots will be waiting for you, and each turn now has ${turn}.`),
          h(
            "div.buttons",
            choice("button", "Keep the clock", keep),
            choice("button.primary", "Drop the clock", drop),
          ),
        ],
      },
  );
}

/** A match's clock cannot be changed, so one like it takes its place. */
async function startAfresh({ id, match, game, signal }, changed, bot) {
  const seats = match.seats.map(({ seat, hunter, bot: level }) => {
    if (seat === changed.seat) return bot;
    return seat === match.my_seat ? { kind: "me", hunter } : { kind: "bot", level, hunter };
  });
  const clock = { preset: unhurried(game).name, ...NO_TURN_CLOCK };
  const { options, visibility } = match;
  const next = await createMatch({ game: game.id, seats, clock, options, visibility }, signal);
  await post(`/matches/${id}/leave`);
  if (!signal.aborted) go(matchLink(next.id), { replace: true });
}
