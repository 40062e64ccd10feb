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
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -3}}}
            - {action: {type: attack_city, seat: 0, city: elm}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 0, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: ash}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -1, r: 3}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -3}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: choose, seat: 2, option: 0}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 1, jabberwocky: 4}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -3, r: 4}}}
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: birch}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: 0}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
        to_act: 2
        state: {draws: 52}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 0, r: -2}, lives: 2, xp: 0, red_attack: 4, gold_attack: 1731, attack: 1735, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 4, r: 0}, lives: 4, xp: 0, red_attack: 0, gold_attack: 672, attack: 672, range: 1, flies: false, item_limit: 3, followers: [guard, carter], spells: [], items: [], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: 4}, lives: 5, xp: 15, red_attack: 3, gold_attack: 34, attack: 37, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: encounter, seat: 2}}
        to_act: null
        state: {draws: 53}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 0, r: -2}, lives: 2, xp: 0, red_attack: 4, gold_attack: 1731, attack: 1735, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 4, r: 0}, lives: 4, xp: 0, red_attack: 0, gold_attack: 672, attack: 672, range: 1, flies: false, item_limit: 3, followers: [guard, carter], spells: [], items: [], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: 4}, lives: 5, xp: 15, red_attack: 3, gold_attack: 34, attack: 37, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
        outcome: {winners: [1, 2], reason: card}
