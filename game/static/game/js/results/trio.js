/** The sums of a trio, in which a word that is lost or never finished costs one guess more than it allows. */

export const TRIO_WORDS = 3;

/** @param {Racer} racer */
const boards = ({ earlier = [], status, rows }) => [...earlier, { status, guesses: rows.length }];

/** @param {Racer} racer */
export const wordsFinished = (racer) => boards(racer).filter(({ status }) => status === "won" || status === "lost").length;

/** @param {Racer} racer */
export const guessesSoFar = (racer) => boards(racer).reduce((sum, { status, guesses }) => sum + guesses + Number(status === "lost"), 0);

/**
 * @param {Racer} racer
 * @param {Shape} shape
 */
export function finalTotal(racer, { max_guesses: allowed }) {
  const solves = boards(racer).filter(({ status }) => status === "won");
  return solves.reduce((sum, { guesses }) => sum + guesses, (TRIO_WORDS - solves.length) * (allowed + 1));
}

/**
 * The most further guesses with which a rival would still beat someone's total, or 0 if none would do.
 * @param {Racer} rival
 * @param {Racer} finisher
 */
export function guessesToBeat(rival, finisher) {
  const spare = guessesSoFar(finisher) - 1 - guessesSoFar(rival);
  return spare >= TRIO_WORDS - wordsFinished(rival) ? spare : 0;
}
