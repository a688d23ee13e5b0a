import { byId, make, makeButton } from "../lib/dom.js";
import { isMuted } from "./mutes.js";

const MOST_KEPT = 100;

/** What has been said since this page opened, and how much of it is unread. */
export class ChatLog {
  dialog = byId("chat", HTMLDialogElement);
  #log = byId("chat-log");

  /** @param {(person: Person) => void} openPerson */
  constructor(openPerson) {
    this.openPerson = openPerson;
    byId("open-chat").addEventListener("click", () => {
      this.dialog.showModal();
      this.#log.scrollTop = this.#log.scrollHeight;
      for (const line of this.#lines) line.classList.remove("unread");
      this.#tidy();
    });
    document.addEventListener("mutechange", () => {
      for (const line of this.#lines) line.hidden = isMuted(line.dataset.member ?? "");
    });
  }

  get #lines() {
    return [...this.#log.querySelectorAll("li")];
  }

  /**
   * Takes away all that was said by people who have been removed, and follows changes of name.
   * @param {RoomState} state
   */
  show({ settings, members, departed, removed, shielded }) {
    const unwanted = this.#lines.filter((line) => removed.includes(line.dataset.member ?? ""));
    for (const line of unwanted) line.remove();
    // What was read out to a screen reader stays on the page too.
    if (unwanted.length) for (const log of document.querySelectorAll("#announcer, dialog > [role=log]")) log.replaceChildren();
    const names = new Map([...members, ...departed].map(({ id, name }) => [id, name]));
    for (const { dataset, firstElementChild: speaker } of this.#lines) {
      const name = names.get(dataset.member ?? "");
      if (name && speaker && speaker.textContent !== name) speaker.textContent = name;
    }
    byId("chat-shield").hidden = !shielded;
    if (!settings.chat) this.dialog.close();
    this.#tidy();
  }

  /**
   * @param {SaidFrame} frame
   * @param {RoomState} state
   * @returns {string} The speaker's name, or nothing if the message is left out.
   */
  add({ member: id, text, key }, { members, removed, you }) {
    const sentAgain = key && this.#lines.some(({ dataset }) => dataset.member === id && dataset.message === key);
    if (sentAgain || isMuted(id) || removed.includes(id)) return "";
    const [name, own] = [members.find((each) => each.id === id)?.name ?? gettext("Guest"), id === you];
    /** @type {HTMLElement} */
    const speaker = own ? make("b", {}, name) : makeButton(name, "link", () => this.openPerson({ id, name: speaker.textContent ?? name }));
    const kind = own ? "own" : this.dialog.open ? "" : "unread";
    this.append(make("li", { "data-member": id, "data-message": key ?? "", class: kind }, speaker, make("bdi", {}, text)));
    return name;
  }

  /** @param {HTMLLIElement} line */
  append(line) {
    const following = this.#log.scrollHeight - this.#log.scrollTop - this.#log.clientHeight < 40;
    this.#log.append(line);
    if (this.#log.children.length > MOST_KEPT) this.#log.firstElementChild?.remove();
    if (following || line.classList.contains("own")) this.#log.scrollTop = this.#log.scrollHeight;
    this.#tidy();
  }

  #tidy() {
    const unread = this.#log.querySelectorAll(".unread").length;
    byId("unread").hidden = !unread;
    byId("unread").textContent = unread > 9 ? "9+" : String(unread);
    byId("chat-empty").hidden = this.#log.children.length > 0;
  }
}
