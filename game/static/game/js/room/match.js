import { request } from "../lib/api.js";
import { byId, make } from "../lib/dom.js";
import { keep, recall } from "../lib/memory.js";
import { announce, toast } from "../lib/messages.js";
import { page } from "../lib/page_data.js";
import { redraw, setText, showParts } from "../live/drawing.js";
import { missedMatch } from "../live/headline.js";
import { member, ownRacer } from "../live/picture.js";

const FEWEST_RACERS = 3;
const PROVISIONAL_MATCHES = 10;

/**
 * @param {string} name
 * @param {boolean} own
 */
function takenPlace(name, own) {
  const initial = make("span", { class: "initial", "aria-hidden": "true" }, [...name][0] ?? "");
  return make("li", own ? { class: "own" } : {}, initial, make("bdi", {}, name), own ? make("span", { class: "badge accent" }, gettext("you")) : "");
}

const openPlace = () => make("li", { class: "open" }, make("span", { class: "initial", "aria-hidden": "true" }, "?"), gettext("Looking for a rival…"));

/** True once, on arriving by Race now. */
function wasJustSentHere() {
  const sent = recall("sessionStorage", "sent-to-match") === page.code;
  if (sent) keep("sessionStorage", "sent-to-match", null);
  return sent;
}

/** What only a match has: the wait, the rating, and the ways on. */
export class Match {
  /** @type {RoomState | null} */
  #state = null;
  #regrouping = false;
  #ratingAsked = false;
  #movingOn = false;

  /**
   * @param {Send} send
   * @param {(id: string) => void} openPerson
   */
  constructor(send, openPerson) {
    byId("match-rename").addEventListener("click", () => this.#state && openPerson(this.#state.you));
    byId("regroup").addEventListener("click", () => {
      this.#regrouping = true;
      if (this.#state?.sequel_in_use) this.show(this.#state);
      else send({ type: "regroup" });
    });
    document.addEventListener("visibilitychange", () => this.#moveOnIfMissed());
  }

  /** @param {RoomState} state */
  show(state) {
    const company = state.sequel && state.sequel_in_use;
    const invited = company && !this.#state?.sequel_in_use;
    this.#state = state;
    const own = ownRacer(state);
    const waiting = state.phase === "lobby" && member(state, state.you)?.role === "racer";
    showParts({ "match-actions": state.match && !waiting, "match-rename": waiting, regroup: own && state.results, "sequel-note": company });
    if (!state.match) return;
    if (state.sequel && this.#regrouping) {
      keep("sessionStorage", "expected-in", state.sequel);
      location.replace(state.sequel);
    } else if (invited) announce(byId("sequel-note").textContent ?? "");
    setText("race-again", own ? gettext("Race again") : gettext("Race now"));
    setText("regroup", company ? gettext("Join them") : gettext("Private room"));
    setText("match-title", waiting ? gettext("Finding you rivals") : gettext("You're watching"));
    if (state.phase === "lobby") this.#showWait(state);
    if (own && state.results) this.#showRating(state);
    if (wasJustSentHere() && own?.status === "playing") toast(gettext("You're still in this race. Finish it first!"));
    this.#moveOnIfMissed();
  }

  /** Only while somebody is looking, since a match that starts in a hidden tab would be lost. */
  #moveOnIfMissed() {
    if (this.#movingOn || document.hidden || !this.#state || !missedMatch(this.#state)) return;
    this.#movingOn = true;
    byId("race-again").click();
  }

  /**
   * @param {RoomState} state
   * @param {import("../lib/clock.js").Clock} clock
   */
  showClock({ match, phase, next_round_at: due }, clock) {
    if (!match || phase !== "lobby") return;
    const seconds = due && Math.max(1, Math.ceil(clock.secondsUntil(due)));
    setText("match-clock", seconds ? interpolate(gettext("Starts in %(seconds)s"), { seconds }, true) : gettext("Waiting for racers"));
  }

  /** @param {RoomState} state */
  #showWait({ racers, you }) {
    const open = Array.from({ length: Math.max(0, FEWEST_RACERS - racers.length) });
    redraw("match-racers", racers, () => [...racers.map(({ id, name }) => takenPlace(name, id === you)), ...open.map(openPlace)]);
  }

  /** @param {RoomState} state */
  async #showRating({ ratings, you, edition, language }) {
    const rated = ratings[you];
    showParts({ rating: true, "rating-figure": rated });
    if (!rated) {
      setText("rating-note", gettext("This one's just for fun: races against someone on your own network aren't rated."));
      return;
    }
    setText("rating-now", `${rated.rating},`);
    setText("rating-change", `${rated.change < 0 ? "−" : "+"}${Math.abs(rated.change)}`);
    if (this.#ratingAsked) return;
    this.#ratingAsked = true;
    // The result stands without it.
    const own = await request("GET", `/rating?edition=${edition}&language=${language}`).catch(() => null);
    if (!own?.provisional) return;
    const count = Math.max(1, PROVISIONAL_MATCHES - own.matches);
    const text = ngettext("Still finding your level: %(count)s more race.", "Still finding your level: %(count)s more races.", count);
    setText("rating-note", interpolate(text, { count }, true));
  }
}
