// What a player holds, and the line that shows it beside the board.

import { h } from "../lib/dom.js";
import { hasStandIn } from "../match/names.js";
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

export function playerLine(table, player, showTribe) {
  const { state } = table;
  const isActive = state.turn?.seat === player.seat;
  const isOver = table.match.result && !table.replay;
  const toPlace = state.phase === "place" && !isOver && `${player.figures_to_place} to place`;
  const standIn = hasStandIn(table.match, player.seat) && "A bot plays";
  const note =
    standIn || toPlace || (state.turn && state.first_seat === player.seat && "Goes first");
  return h(
    "section.player",
    {
      class: { active: isActive, mine: player.seat === table.mySeat },
      "aria-label": table.name(player.seat),
      "data-seat": player.seat,
    },
    figure(player.seat),
    h(
      "button.who",
      { "aria-description": "Shows this tribe’s cards", onclick: showTribe },
      h("strong", table.who(player.seat)),
      h("small", note),
    ),
    holdings(player),
    h("span.score", h("b", { key: player.score.total }, player.score.total), h("small", "score")),
  );
}
