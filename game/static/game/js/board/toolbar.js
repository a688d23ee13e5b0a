import { request } from "../lib/api.js";
import { dayName } from "../lib/days.js";
import { byId } from "../lib/dom.js";
import { announce, toastError } from "../lib/messages.js";
import { page, site } from "../lib/page_data.js";

const HINTS_A_GAME = 2;
const DOUBLE_TAP_MS = 700;

/** @param {Hint} hint */
function hintText({ letter, position }) {
  const facts = { letter: letter.toUpperCase(), position: position ?? 0 };
  const text = position ? gettext("Letter %(position)s is %(letter)s.") : gettext("The word has the letter %(letter)s.");
  return interpolate(text, facts, true);
}

/** The puzzle's day, name and length, and the Hard and Hint buttons. */
export class Toolbar {
  hintsAllowed = true;
  /** @type {Game | null} */
  #game = null;
  #changed;
  #leaveHard = byId("leave-hard", HTMLDialogElement);

  /** @param {(game: Game) => void} changed */
  constructor(changed) {
    this.#changed = changed;
    // Left beside the board, it could be hidden with it while it still blocks the page.
    document.body.append(this.#leaveHard);
    byId("hard").addEventListener("click", () => {
      // Until the first guess it can be turned on again, so there is nothing to ask.
      if (this.#game?.hard && this.#game.rows.length) this.#leaveHard.showModal();
      else this.#setHard(!this.#game?.hard);
    });
    byId("leave-hard-yes").addEventListener("click", () => this.#setHard(false));
    byId("hint").addEventListener("click", (event) => this.#takeHint(event.detail > 0));
    byId("hint").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /** @param {Game} game */
  show(game) {
    const known = this.#game?.id === game.id ? this.#game.hints.length : Infinity;
    this.#game = game;
    const playing = game.status === "playing";
    const left = HINTS_A_GAME - game.hints.length;
    const letters = interpolate(ngettext("%(count)s letter", "%(count)s letters", game.length), { count: game.length }, true);
    const title = (game.kind === "pack" && page.pack?.title) || (site.editions[game.edition]?.title ?? "");
    /** @type {Record<string, string>} */
    const kinds = { challenge: gettext("Challenge"), pack: gettext("Pack") };

    byId("puzzle-label").textContent = game.day ? `${dayName(game.day, "short")} · ${title}` : title;
    byId("puzzle-length").textContent = `${letters} · ${kinds[game.kind] ?? game.label}`;
    byId("clue").hidden = !game.clue;
    if (byId("clue").textContent !== (game.clue ?? "")) byId("clue").textContent = game.clue;
    // A button that is disabled would drop the focus.
    if (left === 0 && document.activeElement === byId("hint")) byId("letters").focus({ preventScroll: true });
    const aids = playing && site.editions[game.edition]?.has_aids;
    byId("hard").hidden = !aids;
    byId("hard").setAttribute("aria-pressed", String(game.hard));
    if (!playing || !game.hard) this.#leaveHard.close();
    byId("hint").hidden = !aids || !this.hintsAllowed;
    byId("hint", HTMLButtonElement).disabled = left === 0;
    byId("hint-cost").hidden = left === 0;
    byId("hints-left").textContent = String(left);
    byId("show-result").hidden = !game.answer;
    byId("hint-line").hidden = !playing || !game.hints.length;
    byId("hint-line").textContent = game.hints.map(hintText).join(" ");
    for (const hint of game.hints.slice(known)) announce(hintText(hint));
  }

  /** @param {boolean} hard */
  #setHard(hard) {
    if (this.#game) request("PATCH", `/games/${this.#game.id}`, { hard }).then(this.#changed, toastError);
  }

  /** @param {boolean} tapped The button then rests, so that a double tap spends one hint. */
  async #takeHint(tapped) {
    const [game, button] = [this.#game, byId("hint")];
    if (!game || button.hasAttribute("aria-disabled")) return;
    const taken = request("POST", `/games/${game.id}/hints`, { number: game.hints.length + 1 }).then(this.#changed, toastError);
    if (!tapped) return;
    button.setAttribute("aria-disabled", "true");
    await Promise.allSettled([taken, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
    button.removeAttribute("aria-disabled");
  }
}
