import { request } from "../api.js";
import { byId } from "../dom.js";
import { onSubmit } from "../forms.js";
import { toastError } from "../messages.js";
import { ownPath, page, timezone } from "../page_data.js";
import { share } from "../share.js";

const form = byId("race-it", HTMLFormElement);
let onBigScreen = false;

byId("send").addEventListener("click", () => share(`${page.invitation} ${byId("link", HTMLInputElement).value}`));
form.addEventListener("submit", ({ submitter }) => (onBigScreen = submitter?.getAttribute("name") === "screen"));
onSubmit(form, (once) =>
  request("POST", `/rooms${once}`, { ...page.choice, timezone, paced: true }).then(({ code }) => ownPath(`/r/${code}${onBigScreen ? "/tv" : ""}`), toastError),
);
