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
            - {action: {type: choose, seat: 1, cards: [feud]}}
            - {action: {type: choose, seat: 2, target: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -3, r: -1}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -3}}}
            - {action: {type: attack_city, seat: 2, city: elm}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -3, r: -1}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: attack_city, seat: 1, city: cedar}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -2}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -2}}}
            - {action: {type: attack_player, seat: 1, target: 0}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -3}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 1, jabberwocky: 3}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -3}}}
            - {action: {type: attack_city, seat: 0, city: dale}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -2}}}
            - {action: {type: heal, seat: 1}}
        to_act: 2
        state: {draws: 57}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 3, r: -3}, lives: 4, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: {q: 1, r: -2}, lives: 3, xp: 23, red_attack: 0, gold_attack: 1, attack: 1, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: birch, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: 4, r: -3}, lives: 4, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -1}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: 0}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -1}}}
            - {action: {type: attack_player, seat: 1, target: 0}}
            - {action: {type: attack_player, seat: 0, target: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -1}}}
            - {action: {type: attack_player, seat: 2, target: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: 1}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: 1}}}
            - {action: {type: attack_player, seat: 2, target: 0}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: 0}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: heal, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -3}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -1}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: choose, seat: 0, at: {q: 4, r: -2}}}
            - {action: {type: roll, seat: 2}}
        to_act: 2
        state: {draws: 99}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 4, r: -3}, lives: 4, xp: 0, red_attack: 4, gold_attack: 2, attack: 6, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: null, lives: 0, xp: 23, red_attack: 0, gold_attack: 1, attack: 1, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: 3, r: -2}, lives: 4, xp: 18, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: dale, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: move, seat: 2, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: accept, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -2}}}
            - {action: {type: attack_follower, seat: 0, card: scout}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: 0}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: move, seat: 0, to: {q: 2, r: 1}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -2}}}
            - {action: {type: attack_city, seat: 2, city: cedar}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -3}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: cash_in, seat: 2, xp: 10}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: fight, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -3}}}
            - {action: {type: attack_player, seat: 2, target: 0}}
            - {action: {type: attack_player, seat: 0, target: 2, source: bolt}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: heal, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: 1}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: fir}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: 1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: birch}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -1}}}
        to_act: 2
        state: {draws: 142}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: 1, r: -2}, lives: 3, xp: 7, red_attack: 6, gold_attack: 2, attack: 8, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: null, lives: 0, xp: 23, red_attack: 0, gold_attack: 1, attack: 1, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -2, r: -1}, lives: 5, xp: 8, red_attack: 6, gold_attack: 1, attack: 7, range: 1, flies: false, item_limit: 3, followers: [squire], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
      - replay:
          commitment: b7928eb80c56be0bb6d97753fe39af54312456e856e5ec832d3f9ed19b2cfd47
          moves:
            - {action: {type: attack_city, seat: 2, city: gorse}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -2}}}
            - {action: {type: attack_city, seat: 0, city: dale}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: -3}}}
            - {action: {type: attack_city, seat: 2, city: birch}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: -2}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -2}}}
            - {action: {type: ask_permission, seat: 0, city: cedar}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -3, r: -1}}}
            - {action: {type: ask_permission, seat: 0, city: cedar}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 3}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -4, r: 0}}}
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -2}}}
            - {action: {type: heal, seat: 0}}
        to_act: null
        state: {draws: 161}
        view:
          players:
            - {seat: 0, hero: monk, faction: south, at: {q: -1, r: -2}, lives: 2, xp: 7, red_attack: 7, gold_attack: 2, attack: 9, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: fir, max_lives: 5}
            - {seat: 1, hero: thief, faction: dwarves, at: null, lives: 0, xp: 23, red_attack: 0, gold_attack: 1, attack: 1, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
            - {seat: 2, hero: knight, faction: north, at: {q: -4, r: 0}, lives: 4, xp: 8, red_attack: 7, gold_attack: 1, attack: 8, range: 1, flies: false, item_limit: 3, followers: [squire], spells: [], items: [], pieces: [], last_visit: null, max_lives: 5}
        outcome: {winners: [], reason: round_limit}
