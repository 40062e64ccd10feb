// Who uses this browser. There are no accounts: one personal token stands for them in all their sessions.

import { field, h } from "./dom.js";
import { t } from "./i18n.js";
import { randomHex } from "./saves.js";

const TOKEN = "tablejudge.token";
const NAME = "tablejudge.name";

export const LONGEST_NAME = 40;

/** Null until this browser first plays online. */
export const knownToken = () => localStorage.getItem(TOKEN);

export function personalToken() {
  const token = knownToken() ?? `tjp_${randomHex(24)}`;
  localStorage.setItem(TOKEN, token);
  return token;
}

/** A field for the person's name, which `read` remembers for the next time. */
export function nameControl() {
  const input = h("input", { maxlength: LONGEST_NAME, autocomplete: "nickname", value: localStorage.getItem(NAME) });
  const read = () => {
    /** @type {string} */
    const name = input.value.trim();
    localStorage.setItem(NAME, name);
    return name || undefined;
  };
  return { element: field(t("Your name"), input), read };
}
