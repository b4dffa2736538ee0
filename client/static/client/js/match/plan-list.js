// A plan as a list to tap, for any game that does not draw its own.

import { h } from "../lib/dom.js";

export function planList(table, plan) {
  const unlisted = plan.actions.filter((action) => !plan.labelOf(action));
  const options = [
    ...plan.saved.options,
    ...unlisted.map((action) => ({ action, label: "An earlier choice that does not fit now" })),
  ];
  const entry = ({ action, label }) => {
    const rank = plan.rankOf(action);
    const props = { "aria-pressed": rank > 0, onclick: () => plan.toggle(action) };
    return h("button.option", props, h("b.rank", rank || null), h("span", label));
  };
  const onchange = (event) => plan.setPasses(event.target.checked);
  return [
    h(
      "p.note",
      `Tap these in the order that you prefer. When you could ${table.look.responding}, the first that fits is played. Nobody else sees your plan.`,
    ),
    h("div.options", options.map(entry)),
    h(
      "label.check",
      h("input", { type: "checkbox", checked: plan.passes, onchange }),
      "If none fits, pass without asking me",
    ),
  ];
}
