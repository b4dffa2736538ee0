// The rules, and the things that are done to a match rather than in it.

import { h } from "../lib/dom.js";
import { menuEntry } from "../ui/controls.js";
import { closeSheet, confirmFirst, openSheet } from "../ui/sheet.js";
import { terms } from "./clock.js";
import { showHistory } from "./history.js";
import { startReplay } from "./replay.js";

const USING_THE_PAGE =
  "Whatever you can use is outlined: tap it to try it, and tap anything else to read it. Nobody sees " +
  "a turn until you confirm it or play a move marked with a lock. On a keyboard, arrows move about " +
  "the board, N finds the next outlined place, Enter taps, U takes back and C confirms.";

export function showRules({ look, game, match }) {
  const topics = [
    { title: "On this page", text: USING_THE_PAGE },
    { title: "In this match", text: terms(match, look) },
    ...look.rules(game.content),
  ];
  openSheet(() => ({
    title: `How to play ${game.name}`,
    body: [
      topics.map(({ title, text }) => h("section.topic", h("h3", title), h("p", text))),
      h(
        "p.note",
        `${game.name} is a game by ${game.designer}. This version is unofficial, with artwork of its own.`,
      ),
    ],
  }));
}

export function showMenu(table) {
  const replay = () => {
    closeSheet();
    startReplay(table);
  };
  const resign = () =>
    confirmFirst({
      title: "Resign this match?",
      text: "You cannot come back to it. If you have a human partner, a bot plays on in your place.",
      verb: "Resign",
      action: () => table.task.run(() => table.ask("resign")),
      stillApplies: () => !table.match.result,
    });
  const abort = () =>
    confirmFirst({
      title: "Abort this match?",
      text: "It is cancelled for everybody, and nobody wins or loses.",
      verb: "Abort",
      action: () => table.task.run(() => table.ask("abort")),
      stillApplies: () => table.match.can_abort,
    });
  openSheet(() => {
    const { match } = table;
    const isPlaying = match.my_seat && !match.result && !match.seats[match.my_seat - 1].resigned;
    return {
      title: "This match",
      body: [
        isPlaying && table.look.menu(table),
        h(
          "div.options",
          menuEntry("list", "History", () => showHistory(table)),
          menuEntry("play", "Replay from the start", replay),
          table.drawParts("menu"),
          match.can_abort && menuEntry("close", "Abort, with no result", abort),
          isPlaying && menuEntry("flag", "Resign", resign),
        ),
      ],
    };
  });
}
