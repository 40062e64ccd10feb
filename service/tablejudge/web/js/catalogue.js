// What the service says about a game, and how the page presents it.

import { call } from "./api.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { uploadAgain } from "./packs.js";
import { plainPresentation } from "./plain.js";

const games = new Map();

export const listGames = async (options) => (await call("GET", "v1/games", options)).games;

export const pathOf = (id) => `v1/games/${encodeURIComponent(id)}`;

/** With a `session`, which is its `id` and a `token`, no API key is needed to play in it. */
export async function gameNamed(id, session) {
  const key = [id, session?.id, session?.token].join();
  if (!games.has(key)) games.set(key, await load(id, session));
  return games.get(key);
}

async function load(id, session) {
  const path = pathOf(id);
  const read = (route, query, options) => {
    const search = new URLSearchParams({ ...query, ...(session && { session: session.id }) });
    return call("GET", `${path}${route}${search.size ? `?${search}` : ""}`, { token: session?.token, ...options });
  };
  const details = await read("");
  const answers = new Map();
  const get = async (route, why, query) => {
    const key = route + JSON.stringify(query);
    if (!answers.has(key)) answers.set(key, await read(`/${route}`, query, { why, minor: true }));
    return answers.get(key);
  };
  // The service drops an uploaded pack that lies unused.
  const withPack = (pack, request) => request().catch(async (problem) => {
    if (!["unknown_pack", "not_found"].includes(problem.code) || !(await uploadAgain({ id, path }, pack))) throw problem;
    return request();
  });
  return {
    ...details,
    path,
    presentation: await presentationOf(details.id),
    post: (route, body, options) =>
      withPack((body.state ?? body.setup ?? body).pack, () => call("POST", `${path}/${route}`, { body, ...options })),
    pack: (pack) => pack && withPack(pack, () => get(`packs/${pack}`, t("The board and the cards. A pack never changes, so once is enough."))),
    rulebook: (revision) => get("rules", t("The numbered rules that refusals cite."), { revision }),
    scenarios: async () => (await get("scenarios", undefined, { revision: details.latest_rules })).scenarios,
    scenario: (name) => get(`scenarios/${encodeURIComponent(name)}`),
  };
}

async function presentationOf(id) {
  const folder = new URL(`../games/${id}/`, import.meta.url);
  let own;
  try {
    own = await import(`${folder}presentation.js`);
  } catch (error) {
    console.warn(`${id} is shown in plain forms, as its presentation did not load.`, error);
    return plainPresentation;
  }
  const href = `${folder}presentation.css`;
  if (![...document.styleSheets].some((sheet) => sheet.href === href)) {
    await new Promise((done) => document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));
  }
  return { ...plainPresentation, ...own };
}
