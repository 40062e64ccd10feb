// The peer of the race: boardgame.io, in memory, with a small game for six.
// Its state is about 5 KB, each player has a view of their own, and a move rolls one die.
import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const FIELDS = 72;
const HAND = 6;

/**
 * @typedef {{ at: number, score: number, hand: string[] | number }} Player
 * @typedef {{ id: string, terrain: string, owner: string | null, visits: number }} Field
 * @typedef {{ board: Field[], players: Record<string, Player>, roll: number }} State
 */

const circuit = {
  name: "circuit",
  disableUndo: true, // a history of states would only slow it down
  turn: { minMoves: 1, maxMoves: 1 },

  /** @type {(context: { ctx: { playOrder: string[] } }) => State} */
  setup: ({ ctx }) => ({
    board: Array.from({ length: FIELDS }, (_, field) => ({
      id: `field-${field}`,
      terrain: field % 3 ? "meadow" : "forest",
      owner: null,
      visits: 0,
    })),
    players: Object.fromEntries(
      ctx.playOrder.map((id) => {
        const hand = Array.from({ length: HAND }, (_, card) => `card-${id}-${card}`);
        return [id, { at: 0, score: 0, hand }];
      }),
    ),
    roll: 0,
  }),

  moves: {
    /** @param {{ G: State, playerID: string, random: { D6: () => number } }} context */
    advance({ G, playerID, random }) {
      const player = G.players[playerID];
      G.roll = random.D6();
      player.at = (player.at + G.roll) % FIELDS;
      const field = G.board[player.at];
      field.owner = playerID;
      field.visits += 1;
      player.score += field.visits;
    },
  },

  /** @type {(context: { G: State, playerID: string | null }) => State} */
  playerView: ({ G, playerID }) => ({
    ...G,
    players: Object.fromEntries(
      Object.entries(G.players).map(([id, player]) => [
        id,
        id === playerID ? player : { ...player, hand: HAND },
      ]),
    ),
  }),
};

// `run` hands `port` to Node's `listen`, which takes a host in this form.
const address = { port: Number(process.argv[2]), host: "127.0.0.1" };
await Server({ games: [circuit], origins: false }).run({ port: address });
