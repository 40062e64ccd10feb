// The types that the page's modules share. openapi.yaml has the whole of each answer.

/**
 * @typedef {{ type: string, seat: number, [field: string]: any }} Action
 * @typedef {{ type: string, text: string, private_to?: number, [field: string]: any }} GameEvent
 * @typedef {{ action: Action, choices: any[], label?: string }} Offer
 * @typedef {{ attack: number, defence: number, wins: number, out_of: number, excludes?: string[] }} Odds
 * @typedef {Error & { code?: string, status?: number, detail?: string, [field: string]: any }} Problem
 * @typedef {{ winners: number[], reason: string }} Outcome
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * @typedef {object} Scene What a screen shows at one moment. plain.js describes it.
 * @property {any} view
 * @property {any} pack
 * @property {Offer[]} legal
 * @property {GameEvent[]} log
 * @property {(string | null)[]} names
 * @property {number | null} toAct
 * @property {number | null} seat
 * @property {number | null} viewer
 * @property {Outcome | null} outcome
 * @property {{ box: number[], cell: number }} drawn
 */

/**
 * @typedef {object} Game What catalogue.js knows of a game.
 * @property {string} id
 * @property {string} name
 * @property {string} path
 * @property {string[]} packs
 * @property {string[]} bots
 * @property {Record<string, any>} options
 * @property {typeof import("./plain.js").plainPresentation & Record<string, any>} presentation
 */

/**
 * @typedef {object} SessionSeat
 * @property {number} seat
 * @property {boolean} joined
 * @property {string | null} bot
 * @property {string | null} [name]
 * @property {boolean} [stand_in]
 * @property {boolean} [timed_out]
 * @property {number | null} [reserve_seconds]
 */

/**
 * @typedef {object} Summary A session without its game's view. A snapshot has these fields too.
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {"waiting" | "playing" | "over"} status
 * @property {SessionSeat[]} seats
 * @property {number | null} to_act
 * @property {number | null} deadline
 * @property {Outcome | null} outcome
 * @property {string | null} commitment
 * @property {number | null} [you]
 * @property {string | null} [title]
 * @property {boolean} [is_host]
 * @property {boolean} [paused]
 * @property {boolean} [resting]
 * @property {boolean} [table]
 * @property {{ turn_seconds: number } | null} [clock]
 * @property {string | null} [rematch_id]
 */

/**
 * @typedef {object} Save A game in localStorage. The fields after `time` depend on `kind`.
 * @property {string} key
 * @property {"local" | "online" | "replay"} kind
 * @property {string} game
 * @property {number} time When it was last stored. It also tells one write from another.
 * @property {boolean} [isOver]
 * @property {string[]} [players] Who plays, and `stage` how far they are, for the first page.
 * @property {string} [stage]
 * @property {(string | null)[]} [bots]
 * @property {any[]} [moves]
 * @property {any} [state]
 * @property {any} [record]
 * @property {string} [id]
 * @property {string} [token]
 * @property {string} [invite]
 * @property {boolean} [isJoining]
 * @property {boolean} [isInviting] The host of a table is still showing the invitations.
 * @property {boolean} [isOut] The token no longer works.
 * @property {{ token: string, spectatorToken: string, invites: Record<number, string> }} [host]
 */

/**
 * @typedef {object} Table The screen of a game, in table.js.
 * @property {HTMLElement} element
 * @property {Game["presentation"]} presentation
 * @property {Scene} scene
 * @property {{ validate(action: object): Promise<any>, explain(action: Action): Promise<any> }} driver
 * @property {{ prepare(action: Action): void }} decision
 * @property {(action: Action) => Promise<void>} send
 * @property {(work: () => unknown) => Promise<unknown>} guarded Shows whatever goes wrong in `work`.
 * @property {() => void} clearNotice
 */

/**
 * @typedef {object} OnlineGame A session that is being followed, in online.js.
 * @property {Game} game
 * @property {Save} save
 * @property {Table} table
 * @property {Summary & { you: number | null }} snapshot
 * @property {string | null} hostToken
 * @property {Problem} [lostBy] Why the token no longer works.
 * @property {(method: string, route: string, options: object) => Promise<any>} request
 * @property {(method: string, route: string, options: object) => Promise<any>} change
 * @property {() => Promise<void>} playAgain
 * @property {(id: string) => void} goTo
 * @property {() => void} show
 */

export {};
