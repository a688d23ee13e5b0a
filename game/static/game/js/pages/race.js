import { Refusal, request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { recall } from "../lib/memory.js";
import { ownPath, timezone } from "../lib/page_data.js";

// Streamer mode puts this address in place of a room's, so a reload comes here.
const streamed = location.hash === "#streaming" && recall("sessionStorage", "streamed-room");
if (streamed) location.replace(streamed);

const form = byId("new-room", HTMLFormElement);

function showChoice() {
  const [edition, language] = form.game.value.split(" ");
  Object.assign(byId("race-now").dataset, { edition, language });
  const pasting = form.mode.value === "puzzle";
  byId("puzzle-field").hidden = form.puzzle.disabled = !pasting;
  form.game.parentElement.hidden = pasting;
}

/**
 * The puzzle or pack that a link names, also from the middle of a whole share text.
 * @param {string} pasted
 */
function linked(pasted) {
  const pack = pasted.match(/\/pack\/(\w+)/i)?.[1];
  return pack ? { pack } : { puzzle: pasted.match(/\/p\/([\w-]+)/i)?.[1] ?? pasted.trim().replace(/^#/, "") };
}

form.addEventListener("change", showChoice);
let onBigScreen = false;
form.addEventListener("submit", ({ submitter }) => (onBigScreen = submitter?.getAttribute("name") === "screen"));
onSubmit(form, async (once) => {
  const [edition, language] = form.game.value.split(" ");
  const mode = form.mode.value;
  const choice = mode === "puzzle" ? linked(form.puzzle.value) : { edition, language, mode };
  try {
    const { code } = await request("POST", `/rooms${once}`, { ...choice, timezone, paced: true });
    return ownPath(onBigScreen ? `/r/${code}/tv` : `/r/${code}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("problem").textContent = error.message;
  }
});
showChoice();
