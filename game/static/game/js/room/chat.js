import { byId, make, makeButton } from "../dom.js";
import { announce } from "../messages.js";
import { showParts } from "./drawing.js";
import { isMuted } from "./mutes.js";
import { member } from "./picture.js";
import { mention } from "./ticker.js";

const MOST_KEPT = 100;

/** What has been said since this page opened, and the field to say more. */
export class Chat {
  #dialog = byId("chat", HTMLDialogElement);
  #log = byId("chat-log");
  #field = byId("chat-text", HTMLInputElement);
  #unread = 0;
  /** The last message sent, to give back if it is refused. */
  #sent = "";

  /**
   * @param {(command: object) => boolean} send False while offline.
   * @param {(id: string) => void} openPerson
   */
  constructor(send, openPerson) {
    this.openPerson = openPerson;
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (!text) return;
      const sent = send({ type: "say", text });
      byId("chat-problem").textContent = sent ? "" : gettext("No connection. Try again in a moment.");
      if (sent) [this.#sent, this.#field.value] = [text, ""];
    });
    byId("open-chat").addEventListener("click", () => {
      this.#dialog.showModal();
      this.#log.scrollTop = this.#log.scrollHeight;
      this.#count(0);
    });
    document.addEventListener("mutechange", () => {
      for (const line of this.#log.querySelectorAll("li")) line.hidden = isMuted(line.dataset.member ?? "");
    });
  }

  /** @param {RoomState} state */
  show({ settings, phase, answer, earlier_answers: earlier }) {
    showParts({ "open-chat": settings.chat, "chat-hush": phase === "racing" && (answer || earlier.length) });
    if (!settings.chat) this.#dialog.close();
  }

  /**
   * @param {{member: string, text: string}} frame
   * @param {RoomState} state
   */
  hear({ member: id, text }, state) {
    if (isMuted(id)) return;
    const [name, own] = [member(state, id)?.name ?? gettext("Guest"), id === state.you];
    const speaker = own ? make("b", {}, name) : makeButton(name, "link", () => this.openPerson(id));
    const following = this.#log.scrollHeight - this.#log.scrollTop - this.#log.clientHeight < 40;
    this.#log.append(make("li", { "data-member": id, class: own ? "own" : "" }, speaker, make("bdi", {}, text)));
    if (this.#log.children.length > MOST_KEPT) this.#log.firstElementChild?.remove();
    if (following || own) this.#log.scrollTop = this.#log.scrollHeight;
    byId("chat-empty").hidden = true;
    if (own) return;
    if (this.#dialog.open || !document.documentElement.hasAttribute("data-muted")) announce(`${name}: ${text}`);
    if (this.#dialog.open) return;
    this.#count(this.#unread + 1);
    mention(make("b", {}, make("bdi", {}, name), ": "), make("bdi", {}, text));
  }

  /** @param {string} reason */
  refused(reason) {
    byId("chat-problem").textContent = reason;
    this.#field.value ||= this.#sent;
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    byId("unread").hidden = !unread;
    byId("unread").textContent = unread > 9 ? "9+" : String(unread);
  }
}
