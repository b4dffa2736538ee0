// Notices on the account screen: this device, and a switch for each kind.

import { get, getAll, insist, once } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";
import { fold, Task } from "../ui/controls.js";
import { notify, report } from "../ui/notices.js";
import { pushState, subscriptionId, turnOff } from "./device.js";
import { accept, decline, howToInstall } from "./offer.js";

export function pushSettings(signal) {
  const task = new Task();
  let switches = [];
  let devices = [];
  Promise.all([get("/me/push-switches", { signal }), getAll("/me/push", { signal })])
    .then(([kinds, subscribed]) => {
      switches = kinds.results;
      devices = subscribed;
      redraw();
    })
    .catch(report);

  // One after another, so that of two quick taps on a switch the later is the one that stands.
  let saving = Promise.resolve();
  const flip = (kind, enabled) => {
    kind.enabled = enabled;
    saving = saving
      .then(() => insist("PUT", `/me/push-switches/${kind.name}`, { body: { enabled } }))
      .catch((error) => {
        kind.enabled = !enabled;
        report(error);
      });
  };
  const row = (kind) =>
    h(
      "label.check",
      { key: kind.name },
      h("input", {
        type: "checkbox",
        checked: kind.enabled,
        onchange: (event) => flip(kind, event.target.checked),
      }),
      kind.label,
    );

  return () => {
    const isOn = pushState() === "on";
    const error = devices.find(({ id }) => id === subscriptionId())?.error;
    return fold(
      { title: "Notices", state: isOn ? "On" : "Off" },
      thisDevice(task),
      isOn && error && h("p.refusal", `The last notice did not arrive: ${error}`),
      (isOn || devices.length > 0) &&
        h("fieldset", h("legend", "On all my devices, tell me when"), switches.map(row)),
    );
  };
}

function thisDevice(task) {
  const test = async () => {
    await once("POST", `/me/push/${subscriptionId()}/test`);
    notify("A notice is on its way.");
  };
  const stop = () => turnOff().then(decline);
  return {
    on: () => [
      h("p", "This device gets notices, even while the page is closed."),
      h(
        "div.buttons",
        task.button("button", "Send a test", test),
        task.button("button", "Turn off", stop),
      ),
    ],
    off: () => [
      h("p", "This device can tell you when a match needs you, even while the page is closed."),
      task.button("button.primary", "Turn on notices", accept),
    ],
    blocked: () =>
      h("p", "Your browser blocks notices from this site. Allow them in its settings."),
    install: howToInstall,
    unavailable: () =>
      h(
        "p",
        isSecureContext
          ? "This browser cannot get notices. A private window never can."
          : "Notices need an address that begins with https://.",
      ),
  }[pushState()]();
}
