// How the player's page draws Middleman. The page itself makes a button of each option.

import { h } from "/static/client/js/lib/dom.js";

const RULES =
  "For each of six lots, the leader bids a card face up and the others bid face down. " +
  "The middle bid takes the lot. The cards run from 1 to 21, and the most coins win.";

function draw(table) {
  const { state, match } = table;
  const traders = match.seats.map(({ seat }) => {
    const bid = seat in state.bids ? (state.bids[seat] ?? "face down") : "none";
    const coins = state.coins[seat - 1];
    return h("li", h("strong", table.who(seat)), ` · Coins: ${coins} · Bid: ${bid}`);
  });
  return {
    main: h(
      "section.panel.stack",
      h("h2", state.lot ? `A lot worth ${state.lot}` : "All lots are sold"),
      h("ul", traders),
      state.hand.length > 0 && h("p", `Your hand: ${state.hand.join(", ")}`),
    ),
  };
}

export default {
  name: "Middleman",
  tagline: "Three traders bid for six lots, and the middle bid takes each.",
  draw,
  rules: () => [{ title: "How to play", text: RULES }],
};
