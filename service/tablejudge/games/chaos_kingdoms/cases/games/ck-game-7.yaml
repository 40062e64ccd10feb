# Recorded from the referee's own play, to pin the seeded draws.
format: 1
game: chaos-kingdoms
cases:
  - id: ck-game-7
    title: A whole game of 3 on the workshop pack, ending in round_limit
    rules: [CK-2.7, CK-1.8]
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
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: 0}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -3, r: 3}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -3, r: 1}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: choose, seat: 0, cards: [audit]}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: 0}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -4, r: 1}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 3}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -3, r: 1}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 1, jabberwocky: 4}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -1}}}
            - {action: {type: attack_city, seat: 0, city: ash}}
            - {action: {type: ask_permission, seat: 1, city: ash}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: dale}}
        to_act: 2
        state: {draws: 61}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: -1, r: -1}, lives: 5, xp: 6, red_attack: 4, gold_attack: 1027, attack: 1031, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 3, r: -2}, lives: 4, xp: 5, red_attack: 1, gold_attack: 160, attack: 161, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: 4}, lives: 4, xp: 3, red_attack: 3, gold_attack: 160, attack: 163, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-2], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -4, r: 4}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -4}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -4, r: 3}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -3}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: ask_permission, seat: 1, city: ash}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: birch}}
            - {action: {type: ask_permission, seat: 2, city: ash}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -4, r: 2}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -3}}}
            - {action: {type: attack_city, seat: 1, city: cedar}}
            - {action: {type: move, seat: 2, to: {q: -4, r: 1}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -3}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: heal, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 0}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: 0}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -4}}}
        to_act: 1
        state: {draws: 96}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 4, r: 0}, lives: 5, xp: 11, red_attack: 4, gold_attack: 1027, attack: 1031, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 2, r: -4}, lives: 2, xp: 5, red_attack: 3, gold_attack: 160, attack: 163, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-4], last_visit: birch, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: 1, r: -2}, lives: 4, xp: 3, red_attack: 3, gold_attack: 160, attack: 163, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-2], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 0, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 3}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -1}}}
            - {action: {type: attack_city, seat: 0, city: dale}}
            - {action: {type: ask_permission, seat: 1, city: ash}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -3, r: -1}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: fir}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -3, r: -1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -1}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1, boosts: [wand-of-fire]}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -2}}}
            - {action: {type: attack_player, seat: 1, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -3, r: 1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: 0}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: 0}}}
            - {action: {type: attack_player, seat: 1, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: heal, seat: 2}}
        to_act: 0
        state: {draws: 135}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: -2, r: 0}, lives: 5, xp: 11, red_attack: 5, gold_attack: 1027, attack: 1032, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: -2, r: 0}, lives: 2, xp: 13, red_attack: 3, gold_attack: 160, attack: 163, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: shield, in_use: true, charges: null}, {card: wand-of-fire, in_use: true, charges: 5}], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: -2}, lives: 4, xp: 3, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: gorse, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -1}}}
            - {action: {type: offer_trade, seat: 0, target: 1, take: [shield, wand-of-fire]}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -1}}}
            - {action: {type: attack_city, seat: 1, city: dale}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -3, r: -1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: ask_permission, seat: 0, city: birch}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: fir}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -1}}}
            - {action: {type: attack_city, seat: 1, city: elm}}
            - {action: {type: ask_permission, seat: 2, city: cedar}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: ask_permission, seat: 2, city: fir}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -1}}}
            - {action: {type: attack_city, seat: 2, city: gorse}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -1}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: ash}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: ash}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -1}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 0, r: -2}}}
            - {action: {type: ask_permission, seat: 1, city: ash}}
            - {action: {type: decline, seat: 0}}
        to_act: 1
        state: {draws: 169}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 1, r: -2}, lives: 5, xp: 31, red_attack: 5, gold_attack: 1027, attack: 1032, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 0, r: -2}, lives: 2, xp: 13, red_attack: 4, gold_attack: 160, attack: 164, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: shield, in_use: true, charges: null}, {card: wand-of-fire, in_use: true, charges: 5}], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: null, lives: 0, xp: 3, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: attack_city, seat: 1, city: ash}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: ash}}
            - {action: {type: ask_permission, seat: 1, city: ash}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -4, r: 0}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -3, r: -1}}}
            - {action: {type: offer_trade, seat: 0, target: 1, take: [wand-of-fire, shield]}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: fir, boosts: [wand-of-fire]}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: offer_trade, seat: 0, target: 1, take: [shield, wand-of-fire]}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 3, r: -2}}}
            - {action: {type: heal, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -2}}}
            - {action: {type: offer_trade, seat: 0, target: 1, take: [shield]}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: defend, seat: 1}}
            - {action: {type: decline, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -1}}}
            - {action: {type: search, seat: 1}}
        to_act: 0
        state: {draws: 197}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 3, r: -2}, lives: 5, xp: 31, red_attack: 4, gold_attack: 1027, attack: 1031, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 1, r: -1}, lives: 3, xp: 3, red_attack: 5, gold_attack: 160, attack: 165, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: shield, in_use: true, charges: null}, {card: wand-of-fire, in_use: true, charges: 4}], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: null, lives: 0, xp: 3, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: 2}}}
            - {action: {type: search, seat: 0}}
        to_act: null
        state: {draws: 199}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: -1, r: 2}, lives: 5, xp: 31, red_attack: 4, gold_attack: 1027, attack: 1031, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 1, r: -1}, lives: 3, xp: 3, red_attack: 5, gold_attack: 160, attack: 165, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [{card: shield, in_use: true, charges: null}, {card: wand-of-fire, in_use: true, charges: 4}], pieces: [tesseract-4], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: null, lives: 0, xp: 3, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
        outcome: {winners: [], reason: round_limit}
