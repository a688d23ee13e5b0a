import { request } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { toastError } from "../lib/messages.js";
import { ownPath, page, timezone } from "../lib/page_data.js";
import { share } from "../lib/share.js";

const form = byId("race-it", HTMLFormElement);
let onBigScreen = false;

byId("send").addEventListener("click", () => share(`${page.invitation} ${byId("link", HTMLInputElement).value}`));
form.addEventListener("submit", ({ submitter }) => (onBigScreen = submitter?.getAttribute("name") === "screen"));
onSubmit(form, (once) =>
  request("POST", `/rooms${once}`, { ...page.choice, timezone, paced: true }).then(({ code }) => ownPath(`/r/${code}${onBigScreen ? "/tv" : ""}`), toastError),
);
