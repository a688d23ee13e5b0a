import { insist } from "../api.js";
import { Draft } from "../draft.js";
import { toast } from "../messages.js";

/**
 * Plays the guesses that were still unsent when the room went on to another round. Their game is still the player's own.
 * @param {Game} game
 */
export async function sendLateGuesses(game) {
  const { queue } = new Draft(game.id);
  try {
    for (const { word, row } of queue) {
      const { status } = await insist("POST", `/games/${game.id}/guesses`, { word, row });
      if (status === "won") return toast(gettext("Your answer to the last round was right, but it arrived too late"));
    }
  } catch {
    // A refusal says only that the guess would not have helped.
  }
}
