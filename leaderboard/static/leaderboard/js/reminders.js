/** Turns push on and off for this browser. It asks for permission only after a tap. */

import { request } from "../../game/js/lib/api.js";
import { byId } from "../../game/js/lib/dom.js";
import { keep } from "../../game/js/lib/memory.js";
import { toast, toastError } from "../../game/js/lib/messages.js";
import { page, timezone } from "../../game/js/lib/page_data.js";

const canPush = page.can_push && "PushManager" in window && "serviceWorker" in navigator;
const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;
let isOn = false;

/** @param {boolean} on */
function show(on) {
  isOn = on;
  byId("push-on").hidden = byId("turn-off").hidden = !on;
  byId("turn-on").hidden = on;
}

function saveChoices() {
  const off = [...byId("kinds").querySelectorAll("input")].filter(({ name, checked }) => name && !checked).map(({ name }) => name);
  const time = byId("daily", HTMLInputElement).checked && byId("time", HTMLInputElement).value;
  return request("PATCH", "/me", { timezone, remind_at: time || null, reminders_off: off });
}

async function turnOn() {
  const allowed = (await Notification.requestPermission()) === "granted";
  byId("push-blocked").hidden = allowed;
  if (!allowed) return;
  const [manager, { key }] = await Promise.all([pushManager(), request("GET", "/push")]);
  // One that is left over may have been made with another key.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => null);
  if (!subscription) return offerCalendar();
  await request("POST", "/push", subscription.toJSON());
  await saveChoices();
  show(true);
}

async function turnOff() {
  const subscription = await (await pushManager()).getSubscription();
  if (subscription) await request("DELETE", "/push", { endpoint: subscription.endpoint });
  await subscription?.unsubscribe();
  show(false);
}

function offerCalendar() {
  byId("push").hidden = true;
  byId("calendar").hidden = false;
  // Only Apple's phones and tablets have `standalone`, and they have push only on the Home Screen.
  byId("install-first").hidden = !(page.can_push && isSecureContext && "standalone" in navigator && !navigator.standalone);
}

/** The server forgets a subscription on signing out, though the browser keeps it. */
async function isSubscribed() {
  const subscription = await (await pushManager()).getSubscription();
  const digest = subscription && (await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint)));
  return Boolean(digest && page.subscribed.includes([...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("")));
}

keep("localStorage", "reminders-seen", true);
byId("turn-on").addEventListener("click", () => turnOn().catch(toastError));
byId("turn-off").addEventListener("click", () => turnOff().catch(toastError));
byId("kinds").addEventListener("change", () => isOn && saveChoices().then(() => toast(gettext("Saved.")), toastError));
byId("push").hidden = false;
if (canPush) show(await isSubscribed());
else offerCalendar();
