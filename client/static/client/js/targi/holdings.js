// What a player holds, and the line that shows it beside the board.

import { h } from "../lib/dom.js";
import { art } from "../ui/art.js";
import { figure, HOLDINGS } from "./pieces.js";

export function holdings(player) {
  // Keyed by the amount, so that a change makes a new element, which flashes.
  const item = (name) =>
    h(
      "li",
      { title: name },
      art(name),
      h("b", { key: player[name] }, player[name]),
      h("span.unseen", name === "points" ? " point tokens" : ` ${name}`),
    );
  return h("ul.holdings", HOLDINGS.map(item));
}

export function playerLine(table, player) {
  const { state } = table;
  const isActive = state.turn?.seat === player.seat;
  const toPlace = state.phase === "place" && `${player.figures_to_place} to place`;
  const note = toPlace || (state.turn && state.first_seat === player.seat && "Goes first");
  return h(
    "section.player",
    {
      class: { active: isActive },
      "aria-label": table.name(player.seat),
      "data-seat": player.seat,
    },
    figure(player.seat),
    h(
      "span.who",
      h("strong", player.seat === table.mySeat ? "You" : table.name(player.seat)),
      h("small", note),
    ),
    holdings(player),
    h("span.score", h("b", { key: player.score.total }, player.score.total), h("small", "score")),
  );
}
