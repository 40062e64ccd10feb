// The players of one round of the race, for either server. It reads a plan as JSON on standard
// input, and prints what it measured. A move is sent when every seat has heard the one before.
import { readdirSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { io } = createRequire(import.meta.url)("socket.io-client");

/**
 * @typedef {{ state: object, actions: { seat: number }[] }} Game
 * @typedef {object} Plan
 * @property {"tablejudge" | "boardgame.io"} server
 * @property {string} url Of the game's sessions, or of the peer.
 * @property {number[]} pids The processes whose CPU time counts.
 * @property {number} seats
 * @property {Game[]} games The peer takes only their number and lengths.
 *
 * @typedef {(moves: number, bytes: number) => void} Heard A seat knows of so many moves.
 * @typedef {(move: number) => Promise<unknown> | void} Send
 */

/** @type {Plan} */
const plan = JSON.parse(readFileSync(0, "utf8"));
const seats = [...Array(plan.seats).keys()];
const agent = new Agent({ keepAlive: true });

/**
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {object} [body]
 * @returns {Promise<import("node:http").IncomingMessage>}
 */
function ask(url, headers, body) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent, headers, method: body ? "POST" : "GET" }, (answer) =>
      Number(answer.statusCode) < 300
        ? resolve(answer)
        : reject(new Error(`${url} answered ${answer.statusCode}`)),
    );
    sent.on("error", reject).end(body && JSON.stringify(body));
  });
}

/** @type {(url: string, body: object, headers?: Record<string, string>) => Promise<any>} */
const post = async (url, body, headers = {}) =>
  json(await ask(url, { "Content-Type": "application/json", ...headers }, body));

/** @type {(game: Game, heard: Heard) => Promise<Send>} */
async function sitAtTablejudge(game, heard) {
  const created = await post(plan.url, { state: game.state });
  const session = `${plan.url}/${created.id}`;
  /** @type {Record<string, string>[]} */
  const bearers = [];
  for (const { invite } of created.seats) {
    const { token } = await post(`${session}/join`, { invite });
    bearers.push({ Authorization: `Bearer ${token}` });
  }
  const start = 1 + plan.seats; // the version after the joins
  for (const bearer of bearers) {
    const headers = { ...bearer, Accept: "text/event-stream" };
    const stream = await ask(`${session}/events?after=${start}`, headers);
    let unread = "";
    stream.setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\n\n");
      unread = messages.pop() ?? "";
      for (const message of messages) {
        const at = message.indexOf("data: ");
        if (at >= 0) heard(JSON.parse(message.slice(at + 6)).next_after - start, message.length);
      }
    });
  }
  return (move) => {
    const action = game.actions[move];
    return post(`${session}/actions`, { version: start + move, action }, bearers[action.seat]);
  };
}

/** @type {(game: Game, heard: Heard) => Promise<Send>} */
async function sitAtPeer(_, heard) {
  const lobby = `${plan.url}/games/circuit`;
  const { matchID } = await post(`${lobby}/create`, { numPlayers: plan.seats });
  /** @type {((move: number) => void)[]} */
  const senders = [];
  for (const playerID of seats.map(String)) {
    const joined = await post(`${lobby}/${matchID}/join`, { playerID, playerName: playerID });
    const credentials = joined.playerCredentials;
    const socket = io(`${plan.url}/circuit`, { transports: ["websocket"], forceNew: true });
    let bytes = 0;
    socket.io.engine.on("data", (/** @type {string} */ text) => (bytes = text.length));
    /** @type {(match: string, state: { _stateID: number }) => void} */
    const updated = (_match, state) => heard(state._stateID, bytes);
    socket.on("update", updated).on("sync", () => heard(0, 0));
    socket.emit("sync", matchID, playerID, credentials, plan.seats);
    const payload = { type: "advance", args: [], playerID, credentials };
    senders.push((move) => {
      socket.emit("update", { type: "MAKE_MOVE", payload }, move, matchID, playerID);
    });
  }
  return (move) => senders[move % plan.seats](move);
}

/** @type {number[]} */
const latencies = [];
let bytesHeard = 0;

/** Seats the players of one game, and returns the function that plays it. @param {Game} game */
async function seated(game) {
  let awaited = 0;
  let missing = 0;
  let allHeard = () => {};
  /** @type {(moves: number) => Promise<void>} */
  const untilAllHear = (moves) => {
    [awaited, missing] = [moves, plan.seats];
    return new Promise((resolve) => (allHeard = resolve));
  };
  const listening = untilAllHear(0);
  const sit = plan.server === "tablejudge" ? sitAtTablejudge : sitAtPeer;
  const send = await sit(game, (moves, bytes) => {
    if (moves !== awaited) throw new Error(`A seat heard move ${moves}, not ${awaited}`);
    if (moves) bytesHeard += bytes;
    if (--missing === 0) allHeard();
  });
  await listening;
  return async () => {
    for (const move of game.actions.keys()) {
      const began = performance.now();
      const heard = untilAllHear(move + 1).then(() => latencies.push(performance.now() - began));
      await Promise.all([heard, send(move)]);
    }
  };
}

/** The CPU time of all of a process's threads, in the kernel too. @param {number} pid */
function cpuSeconds(pid) {
  const folder = `/proc/${pid}/task`;
  const threads = readdirSync(folder).map((id) => readFileSync(`${folder}/${id}/schedstat`, "utf8"));
  return threads.reduce((sum, line) => sum + parseInt(line, 10) / 1e9, 0);
}

const games = await Promise.all(plan.games.map(seated));
const before = plan.pids.map(cpuSeconds);
const began = performance.now();
await Promise.all(games.map((play) => play()));
const seconds = (performance.now() - began) / 1e3;
const cpu = plan.pids.map((pid, index) => cpuSeconds(pid) - before[index]);
const result = { seconds, cpu_seconds: cpu, latencies_ms: latencies, bytes_heard: bytesHeard };
process.stdout.write(JSON.stringify(result), () => process.exit());
