// Rock, paper, scissors, which takes the place of the stage.

import { h } from "../lib/dom.js";
import { sentence } from "../lib/words.js";
import { ofType, optionButton } from "../match/options.js";
import { art } from "../ui/art.js";
import { token } from "./pieces.js";

const THROWERS = [1, 2];

export function throws(table) {
  const { bouts, wins, waiting } = table.state.tiebreak;
  const thrower = (seat) =>
    h(
      "div.thrower",
      token(table, seat),
      h("strong", table.who(seat)),
      h("b.wins", { key: wins[seat - 1] }, wins[seat - 1], h("span.unseen", " won")),
      !table.state.verdict && h("small", waiting.includes(seat) ? "Choosing…" : "Has thrown"),
    );
  const shape = (name) => h("span", art(name), sentence(name));
  const bout = ({ shapes, winner }, index) =>
    h(
      "li",
      { key: index },
      shape(shapes[0]),
      h("small", winner ? `${table.who(winner)} won` : "A tie"),
      shape(shapes[1]),
    );
  const button = (option) =>
    optionButton(table, option, { face: shape(option.action.shape), look: "throw" });
  return h(
    "section.panel.throws",
    h("h2", "Rock, paper, scissors"),
    h("p.note", "HP and Payments are level. The first to three takes the match."),
    h("div.throwers", THROWERS.map(thrower)),
    h("div.shapes", ofType(table.options, "throw").map(button)),
    h("ol.bouts", bouts.map(bout).toReversed()),
  );
}
