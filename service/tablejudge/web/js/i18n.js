// The page's own words, in the person's language. The service translates what it says itself.

import german from "./de.js";

const CHOSEN = "tablejudge.language";

export const LANGUAGES = { en: "English", de: "Deutsch" };

export const language = [localStorage.getItem(CHOSEN) ?? "", ...navigator.languages]
  .map((tag) => tag.split("-")[0])
  .find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

/** @type {Map<string, string>} */
const translations = new Map();

/**
 * A game's presentation adds its own messages.
 * @param {string} code
 * @param {Record<string, string>} messages By their English text.
 */
export function addMessages(code, messages) {
  if (code !== language) return;
  for (const [english, translated] of Object.entries(messages)) translations.set(english, translated);
}

addMessages("de", german);

/** @param {string} code */
export function chooseLanguage(code) {
  localStorage.setItem(CHOSEN, code);
  location.reload();
}

/**
 * Translates a message, and fills in its `{placeholders}`.
 * @param {string} english
 * @param {Record<string, unknown>} values
 */
export const t = (english, values = {}) =>
  (translations.get(english) ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * The same, for a message with a `{count}`.
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export const tn = (count, one, many) => t(count === 1 ? one : many, { count });

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language).format(names);
