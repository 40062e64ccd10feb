// Controls for a game's house rules, from their JSON Schema.

/** @import { Game } from "./shapes.js" */
import { field, h, select, words } from "./dom.js";
import { t } from "./i18n.js";

/**
 * `read` gives nothing for a value that was left alone, so that the service's default applies.
 * @param {string} name
 * @param {Record<string, any>} schema
 * @param {Game["presentation"]} presentation
 */
export function optionControl(name, schema, presentation) {
  const shape = { ...schema.anyOf?.find((/** @type {any} */ { type }) => type !== "null"), ...schema };
  const usual = "latest_default" in shape ? shape.latest_default : shape.default;
  const types = [shape.type].flat();
  /** @type {{ label?: string, hint?: string, values?: Record<string, string> }} */
  const wording = presentation.optionWording(name) ?? { hint: shape.description?.replaceAll("`", "") };
  /** @type {unknown[] | undefined} */
  const listed = types.includes("boolean") ? [false, true] : shape.enum?.filter((/** @type {unknown} */ value) => value !== null);
  const spelt = (/** @type {unknown} */ value) =>
    wording.values?.[String(value)] ?? (typeof value === "boolean" ? (value ? t("Yes") : t("No")) : String(value));

  const isNumber = types.includes("integer") || types.includes("number");
  const entries = listed?.map((value) => [JSON.stringify(value), spelt(value)]);
  const control = entries
    ? select({}, usual == null ? [["", t("As the rules say")], ...entries] : entries, JSON.stringify(usual))
    : h("input", {
      type: isNumber ? "number" : "text", step: types.includes("number") && "any",
      min: shape.minimum, max: shape.maximum, placeholder: usual ?? t("As the rules say"),
    });
  const read = () => {
    if (control.value === "" || (listed && control.value === JSON.stringify(usual))) return undefined;
    if (listed) return JSON.parse(control.value);
    return isNumber ? control.valueAsNumber : control.value;
  };
  return { name, read, element: field(wording.label ?? words(name), control, wording.hint) };
}
