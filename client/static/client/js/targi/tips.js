// What a newcomer needs to be told, and when.

import { ofType } from "../match/options.js";
import { myTribe } from "./pieces.js";

export function tips(table) {
  const { state, options, turn, catalogue } = table;
  const { figures, rows, reserved, dates, salt, pepper } = myTribe(table);
  const [isPlacing, isActing] = ["place", "act"].map((kind) => turn.shown.prompt.kind === kind);
  const hasTribeCard = ofType(options, "build", "reserve").some(
    ({ action }) => action.card !== reserved,
  );
  const { goods, gold } = catalogue.limits;
  return {
    goal:
      isPlacing &&
      "Most points wins. Gather goods to buy the coloured tribe cards, which score their purple number. Tap an outlined card to place one of your three figures.",
    crossing:
      isPlacing &&
      figures.length > 0 &&
      "Put one figure on the top or bottom and one on a side. Where their lines cross, you get that centre card too.",
    blocking:
      isPlacing &&
      figures.length > 1 &&
      "You cannot place on the robber, or opposite the other tribe’s figures. Tap any card with no outline to read it.",
    acting:
      isActing &&
      "Tap each outlined card to use it, goods first so that you can spend them. Then end your turn.",
    building:
      isActing &&
      hasTribeCard &&
      "Tap the tribe card under your marker to build it, for the goods along its foot. If you cannot pay yet, reserve it.",
    raid:
      isPlacing &&
      state.next_raid?.after_round === state.round &&
      "The robber raids after this round. Keep what the red line at the top asks for, or you pay in points.",
    noble:
      isPlacing &&
      reserved &&
      "To build your reserved card, put a figure on the Noble in a round when you can pay for it.",
    rows:
      isPlacing &&
      rows.flat().length > 0 &&
      "You build in three rows of four. A full row of one type scores 4 more, and one of four different types 2. Tap “You” to see your rows.",
    limit:
      isPlacing &&
      dates + salt + pepper >= goods - 1 &&
      `You can keep only ${goods} goods and ${gold} gold. Spend them on tribe cards, or sell them for points at the Silversmith.`,
    ending:
      isPlacing &&
      state.round === state.last_round &&
      "This is the last round. Goods left over score nothing, so build or sell, and keep 1 gold for the last raid.",
  };
}
