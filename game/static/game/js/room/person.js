import { byId } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { showParts } from "../live/drawing.js";
import { askToRemove, askToRename } from "../live/hosting.js";
import { isMuted, toggleMute } from "../live/mutes.js";
import { knowsWord, member, ownRacer } from "../live/picture.js";

/** The dialogs about one person: what can be done about someone else, and a new name for oneself. */
export class PersonDialogs {
  /** @type {RoomState | null} */
  #state = null;
  #about = { id: "", name: "" };
  #renaming = byId("rename", HTMLDialogElement);
  #field = byId("new-name", HTMLInputElement);
  /** The name that was sent, until the room answers. */
  #asked = "";
  /** The name that was being typed when a race took the screen. */
  #interrupted = "";

  /** @param {Send} send */
  constructor(send) {
    byId("mute-person").addEventListener("click", () => toggleMute(this.#about.id));
    byId("make-host").addEventListener("click", () => send({ type: "hand_over", member: this.#about.id }));
    byId("rename-person").addEventListener("click", () => this.#state && askToRename(this.#about, this.#state, send));
    byId("remove-person").addEventListener("click", () => this.#state && askToRemove(this.#about, this.#state, send));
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
    if (state.round !== this.#state?.round && ownRacer(state)) this.#keepTypedName();
    this.#state = state;
    const name = this.#ownName;
    const changed = before && name && name !== before;
    const yours = interpolate(gettext("You're %(name)s in this room"), { name }, true);
    if (changed && name !== this.#asked) toast(yours);
    if (changed) {
      this.#asked = "";
      this.#renaming.close();
    } else if (this.#asked) byId("rename-problem").textContent = yours;
    showParts({ "rename-later": state.phase === "racing", "rename-hush": knowsWord(state) });
  }

  /**
   * @param {string} id
   * @param {string} [name] As it was known, for someone who may have left.
   */
  open(id, name = gettext("Guest")) {
    const state = this.#state;
    if (!state) return;
    if (id === state.you) return this.#rename();
    const person = member(state, id);
    this.#about = { id, name: person?.name ?? name };
    const inCharge = state.host === state.you;
    byId("person-name").textContent = this.#about.name;
    byId("mute-person").textContent = isMuted(id) ? gettext("Unmute") : gettext("Mute");
    showParts({ "make-host": inCharge && person, "rename-person": inCharge, "remove-person": inCharge });
    byId("person", HTMLDialogElement).showModal();
  }

  /** @param {string} reason Why the new name was not taken. */
  refused(reason) {
    this.#asked = "";
    byId("rename-problem").textContent = reason;
    return this.#renaming.open;
  }

  #keepTypedName() {
    if (!this.#renaming.open || this.#asked || this.#field.value === this.#ownName) return;
    this.#interrupted = this.#field.value;
    toast(gettext("The race is on! You can finish your new name under Players."));
  }

  #rename() {
    this.#asked = "";
    [this.#field.value, this.#interrupted] = [this.#interrupted || this.#ownName, ""];
    byId("rename-problem").textContent = "";
    this.#renaming.showModal();
    this.#field.select();
  }
}
