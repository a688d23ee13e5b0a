import { duration } from "../lib/clock.js";
import { byId, make } from "../lib/dom.js";
import { page, site } from "../lib/page_data.js";
import { formatOf, FORMATS } from "../results/formats.js";

const TIMES = ["time_limit", "closing", "auto_next"];
const NUMBERS = ["length", "rounds", "teams", ...TIMES];
const SET_BY_PACK = ["game", "mode", "rounds"];

/** @param {HTMLInputElement} field */
function changedSetting({ name, type, value, checked }) {
  if (type === "checkbox") return { [name]: checked };
  if (name === "game") return { edition: value.split(" ")[0], language: value.split(" ")[1] };
  return { [name]: NUMBERS.includes(name) ? Number(value) || null : value };
}

/**
 * For what a list does not offer: a withdrawn language, a pack's many rounds, or a time that a program has set.
 * @param {string} name
 * @param {string} value
 */
function unlistedOption(name, value) {
  if (name !== "game") return new Option(TIMES.includes(name) ? duration(Number(value)) : value, value);
  const [edition = "", language = ""] = value.split(" ");
  return new Option(`${site.editions[edition]?.title ?? edition} · ${language.toUpperCase()}`, value);
}

/** @param {[string, import("../results/formats.js").Format]} format */
function formatCard([name, { icon, title, line }]) {
  const heading = make("strong", {}, make("span", { "aria-hidden": "true" }, `${icon} `), title);
  const face = make("span", { class: "format-face" }, heading, make("small", {}, line));
  return make("label", { class: "format" }, make("input", { type: "radio", name: "format", value: name }), face);
}

/**
 * What is worth knowing of the settings while they are folded away.
 * @param {RoomSettings} settings
 */
function summary(settings) {
  const { edition, language, mode, rounds, time_limit: limit, hard } = settings;
  const facts = site.editions[edition];
  return [
    (mode === "pack" && page.pack?.title) || facts?.title,
    facts && facts.languages.length > 1 && facts.languages.find(({ code }) => code === language)?.name,
    mode === "daily" && gettext("Today's word"),
    !formatOf(settings).without.includes("rounds") && interpolate(ngettext("%(count)s round", "%(count)s rounds", rounds), { count: rounds }, true),
    limit && duration(limit),
    hard && gettext("Hard mode"),
  ].filter(Boolean).join(" · ");
}

/** The form of room_settings.html: the formats as cards, and the rest folded away. */
export class Settings {
  #form = byId("race-settings", HTMLFormElement);

  /** @param {Send} send */
  constructor(send) {
    byId("formats").append(...Object.entries(FORMATS).map(formatCard));
    this.#form.addEventListener("change", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (field.name === "locked") send({ type: "lock", locked: field.checked });
      else if (field.name === "format") send({ type: "configure", settings: { format: field.value }, presets: formatOf({ format: field.value }).presets });
      else send({ type: "configure", settings: changedSetting(field) });
    });
  }

  /** @param {RoomState} state */
  show({ settings, round, phase, locked, host, you }) {
    const format = formatOf(settings);
    const values = { ...settings, locked, game: `${settings.edition} ${settings.language}` };
    const oneLength = (site.editions[settings.edition]?.lengths.length ?? 1) === 1 || settings.mode !== "free";
    const several = (site.editions[settings.edition]?.grids ?? 1) > 1;
    const onPack = settings.mode === "pack";
    const hidden = [...format.without, oneLength && "length", ...(several ? ["hard", "hints"] : []), round > 0 && "mode", ...(onPack ? SET_BY_PACK : [])];
    for (const [name, value] of Object.entries(values)) this.#showField(name, value, hidden.includes(name));
    for (const card of byId("formats").querySelectorAll("input")) {
      card.parentElement?.toggleAttribute("hidden", (onPack && formatOf({ format: card.value }).runsOn) || (several && card.value === "sprint"));
    }
    byId("no-time-limit").textContent = format.noTimeLimit;
    byId("settings-summary").textContent = summary(settings);
    byId("room-rules", HTMLFieldSetElement).disabled = host !== you;
    for (const id of ["formats", "race-rules"]) byId(id, HTMLFieldSetElement).disabled = host !== you || phase === "racing";
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {boolean} hidden
   */
  #showField(name, value, hidden) {
    const field = this.#form.elements.namedItem(name);
    const text = String(value ?? "");
    if (field instanceof RadioNodeList) field.value = text;
    if (field instanceof HTMLInputElement) field.checked = Boolean(value);
    if (field instanceof HTMLSelectElement) {
      if (![...field.options].some((option) => option.value === text)) field.add(unlistedOption(name, text));
      if (field.value !== text) field.value = text;
    }
    if (field instanceof HTMLElement) field.closest("label")?.toggleAttribute("hidden", hidden);
  }
}
