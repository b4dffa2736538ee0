// This browser's push subscription, and keeping the server's copy of it current.

import { get, insist, Problem, post } from "../lib/api.js";
import { redraw } from "../lib/redraw.js";
import * as session from "../lib/session.js";
import { load, save } from "../lib/storage.js";

let registration = null;
let checkedFor;

/** The server's id for it. Storage forgets that when another player signs in. */
export const subscriptionId = () => load("push");

/** One of "on", "off", "blocked", "install" and "unavailable". */
export function pushState() {
  // Only Safari has `standalone`, and on an iPhone it gives push to installed pages alone.
  if (!("PushManager" in window) && isSecureContext && navigator.standalone === false)
    return "install";
  if (!registration?.pushManager) return "unavailable";
  if (Notification.permission === "denied") return "blocked";
  return subscriptionId() && Notification.permission === "granted" ? "on" : "off";
}

/** Call it straight from a tap, or Safari will not ask. Says whether the player agreed. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe();
  return true;
}

export async function turnOff() {
  await insist("DELETE", `/me/push/${subscriptionId()}`).catch((error) => {
    if (error.code !== "not_found") throw error;
  });
  await unsubscribe();
}

/** Takes notices off the screen: those about one match, or all of them. */
export async function clearShown(matchId) {
  if (!registration?.pushManager) return;
  for (const notice of await registration.getNotifications())
    if (!matchId || notice.data?.matchId === matchId) notice.close();
}

/** Once for each token, since push services replace subscriptions and operators replace keys. */
export async function keepCurrent() {
  registration = await navigator.serviceWorker?.ready;
  if (!registration?.pushManager || checkedFor === (session.token() ?? null)) return;
  checkedFor = session.token() ?? null;
  redraw();
  // Whoever uses this browser next must not get the last player's notices.
  await (pushState() === "on" ? subscribe() : unsubscribe());
}

async function subscribe() {
  const asWhom = session.token();
  const { vapid_public_key } = await get("/push");
  const subscription = await subscriptionFor(vapid_public_key).catch(() => {
    throw new Problem(0, { detail: "This browser could not reach its push service." });
  });
  if (asWhom !== session.token()) return;
  const { endpoint, keys } = subscription.toJSON();
  const { id } = await post("/me/push", { kind: "web", endpoint, keys });
  if (asWhom === session.token()) save("push", id);
}

async function subscriptionFor(key) {
  const { pushManager } = registration;
  const old = await pushManager.getSubscription();
  if (old && base64url(old.options.applicationServerKey) === key) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function unsubscribe() {
  save("push", null);
  const subscription = await registration.pushManager.getSubscription().catch(() => null);
  if (!subscription) return;
  await clearShown();
  await subscription.unsubscribe();
}

const base64url = (buffer) =>
  btoa(String.fromCharCode(...new Uint8Array(buffer)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
