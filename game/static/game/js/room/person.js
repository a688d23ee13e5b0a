import { byId } from "../dom.js";
import { showParts } from "./drawing.js";
import { isMuted, toggleMute } from "./mutes.js";
import { member } from "./picture.js";
import { ask } from "./question.js";

/** The dialogs about one person: what can be done about someone else, and a new name for oneself. */
export class PersonDialogs {
  /** @type {RoomState | null} */
  #state = null;
  #about = { id: "", name: "" };
  #renaming = byId("rename", HTMLDialogElement);
  #field = byId("new-name", HTMLInputElement);
  /** The name as it was when a new one was sent. */
  #nameBefore = "";

  /** @param {Send} send */
  constructor(send) {
    byId("mute-person").addEventListener("click", () => toggleMute(this.#about.id));
    byId("make-host").addEventListener("click", () => send({ type: "hand_over", member: this.#about.id }));
    byId("remove-person").addEventListener("click", async () => {
      const { id, name } = this.#about;
      const title = interpolate(gettext("Remove %(name)s?"), { name }, true);
      if (await ask({ title, text: gettext("They can't come back to this room."), yes: gettext("Remove") })) send({ type: "kick", member: id });
    });
    byId("rename-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#nameBefore = this.#ownName;
      if (this.#field.value.trim() === this.#nameBefore) this.#renaming.close();
      else send({ type: "join", name: this.#field.value });
    });
  }

  get #ownName() {
    return (this.#state && member(this.#state, this.#state.you)?.name) ?? "";
  }

  /** @param {RoomState} state */
  show(state) {
    this.#state = state;
    if (this.#nameBefore && this.#nameBefore !== this.#ownName) {
      this.#nameBefore = "";
      this.#renaming.close();
    }
    showParts({ "rename-later": state.phase === "racing" });
  }

  /** @param {string} id */
  open(id) {
    const state = this.#state;
    if (!state) return;
    if (id === state.you) return this.#rename();
    const person = member(state, id);
    this.#about = { id, name: person?.name ?? gettext("Guest") };
    const inCharge = person && state.host === state.you;
    byId("person-name").textContent = this.#about.name;
    byId("mute-person").textContent = isMuted(id) ? gettext("Unmute") : gettext("Mute");
    showParts({ "make-host": inCharge, "remove-person": inCharge });
    byId("person", HTMLDialogElement).showModal();
  }

  /** @param {string} reason Why the new name was not taken. */
  refused(reason) {
    byId("rename-problem").textContent = reason;
    return this.#renaming.open;
  }

  #rename() {
    this.#field.value = this.#ownName;
    byId("rename-problem").textContent = "";
    this.#renaming.showModal();
    this.#field.select();
  }
}
