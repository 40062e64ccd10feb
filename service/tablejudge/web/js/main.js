// Picks the screen from the address's fragment, which the browser never sends to the service.

import { Problem } from "./api.js";
import { gameNamed } from "./catalogue.js";
import { connectionBanner } from "./connection.js";
import { dismissDialogs } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { guard } from "./guard.js";
import { t } from "./i18n.js";
import { invitation } from "./joining.js";
import { lobby } from "./lobby.js";
import { LocalGame } from "./local.js";
import { showMasthead } from "./masthead.js";
import { notice } from "./notice.js";
import { OnlineGame, followLink, join, knownLink } from "./online.js";
import { Replay } from "./replay.js";
import { addressOf, loadSave, update } from "./saves.js";
import { Table } from "./table.js";
import { censorTraffic, forgetTraffic } from "./traffic.js";

const DRIVERS = { local: LocalGame, online: OnlineGame, replay: Replay };
const main = document.querySelector("main");
let visit = new AbortController();
let hasPlayed = false; // so the API panel holds another game's requests

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const show = (title, screen) => {
    signal.throwIfAborted();
    document.title = title;
    fill(main, screen);
    guard(main);
    scrollTo(0, 0);
  };
  dismissDialogs({ all: true });
  censorTraffic(null);
  const [screen, ...parts] = location.hash.slice(1).split("/");
  const save = screen === "play" ? loadSave(parts[0]) : null;
  if (hasPlayed) forgetTraffic();
  hasPlayed = Boolean(save);
  showMasthead(save, signal);
  try {
    if (screen === "join" || screen === "watch") {
      const [game, id, secret] = parts;
      if (!secret) throw new Problem({ code: "broken_link", detail: t("This link is cut short. Ask for it again.") });
      const known = knownLink(id, secret) ?? (screen === "watch" && followLink(screen, game, id, secret));
      // Replaced, so that the secret does not stay in the address bar.
      if (known) location.replace(addressOf(known));
      else show(`${t("An invitation")} · tablejudge`, invitation(game, id, secret));
    } else if (screen === "play") {
      if (!save) {
        const detail = t("This address resumes a game only in the browser that began it. To play together, share an invitation link.");
        throw new Problem({ code: "no_such_game", detail });
      }
      if (save.isJoining) await join(save, signal);
      const game = await gameNamed(save.game, save.kind === "online" ? save : undefined);
      const table = new Table(game, signal);
      show(`${game.name} · tablejudge`, table.element);
      await table.run(new DRIVERS[save.kind](game, save, table, signal));
    } else {
      forgetTraffic();
      show("tablejudge", await lobby(signal, route));
    }
  } catch (problem) {
    if (signal.aborted) return;
    if (!problem.code) reportError(problem);
    const isOut = save?.kind === "online" && !save.isJoining && [401, 404].includes(problem.status);
    if (isOut) update(save, () => ({ isOut }));
    show("tablejudge", h("div", { class: "lobby stack" },
      h("h1", {}, isOut ? t("This game is gone, or your seat has passed to someone else") : t("This game cannot be opened")),
      notice(problem, { retry: route }), h("a", { href: "#" }, t("Start a new game"))));
  }
}

main.before(connectionBanner);
addEventListener("hashchange", route);
route();
