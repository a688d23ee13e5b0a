/** What a host is asked, and shown of those who have gone, on a phone and on the big screen alike. */

import { make, makeButton } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { page } from "../lib/page_data.js";
import { redraw, showParts } from "./drawing.js";
import { ask } from "./question.js";

/** Sends a viewer's commands. The server holds back one that would end the series, and the host is asked. */
export class Commands {
  /** @type {Record<string, object>} The latest of each type. */
  #sent = {};

  /** @param {import("./socket.js").RoomSocket} socket */
  constructor(socket) {
    this.socket = socket;
  }

  /** @type {Send} */
  send = (command) => {
    this.#sent[command.type] = command;
    if (!this.socket.ask({ keep_series: true, ...command })) toast(gettext("No connection. Try again in a moment."));
  };

  /** @param {RefusedFrame} frame */
  async refused({ command, code, message }) {
    if (code !== "ends_series" || !command) return toast(message);
    const held = this.#sent[command];
    const text = gettext("This change finishes it as it stands, and the next round begins a new one.");
    const words = { title: gettext("End the series?"), text, yes: gettext("End the series"), no: gettext("Keep playing") };
    if (await ask(words)) this.send({ type: command, ...held, keep_series: false });
  }
}

/**
 * @param {Person} person
 * @param {RoomState} state
 * @param {Send} send
 */
export async function askToRemove({ id, name }, state, send) {
  const title = interpolate(gettext("Remove %(name)s?"), { name }, true);
  const text = state.stand_in
    ? gettext("Their messages go too. They stay out until the room's own host is back.")
    : gettext("Their messages go too. They stay out unless you let them back in.");
  if (await ask({ title, text, yes: gettext("Remove") })) send({ type: "kick", member: id });
}

/**
 * @param {Person} person
 * @param {RoomState} state
 * @param {Send} send
 */
export async function askToRename({ id, name }, state, send) {
  const title = interpolate(gettext("Give %(name)s a new name?"), { name }, true);
  const text = state.stand_in
    ? gettext("We'll pick a friendly one, and they'll keep it until the room's own host is back.")
    : gettext("We'll pick a friendly one, and they'll keep it in this room.");
  if (await ask({ title, text, yes: gettext("Give a new name") })) send({ type: "rename", member: id });
}

/**
 * @param {number} round
 * @param {Send} send
 * @returns {Promise<boolean>} Whether the host said yes.
 */
export async function askToEndRound(round, send) {
  const text = gettext("Anyone who's still guessing won't get a place.");
  const answer = await ask({ title: gettext("End the round now?"), text, yes: gettext("End it"), no: gettext("Keep racing") });
  if (answer) send({ type: "end", round });
  return Boolean(answer);
}

/**
 * Lists those who have left or been removed, in room_departed.html.
 * @param {RoomState} state
 * @param {Send} send
 */
export function showDeparted(state, send) {
  /** @param {Departed} each */
  function line({ id, name, removed }) {
    const person = { id, name: name || gettext("Guest") };
    const badge = make("span", { class: "badge" }, removed ? pgettext("of a player", "removed") : pgettext("of a player", "left"));
    const rename = name ? makeButton(gettext("Give a new name"), "chip", () => askToRename(person, state, send)) : "";
    const action = removed
      ? makeButton(gettext("Let back in"), "chip", () => send({ type: "readmit", member: id }))
      : makeButton(gettext("Remove"), "chip", () => askToRemove(person, state, send));
    action.id = `admit-${id}`;
    return make("li", {}, make("span", {}, make("bdi", {}, person.name), " ", badge), make("span", { class: "actions" }, rename, action));
  }
  showParts({ departed: state.departed.length });
  redraw("departed-list", [state.departed, state.stand_in], () => state.departed.map(line));
}

/**
 * What the host's main button says, on a phone and on the big screen.
 * @param {RoomState} state
 */
export function startLabel({ phase, series_over: seriesOver, settings }) {
  if (phase === "lobby") return gettext("Start the race");
  if (!seriesOver) return gettext("Next round");
  // Everyone knows the pack's words by now.
  return page.pack && settings.mode !== "pack" ? gettext("Race fresh words") : gettext("Rematch");
}
