// Where on the table each action is tapped. Whether it is allowed is the server's business.

const BORDER_OF_ACTION = new Map([
  ["caravan", "caravan"],
  ["expand", "tribal_expansion"],
  ["trade", "trader"],
  ["sell", "silversmith"],
  ["move_marker", "fata_morgana"],
]);
const ASKED_IN_THE_DOCK = [
  "end_turn",
  "choose_goods",
  "choose_reward",
  "return_goods",
  "pay_raid",
  "rearrange",
];

/** `border 5`, `cell 3`, `hand` or `dock`. An action may have two places, or if unknown, none. */
export function placesOf(table, action) {
  const border = (id) =>
    table.catalogue.borders.filter((each) => each.id === id).map((each) => `border ${each.border}`);
  const { type } = action;
  if (type === "place" || type === "collect") return [`border ${action.border}`];
  if (type === "take_goods") return [`cell ${action.cell}`];
  if (BORDER_OF_ACTION.has(type)) return border(BORDER_OF_ACTION.get(type));
  if (ASKED_IN_THE_DOCK.includes(type)) return ["dock"];
  if (!["build", "reserve", "discard"].includes(type)) return [];
  if (action.card === table.state.turn?.drawn_card) return ["dock"];
  if (table.state.players.some((player) => player.reserved === action.card))
    return action.source === "hand" ? ["hand"] : ["hand", ...border("noble")];
  return table.state.centre
    .filter((each) => each.card === action.card)
    .map((each) => `cell ${each.cell}`);
}

export const optionsAt = (table, place) =>
  table.options.filter((option) => placesOf(table, option.action).includes(place));
