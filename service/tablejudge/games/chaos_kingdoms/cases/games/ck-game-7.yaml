# Recorded from the referee's own play, to pin the seeded draws.
format: 1
game: chaos-kingdoms
cases:
  - id: ck-game-7
    title: A whole game of 3 on the workshop pack, ending in card
    rules: [CK-2.7, CK-9.11]
    setup: {players: 3, seed: ck-game-7, pack: workshop@1, rules: 2, options: {setup: random, round_limit: 25}}
    steps:
      - to_act: 1
        state: {draws: 18}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 3, r: -4}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: -3, r: 2}, lives: 5, xp: 0, red_attack: 0, gold_attack: 0, attack: 0, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: 1, r: 3}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: move, seat: 1, to: {q: -3, r: 1}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -3, r: -1}}}
            - {action: {type: encounter, seat: 1}}
        to_act: null
        state: {draws: 27}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 2, r: -4}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: -3, r: -1}, lives: 5, xp: 0, red_attack: 0, gold_attack: 0, attack: 0, range: 1, flies: false, item_limit: 3, followers: [burglar], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: 4}, lives: 5, xp: 22, red_attack: 3, gold_attack: 1, attack: 4, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
        outcome: {winners: [0, 1], reason: card}
