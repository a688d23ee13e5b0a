import { byId, make } from "../lib/dom.js";
import { announce, toast } from "../lib/messages.js";
import { ChatLog } from "../live/chat_log.js";
import { showParts } from "../live/drawing.js";
import { knowsWord } from "../live/picture.js";
import { dropMentionOf, mention } from "./ticker.js";

/** A player's chat. What they send is kept, and sent again after a reconnection, until the room has answered it. */
export class Chat {
  #field = byId("chat-text", HTMLInputElement);
  /** @type {{text: string, key: string, line: HTMLLIElement}[]} Oldest first. Only the first is under way. */
  #unanswered = [];
  #log;
  #send;

  /**
   * @param {Send} send
   * @param {(person: Person) => void} openPerson
   */
  constructor(send, openPerson) {
    this.#send = send;
    this.#log = new ChatLog(openPerson);
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (!text) return;
      this.#field.value = byId("chat-problem").textContent = "";
      const line = make("li", { class: "own unsent" }, make("b", {}, gettext("Sending…")), make("bdi", {}, text));
      this.#log.append(line);
      if (this.#unanswered.push({ text, key: Math.random().toString(36).slice(2), line }) === 1) this.resend();
    });
  }

  /** @param {RoomState} state */
  show(state) {
    showParts({ "open-chat": state.settings.chat, "chat-hush": knowsWord(state) });
    this.#log.show(state);
    dropMentionOf(state.removed);
  }

  resend() {
    const [next] = this.#unanswered;
    if (next) this.#send({ type: "say", text: next.text, key: next.key });
  }

  /**
   * @param {SaidFrame} frame
   * @param {RoomState} state
   */
  hear(frame, state) {
    const { member, text, key } = frame;
    const name = this.#log.add(frame, state);
    if (member === state.you && key && key === this.#unanswered[0]?.key) {
      this.#unanswered.shift()?.line.remove();
      this.resend();
    }
    if (!name || member === state.you) return;
    const { open } = this.#log.dialog;
    if (open || !document.documentElement.hasAttribute("data-muted")) announce(`${name}: ${text}`);
    if (!open) mention(member, make("b", {}, make("bdi", {}, name), ": "), make("bdi", {}, text));
  }

  /** @param {string} reason */
  refused(reason) {
    const refused = this.#unanswered.shift();
    if (!refused) return;
    if (this.#field.value) refused.line.firstElementChild?.replaceChildren(gettext("Not sent"));
    else {
      this.#field.value = refused.text;
      refused.line.remove();
    }
    byId("chat-problem").textContent = reason;
    if (!this.#log.dialog.open) toast(interpolate(gettext("Your message wasn't sent. %(reason)s"), { reason }, true));
    this.resend();
  }
}
