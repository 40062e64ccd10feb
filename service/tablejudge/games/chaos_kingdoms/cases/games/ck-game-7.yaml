# Recorded from the referee's own play, to pin the seeded draws.
format: 1
game: chaos-kingdoms
cases:
  - id: ck-game-7
    title: A whole game of 3 on the workshop pack, ending in tesseract
    rules: [CK-2.7, CK-1.7]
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
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: choose, seat: 0, at: {q: 2, r: -2}}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -2}}}
            - {action: {type: cash_in, seat: 1, xp: 60}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 2}}}
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: cash_in, seat: 0, xp: 110}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 1}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -3, r: -1}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 0, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: ash}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: attack_city, seat: 2, city: gorse}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -3}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 3}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: birch}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -1, r: -2}}}
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -3}}}
            - {action: {type: attack_city, seat: 0, city: birch}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 0, r: -3}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: cash_in, seat: 2, xp: 110}}
        to_act: 0
        state: {draws: 49}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 2, r: -3}, lives: 5, xp: 9, red_attack: 5, gold_attack: 11, attack: 16, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 0, r: -3}, lives: 5, xp: 59, red_attack: 1, gold_attack: 6, attack: 7, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: -2}, lives: 5, xp: 11, red_attack: 4, gold_attack: 15, attack: 19, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: gorse, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: dale}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: fir}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -1}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 4}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: choose, seat: 0, at: {q: -2, r: -1}}}
            - {action: {type: choose, seat: 0, at: {q: 1, r: 1}}}
            - {action: {type: choose, seat: 0, at: {q: 2, r: -3}}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: 0}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 0, r: 2}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 2}}
            - {action: {type: ask_permission, seat: 0, city: ash}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: move, seat: 2, to: {q: 0, r: 1}}}
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -3}}}
            - {action: {type: attack_city, seat: 0, city: ash}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: birch}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 2}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: fight, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: dale}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 1}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
        to_act: 0
        state: {draws: 86}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 2, r: -4}, lives: 5, xp: 11, red_attack: 5, gold_attack: 1166, attack: 1171, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: flag, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 2, r: -2}, lives: 5, xp: 49, red_attack: 3, gold_attack: 167, attack: 170, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: 1}, lives: 5, xp: 11, red_attack: 4, gold_attack: 184, attack: 188, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-2, tesseract-4], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: move, seat: 0, to: {q: 0, r: -1}}}
            - {action: {type: attack_city, seat: 0, city: birch}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -2}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -3}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: birch}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: build_shrine, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -2}}}
            - {action: {type: attack_player, seat: 2, target: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: ask_permission, seat: 1, city: gorse}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: elm}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -2}}}
            - {action: {type: attack_city, seat: 2, city: elm}}
            - {action: {type: ask_permission, seat: 0, city: dale}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -2}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: elm}}
            - {action: {type: roll, seat: 2}}
        to_act: 2
        state: {draws: 121}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 4, r: -2}, lives: 5, xp: 1, red_attack: 5, gold_attack: 1166, attack: 1171, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: flag, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 4, r: -2}, lives: 4, xp: 29, red_attack: 3, gold_attack: 167, attack: 170, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: 3, r: -2}, lives: 3, xp: 21, red_attack: 3, gold_attack: 184, attack: 187, range: 1, flies: false, item_limit: 3, followers: [], spells: [counterspell-2], items: [], pieces: [tesseract-2, tesseract-4], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: move, seat: 2, to: {q: 4, r: -2}}}
            - {action: {type: attack_city, seat: 2, city: elm}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: 1}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: 0}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: ask_permission, seat: 0, city: dale}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: attack_city, seat: 0, city: elm}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: gorse}}
            - {action: {type: ask_permission, seat: 2, city: cedar}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -1}}}
            - {action: {type: attack_city, seat: 2, city: elm}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: 0}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: 2}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: ask_permission, seat: 2, city: dale}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -1}}}
            - {action: {type: attack_city, seat: 2, city: gorse}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: 0}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: move, seat: 1, to: {q: -2, r: 1}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: ask_permission, seat: 2, city: dale}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: ask_permission, seat: 2, city: fir}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -1}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
        to_act: 2
        state: {draws: 153}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: -2, r: -1}, lives: 5, xp: 1, red_attack: 5, gold_attack: 1166, attack: 1171, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: -2, r: 1}, lives: 4, xp: 29, red_attack: 3, gold_attack: 167, attack: 170, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: flag, in_use: true, charges: null}], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: -2}, lives: 1, xp: 21, red_attack: 5, gold_attack: 184, attack: 189, range: 1, flies: false, item_limit: 3, followers: [], spells: [counterspell-2], items: [], pieces: [tesseract-2, tesseract-4], last_visit: gorse, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: gorse}}
            - {action: {type: ask_permission, seat: 2, city: gorse}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 2, city: gorse}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -2}}}
            - {action: {type: cash_in, seat: 1, xp: 20}}
            - {action: {type: ask_permission, seat: 2, city: fir}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: sell, seat: 2, cards: [counterspell-2]}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
        to_act: null
        state: {draws: 167}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: -2, r: -2}, lives: 5, xp: 21, red_attack: 5, gold_attack: 1166, attack: 1171, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-2, tesseract-3, tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 3, r: -2}, lives: 4, xp: 9, red_attack: 3, gold_attack: 169, attack: 172, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: flag, in_use: true, charges: null}], pieces: [], last_visit: dale, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: null, lives: 0, xp: 21, red_attack: 3, gold_attack: 184, attack: 187, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
        outcome: {winners: [0], reason: tesseract}
