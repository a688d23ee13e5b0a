import { request } from "../lib/api.js";
import { toast, toastError } from "../lib/messages.js";

/**
 * Tells the curators about a word.
 * @param {{kind: "missing", language: string, word: string, game: string} | {kind: "bad_answer", game: string}} complaint
 */
export function report(complaint) {
  request("POST", "/reports", complaint).then(() => toast(gettext("Thank you. We will take a look.")), toastError);
}
