import { Refusal, request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { ownPath } from "../lib/page_data.js";
import { share } from "../lib/share.js";

const form = byId("challenge", HTMLFormElement);
const link = byId("link", HTMLInputElement);

onSubmit(form, async (once) => {
  const fields = new FormData(form);
  const [edition, language] = String(fields.get("game")).split(" ");
  byId("problem").textContent = "";
  byId("made").hidden = true;
  try {
    const { puzzle, url } = await request("POST", `/puzzles${once}`, { edition, language, word: fields.get("word") });
    link.value = url;
    byId("race-it", HTMLAnchorElement).href = ownPath(`/race/?puzzle=${puzzle}`);
    byId("see-results", HTMLAnchorElement).href = ownPath(`/p/${puzzle}/results`);
    byId("made").hidden = false;
    byId("send").focus();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("problem").textContent = error.message;
  }
});

byId("send").addEventListener("click", () => share(`${gettext("Can you find my word?")} ${link.value}`));
