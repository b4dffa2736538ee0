// Standing orders, which pass in Sigma windows without asking.

import { h } from "../lib/dom.js";
import { select } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";

export const ORDERS = [
  [null, "Ask me every time"],
  ["pass_if_nothing", "Pass when I have nothing to play"],
  ["pass_until_my_turn", "Pass until my next turn"],
  ["always_pass", "Always pass"],
];

export function standingOrder(table) {
  const set = (order) => table.task.run(() => table.ask("standing-order", { order }, "PUT"));
  return h(
    "div.stack",
    select("When I could answer with a Sigma", ORDERS, table.match.standing_order, set),
    h(
      "p.note",
      "Nobody is told of your order. But if you pass only when you have nothing, others can tell that you hold a Sigma whenever the game waits for you.",
    ),
  );
}

export const showOrders = (table) =>
  openSheet(() => ({ title: "Standing order", body: standingOrder(table) }));

/** Stays in view for as long as an order is on. */
export function orderTag(table) {
  const { standing_order: order, result } = table.match;
  if (!order || result) return null;
  const props = {
    "aria-label": `Auto-pass is on: ${new Map(ORDERS).get(order)}`,
    onclick: () => showOrders(table),
  };
  return h("button.tag-button", props, h("span.tag", "Auto-pass"));
}
