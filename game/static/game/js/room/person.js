import { byId } from "../dom.js";
import { toast } from "../messages.js";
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
  /** The name that was sent, until the room answers. */
  #asked = "";

  /** @param {Send} send */
  constructor(send) {
    byId("mute-person").addEventListener("click", () => toggleMute(this.#about.id));
    byId("make-host").addEventListener("click", () => send({ type: "hand_over", member: this.#about.id }));
    byId("rename-person").addEventListener("click", async () => {
      const { id, name } = this.#about;
      const title = interpolate(gettext("Give %(name)s a new name?"), { name }, true);
      const text = gettext("We'll pick a friendly one, and they'll keep it in this room.");
      if (await ask({ title, text, yes: gettext("Give a new name") })) send({ type: "rename", member: id });
    });
    byId("remove-person").addEventListener("click", async () => {
      const { id, name } = this.#about;
      const title = interpolate(gettext("Remove %(name)s?"), { name }, true);
      if (await ask({ title, text: gettext("They can't come back to this room."), yes: gettext("Remove") })) send({ type: "kick", member: id });
    });
    byId("rename-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const name = this.#field.value.trim().replaceAll(/\s+/g, " ").normalize();
      if (name === this.#ownName) return this.#renaming.close();
      this.#asked = name;
      send({ type: "join", name });
    });
  }

  get #ownName() {
    return (this.#state && member(this.#state, this.#state.you)?.name) ?? "";
  }

  /** @param {RoomState} state */
  show(state) {
    const before = this.#ownName;
    this.#state = state;
    const name = this.#ownName;
    const changed = before && name && name !== before;
    const yours = interpolate(gettext("You're %(name)s in this room"), { name }, true);
    if (changed && name !== this.#asked) toast(yours);
    if (changed) {
      this.#asked = "";
      this.#renaming.close();
    } else if (this.#asked) byId("rename-problem").textContent = yours;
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
    showParts({ "make-host": inCharge, "rename-person": inCharge, "remove-person": inCharge });
    byId("person", HTMLDialogElement).showModal();
  }

  /** @param {string} reason Why the new name was not taken. */
  refused(reason) {
    this.#asked = "";
    byId("rename-problem").textContent = reason;
    return this.#renaming.open;
  }

  #rename() {
    this.#asked = "";
    this.#field.value = this.#ownName;
    byId("rename-problem").textContent = "";
    this.#renaming.showModal();
    this.#field.select();
  }
}
