// Runs in every test's page, before the page's own code.

// The test says how far apart its taps are, so that a busy machine cannot change that.
// Unless it says otherwise, each comes long after the last.
const DELIBERATE_MS = 10_000;
let tapTime = 0;
window.nextTapAfter = DELIBERATE_MS;
Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => tapTime });
addEventListener(
  "pointerdown",
  () => {
    tapTime += window.nextTapAfter;
    window.nextTapAfter = DELIBERATE_MS;
  },
  true,
);
addEventListener("click", (event) => (window.lastSpot = [event.clientX, event.clientY]), true);

// A click that the page swallows never gets this far.
window.clicksHeard = 0;
document.addEventListener("click", () => window.clicksHeard++, true);

/** Resolves once something fits the selector, and the page takes taps. */
window.calm = async (selector, patience) => {
  const giveUp = performance.now() + patience;
  while (!document.querySelector(`html:not([data-settling]) :is(${selector})`)) {
    if (performance.now() > giveUp) throw new Error(`No ${selector}: ${window.app.textContent}`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
};

const SMALLEST_TEXT_PX = 11;

/** What is wrong with the way that the table fits the screen, when it is not scrolled. */
window.misfits = async () => {
  scrollTo(0, 0);
  for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => `${element.className}: ${element.textContent}`;
  const dock = box(document.querySelector(".dock"));
  const hidden = all(".tile, .player, .plate, .space, .throw, .state").filter(
    (element) => box(element).bottom > dock.top + 1,
  );
  const cutOff = all(".dock :is(.buttons button, .hand, .advice, .chances)").filter(
    (element) => box(element).bottom > Math.min(innerHeight, dock.bottom) + 1,
  );
  const texts = all(".match-main *").filter(
    (element) =>
      [...element.childNodes].some((node) => node.data?.trim()) && element.checkVisibility(),
  );
  const tiny = texts.filter(
    (element) => Number.parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT_PX,
  );
  const squeezed = all(".bar h1").filter((element) => element.scrollWidth > element.clientWidth);
  return [
    ...squeezed.map((element) => `squeezed ${name(element)}`),
    ...hidden.map((element) => `hidden ${name(element)}`),
    ...cutOff.map((element) => `cut off ${name(element)}`),
    ...tiny.map((element) => `tiny ${name(element)}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
  ];
};
