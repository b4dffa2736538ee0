// What the dock asks in each phase, and the choices that have no place on the board.

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { ofType } from "../match/options.js";
import { confirmFirst } from "../ui/sheet.js";
import { mixes } from "./mixes.js";
import { borderCard, largeTribeCard, myTribe, tribeCard } from "./pieces.js";
import { optionsAt } from "./places.js";
import { rearranging } from "./rearranging.js";
import { keepOrDiscard, showDrawnCard, showTribeCard } from "./sheets.js";

export function question(table) {
  const { state, turn } = table;
  const options = optionsAt(table, "dock");
  const choose = (hint) => mixes(table, options, hint);
  switch (turn.shown.prompt.kind) {
    case "place":
      return {
        title: "Place a figure",
        hint: "Tap an outlined card. Where your lines cross, you get the centre card too.",
      };
    case "act":
      return turn.picked.mirage ? mirage(table) : acting(table, ofType(options, "end_turn")[0]);
    case "expand":
      return drawnCard(table, options);
    case "choose_goods":
      return { title: `Choose ${counted(state.turn.choice.count, "good")}`, ...choose() };
    case "choose_reward":
      return { title: "Choose your reward", ...choose() };
    case "return_goods":
      return {
        title: "Give some goods back",
        ...choose(`You can keep ${table.catalogue.limits.goods}.`),
      };
    case "pay_raid":
      return {
        title: "A raid! Pay the robber",
        ...choose(borderCard(table, state.robber).text),
      };
    case "rearrange":
      return rearranging(table, options);
    default:
      return choose();
  }
}

function acting(table, endTurn) {
  const { turn } = table;
  const { figures, markers, reserved } = myTribe(table);
  const asked = table.match.prompt.id;
  const end = () => turn.play(endTurn, { finish: true });
  const askFirst = () => {
    if (turn.busy) return;
    const unused = [
      figures.length && counted(figures.length, "figure"),
      markers.length && counted(markers.length, "marker"),
    ].filter(Boolean);
    // Trading on, or a card in the hand, is nothing that the player could have overlooked.
    const overlooked = table.options.some(
      ({ action }) => !["end_turn", "trade"].includes(action.type) && action.source !== "hand",
    );
    if (!overlooked) return end();
    return confirmFirst({
      title: "End your turn?",
      text: `You have not used ${unused.join(" and ")}.`,
      verb: "End turn",
      action: end,
      stillApplies: () => table.match.prompt?.id === asked,
    });
  };
  return {
    title: "Use your figures and markers",
    hint: turn.run.length
      ? `Tried: ${turn.run.at(-1).label}.`
      : "Tap the outlined cards, in any order.",
    buttons: [
      optionsAt(table, "hand").length > 0 &&
        h("button", { onclick: () => showTribeCard(table, reserved, "hand") }, "Reserved"),
      endTurn && h("button.grow", { "aria-disabled": turn.busy, onclick: askFirst }, "End turn"),
    ],
  };
}

/** Its rows and payments are chosen in a sheet, since in the dock they would cover the board. */
function drawnCard(table, options) {
  const canBuild = ofType(options, "build").length > 0;
  return {
    title: canBuild ? "You drew a tribe card" : "You drew a tribe card, and cannot build it",
    body: largeTribeCard(table, tribeCard(table, table.state.turn.drawn_card)),
    buttons: [
      keepOrDiscard(table, options),
      canBuild && h("button.primary", { onclick: () => showDrawnCard(table) }, "Build…"),
    ],
  };
}

function mirage({ turn }) {
  return {
    title: turn.picked.from ? "Where does the marker go?" : "Which marker moves?",
    hint: "Tap an outlined card.",
    buttons: h("button.grow", { onclick: () => turn.pick({}) }, "Cancel"),
  };
}

/** Before a placement or a draw is confirmed, says what the card does. */
export function explain(table, action) {
  if (action.type === "place")
    return `${borderCard(table, action.border).text} Tap again to confirm, or try another.`;
  return undefined;
}
