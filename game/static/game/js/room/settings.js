import { duration } from "../clock.js";
import { byId, make } from "../dom.js";
import { page, site } from "../page_data.js";
import { formatOf, FORMATS } from "./formats.js";

const NUMBERS = ["length", "rounds", "teams", "time_limit", "closing", "auto_next"];
const SET_BY_PACK = ["game", "mode", "rounds"];

/** @param {HTMLInputElement} field */
function changedSetting({ name, type, value, checked }) {
  if (type === "checkbox") return { [name]: checked };
  if (name === "game") return { edition: value.split(" ")[0], language: value.split(" ")[1] };
  return { [name]: NUMBERS.includes(name) ? Number(value) || null : value };
}

/** @param {[string, import("./formats.js").Format]} format */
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
  /** @type {RoomSettings | null} */
  #settings = null;
  /** What the presets of the chosen format have replaced. */
  #replaced = {};

  /** @param {Send} send */
  constructor(send) {
    byId("formats").append(...Object.entries(FORMATS).map(formatCard));
    this.#form.addEventListener("change", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (field.name === "locked") send({ type: "lock", locked: field.checked });
      else send({ type: "configure", settings: field.name === "format" ? this.#chooseFormat(field.value) : changedSetting(field) });
    });
  }

  /** @param {RoomState} state */
  show({ settings, round, phase, locked, host, you }) {
    this.#settings = settings;
    const format = formatOf(settings);
    const values = { ...settings, locked, game: `${settings.edition} ${settings.language}` };
    const oneLength = (site.editions[settings.edition]?.lengths.length ?? 1) === 1 || settings.mode !== "free";
    const onPack = settings.mode === "pack";
    const hidden = [...format.without, oneLength && "length", round > 0 && "mode", ...(onPack ? SET_BY_PACK : [])];
    for (const [name, value] of Object.entries(values)) this.#showField(name, value, hidden.includes(name));
    for (const card of byId("formats").querySelectorAll("input")) {
      card.parentElement?.toggleAttribute("hidden", onPack && formatOf({ format: card.value }).runsOn);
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
      // A program may have set a time that the list does not offer.
      if (![...field.options].some((option) => option.value === text)) field.add(new Option(duration(Number(text)), text));
      if (field.value !== text) field.value = text;
    }
    if (field instanceof HTMLElement) field.closest("label")?.toggleAttribute("hidden", hidden);
  }

  /** @param {string} format */
  #chooseFormat(format) {
    const { presets } = formatOf({ format });
    const restored = this.#replaced;
    this.#replaced = Object.fromEntries(Object.entries({ ...this.#settings, ...restored }).filter(([name]) => name in presets));
    return { format, ...restored, ...presets };
  }
}
