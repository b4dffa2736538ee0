// The places where a feature adds to the page. Each feature fills them when `features.js` loads it.
//
// What is added starts once for each visit to its screen, and gives back what to call at every
// redraw. A visit's `signal` aborts when the player leaves.

/** By the first part of the address: `(signal, ...params) => () => ({ title, body })`. */
export const screens = new Map();

/** `{ label, icon, route }`, for screens that stand beside home. A phone has room for three. */
export const tabs = [];

/** `(signal) => (inbox) => sketch`, below the matches that wait for the player. */
export const homeSections = [];

/** `(game) => sketch`, drawn at the foot of each game's card on home. */
export const gameButtons = [];

/** `(signal) => (me) => sketch`, on the account screen. Draw each as a `fold`. */
export const settings = [];

/**
 * `(table) => ({ tool, menu, panel, waiting, result })`, once a match has loaded. Each is optional,
 * and is a function that draws: a button in the top bar, entries of the match's menu, a panel below
 * the board or the lobby's seats, buttons in the dock while others are asked, and lines of the result.
 */
export const matchParts = [];

/** `(code, signal) => link`, for a join code that is no match's. It rejects if it is not its own. */
export const otherCodes = [];
