import { answerTiles } from "../board/tiles.js";
import { insist, request } from "../lib/api.js";
import { byId, make, makeButton } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { languageToGoOnIn, page, timezone } from "../lib/page_data.js";
import { share } from "../lib/share.js";
import { BoardWall } from "./board_wall.js";
import { leadersFirst } from "./ranking.js";
import { boardsOf, lastPlayed, racerAt, racerOnBoard } from "./replay.js";
import { ReplayBar } from "./replay_bar.js";
import { raceShareText, roundTable } from "./standings.js";

// The replay's bar, and on a phone the places at the foot.
const BARS_PX = 130;

/** @type {RoundResults} */
let results = await insist("GET", `/results/${page.round}`);
const wall = new BoardWall(byId("rivals"), () => ({
  width: byId("replay-bar").clientWidth,
  height: Math.min(document.documentElement.clientHeight - BARS_PX, 360 + 60 * results.racers.length),
  leastTile: 13,
}));
const times = results.racers.flatMap(boardsOf).map((board) => board.times.at(-1) ?? 0);
const replay = new ReplayBar(Math.max(0, ...times), showMoment);

/** @param {number | null} index Of the word whose boards are shown. */
function markChosen(index) {
  for (const [at, button] of [...byId("words").children].entries()) button.setAttribute("aria-pressed", String(at === index));
}

/**
 * @param {number} seconds
 * @param {boolean} playing
 */
function showMoment(seconds, playing) {
  markChosen(null);
  wall.show(leadersFirst(results.racers).map((racer) => lastPlayed(racerAt(racer, seconds))), results, { you: results.you, silent: !playing });
}

/**
 * Everyone's finished board on one of the round's words.
 * @param {number} index
 */
function showWord(index) {
  const { answer = null, spelling = null, url = "" } = results.words[index] ?? {};
  replay.reset();
  markChosen(index);
  byId("answer").replaceChildren(...(results.words.length === 1 ? answerTiles({ answer, spelling }) : []));
  byId("hidden-letters").hidden = Boolean(answer);
  byId("play-it", HTMLAnchorElement).href = url;
  const racers = leadersFirst(results.racers).filter((racer) => boardsOf(racer).length > index);
  // With no format, each board is labelled by how it went, and not by its racer's total.
  wall.show(racers.map((racer) => racerOnBoard(racer, index)), { ...results, format: undefined }, { you: results.you, silent: true });
}

/**
 * @param {{answer: string | null}} word
 * @param {number} index
 */
function wordButton({ answer }, index) {
  const button = makeButton(`${index + 1} `, "chip", () => showWord(index));
  button.append(make("span", { class: "secret", translate: "no" }, `· ${answer?.toUpperCase() ?? "?"}`));
  return button;
}

function show() {
  byId("reveal").hidden = !results.can_reveal;
  document.getElementById("analysis")?.toggleAttribute("hidden", !results.answer);
  byId("standings").replaceChildren(roundTable(results));
  byId("words").hidden = results.words.length === 1;
  byId("words").replaceChildren(...results.words.map(wordButton));
  showWord(0);
}

async function rematch() {
  const choice = { edition: results.edition, language: languageToGoOnIn(results), mode: "free", timezone, paced: true };
  location.assign(results.room ? `${results.room}#rematch` : (await request("POST", "/rooms", choice)).url);
}

async function reveal() {
  results = await request("POST", `/results/${page.round}/reveal`);
  show();
}

Object.assign(byId("way-back"), { href: results.room ?? "", hidden: !results.room });
byId("rematch").hidden = Boolean(results.room) && !page.room_can_restart;
byId("rematch").addEventListener("click", () => rematch().catch(toastError));
byId("reveal").addEventListener("click", () => reveal().catch(toastError));
byId("share-race").addEventListener("click", () => share(raceShareText(results, location.pathname)));
show();
