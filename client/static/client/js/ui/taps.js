// Keeps a slip of the finger from doing anything. A tap often puts another control in its own
// place, so this is done once for the whole page, and no control has to think of it.
// Screen readers and keys press a control without a pointer, and are never held up.

/** From the end of one tap to the start of the next. Phones count up to 300 as a double tap. */
const DOUBLE_TAP_MS = 350;
const FINGER_PX = 32;
/** Nobody can see a control and tap it this fast, so such a tap was meant for something else. */
const REACTION_MS = 250;

let lastTap = null;
let press = null;
let settling;

function isSecondTap({ timeStamp, clientX, clientY, target }) {
  if (!lastTap || timeStamp - lastTap.at > DOUBLE_TAP_MS) return false;
  if (Math.hypot(clientX - lastTap.x, clientY - lastTap.y) > FINGER_PX) return false;
  return !lastTap.repeatable?.contains(target);
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const LISTENERS = {
  pointerdown(event) {
    press = event.pointerType ? { isSlip: isSecondTap(event) } : null;
  },
  pointercancel() {
    press = null;
  },
  // Fields take the focus, and lists open, before the click.
  mousedown(event) {
    if (press?.isSlip && event.target.closest("input, select, button, a")) swallow(event);
  },
  click(event) {
    if (!press || !event.detail) return;
    const { isSlip } = press;
    // Stepping through a replay, or selecting a word in a field, takes quick taps on one control.
    const repeatable = isSlip ? null : event.target.closest("[data-repeats], .field input");
    lastTap = { at: event.timeStamp, x: event.clientX, y: event.clientY, repeatable };
    press = null;
    if (isSlip) swallow(event);
  },
  // A key that is held too long is the keyboard's double tap.
  keydown(event) {
    if (event.repeat && event.key === "Enter" && !event.target.closest("[data-repeats]"))
      swallow(event);
  },
};

export function guardTaps() {
  for (const [type, listener] of Object.entries(LISTENERS)) addEventListener(type, listener, true);
}

/** For news that changes the controls by itself, perhaps under a finger that is on its way down. */
export function holdTaps() {
  const { dataset } = document.documentElement;
  dataset.settling = "";
  clearTimeout(settling);
  settling = setTimeout(() => delete dataset.settling, REACTION_MS);
}
