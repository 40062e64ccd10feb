# Recorded from the referee's own play, to pin the seeded draws.
format: 1
game: chaos-kingdoms
cases:
  - id: ck-game-6
    title: A whole game of 3 on the wilds pack, ending in shrines
    rules: [CK-2.7, CK-1.7]
    setup: {players: 3, seed: ck-game-6, pack: wilds@1, rules: 2, options: {setup: random}}
    steps:
      - to_act: 0
        state: {draws: 20}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: 6, r: -8}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [beguile], items: [], pieces: [], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -3, r: 6}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [], spells: [], items: [], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: 1, r: 1}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 5, followers: [donkey], spells: [], items: [], pieces: [], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 8, r: -6}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: accept, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -5, r: 8}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: move, seat: 2, to: {q: 2, r: 0}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -5}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -8, r: 5}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -5, r: 7}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: 0}}}
            - {action: {type: heal, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -1}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -4, r: 5}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: 1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -2}}}
            - {action: {type: activate, seat: 0, source: beguile}}
            - {action: {type: choose, seat: 0, cards: [spearman-2]}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 0, r: 4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 5, r: -1}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 1, r: -3}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -4, r: 5}}}
        to_act: 1
        state: {draws: 51}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: 1, r: -3}, lives: 2, xp: 0, red_attack: 5, gold_attack: 0, attack: 5, range: 1, flies: false, item_limit: 3, followers: [spearman, spearman-2], spells: [], items: [], pieces: [], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -4, r: 5}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 3, followers: [minstrel], spells: [], items: [], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: 5, r: -1}, lives: 5, xp: 0, red_attack: 3, gold_attack: 0, attack: 3, range: 1, flies: false, item_limit: 5, followers: [donkey], spells: [mirror-ward], items: [], pieces: [], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: 1}}}
            - {action: {type: attack_city, seat: 2, city: ironvale}}
            - {action: {type: accept, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -3}}}
            - {action: {type: heal, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -4, r: 2}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: 2}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 0, r: -3}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -4, r: -1}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: 1}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -2}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 1, boosts: [titans-arm]}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -5}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: move, seat: 2, to: {q: 0, r: 2}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -2}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -5}}}
            - {action: {type: attack_city, seat: 1, city: dunmere}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 3}}}
            - {action: {type: attack_city, seat: 2, city: kingsbarrow, boosts: [war-chant-2]}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -6}}}
            - {action: {type: attack_city, seat: 0, city: brackenhold}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -3, r: -1}}}
            - {action: {type: attack_city, seat: 1, city: hollowgate}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -4, r: 5}}}
            - {action: {type: pass, seat: 2}}
        to_act: 0
        state: {draws: 93}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: -2, r: -6}, lives: 3, xp: 0, red_attack: 6, gold_attack: 0, attack: 6, range: 1, flies: false, item_limit: 3, followers: [spearman, spearman-2], spells: [], items: [], pieces: [tesseract-1], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -3, r: -1}, lives: 5, xp: 9, red_attack: 8, gold_attack: 0, attack: 8, range: 1, flies: false, item_limit: 3, followers: [minstrel], spells: [], items: [{card: star-blade, in_use: true, charges: null}], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: -4, r: 5}, lives: 5, xp: 5, red_attack: 4, gold_attack: 0, attack: 4, range: 1, flies: false, item_limit: 5, followers: [donkey], spells: [], items: [], pieces: [], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -7, r: -1}}}
            - {action: {type: heal, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -5, r: 3}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -8, r: 5}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: accept, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -8, r: 1}}}
            - {action: {type: activate, seat: 0, source: foresight}}
            - {action: {type: choose, seat: 0, cards: [spearman-3, warband, wheel-of-chance]}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: accept, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -7, r: 0}}}
            - {action: {type: attack_city, seat: 1, city: gullhaven}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -8, r: 8}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -7, r: 3}}}
            - {action: {type: heal, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -7, r: 4}}}
            - {action: {type: attack_city, seat: 1, city: juniper}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -5, r: 4}}}
            - {action: {type: attack_city, seat: 2, city: mistfall, source: sunlance, boosts: [sunlance]}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -6, r: 4}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -6, r: 4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: choose, seat: 1, target: 0}}
            - {action: {type: move, seat: 2, to: {q: -6, r: 4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -7, r: 2}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -8, r: 8}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: accept, seat: 1}}
        to_act: 2
        state: {draws: 138}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: -7, r: 2}, lives: 5, xp: 0, red_attack: 7, gold_attack: 1, attack: 8, range: 1, flies: false, item_limit: 3, followers: [spearman, spearman-2, spearman-3], spells: [knit-flesh], items: [], pieces: [tesseract-1], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -8, r: 8}, lives: 5, xp: 15, red_attack: 10, gold_attack: 0, attack: 10, range: 1, flies: false, item_limit: 3, followers: [minstrel], spells: [], items: [{card: star-blade, in_use: true, charges: null}, {card: siege-ram, in_use: true, charges: null}], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: -6, r: 4}, lives: 5, xp: 15, red_attack: 6, gold_attack: 0, attack: 6, range: 3, flies: false, item_limit: 5, followers: [donkey], spells: [], items: [{card: poultice, in_use: true, charges: null}, {card: yew-bow, in_use: true, charges: null}], pieces: [], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: ask_permission, seat: 2, city: brackenhold}}
            - {action: {type: accept, seat: 0}}
            - {action: {type: ask_permission, seat: 2, city: gullhaven}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -5, r: 7}}}
            - {action: {type: attack_follower, seat: 2, card: minstrel}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -3, r: -3}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: fight, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -7, r: 3}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 0, r: 7}}}
            - {action: {type: attack_city, seat: 2, city: nettlecombe}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -5}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -6, r: 4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: activate, seat: 2, source: poultice}}
            - {action: {type: ask_permission, seat: 2, city: gullhaven}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: 7}}}
            - {action: {type: attack_city, seat: 2, city: nettlecombe}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -6}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 2}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -8, r: 8}}}
            - {action: {type: attack_city, seat: 1, city: mistfall}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 0, r: 7}}}
            - {action: {type: attack_city, seat: 2, city: lanternport}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 3, r: -8}}}
            - {action: {type: attack_city, seat: 0, city: ashford}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -6, r: 4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: discard, seat: 1, cards: [siege-ram]}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -1, r: 6}}}
            - {action: {type: encounter, seat: 2}}
        to_act: 2
        state: {draws: 176}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: 3, r: -8}, lives: 5, xp: 4, red_attack: 10, gold_attack: 1, attack: 11, range: 1, flies: false, item_limit: 3, followers: [spearman, spearman-2, spearman-3], spells: [knit-flesh], items: [{card: longsword, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-2], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -6, r: 4}, lives: 5, xp: 12, red_attack: 13, gold_attack: 0, attack: 13, range: 1, flies: true, item_limit: 3, followers: [], spells: [], items: [{card: star-blade, in_use: true, charges: null}, {card: hatchet-3, in_use: true, charges: null}, {card: feather-cloak, in_use: true, charges: null}], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: -1, r: 6}, lives: 5, xp: 21, red_attack: 7, gold_attack: 0, attack: 7, range: 3, flies: false, item_limit: 5, followers: [donkey], spells: [], items: [{card: yew-bow, in_use: true, charges: null}], pieces: [], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: accept, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 5, r: -7}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: fight, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -1}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 3}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 5, r: -6}}}
            - {action: {type: attack_city, seat: 0, city: crowmarket}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -3, r: 0}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: -2, r: 4}}}
            - {action: {type: attack_jabberwocky, seat: 2, jabberwocky: 4}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 5, r: -4}}}
            - {action: {type: attack_jabberwocky, seat: 0, jabberwocky: 3}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 1, r: -1}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: 1}}}
            - {action: {type: attack_city, seat: 2, city: ironvale, boosts: [war-chant]}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 5, r: -6}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: discard, seat: 1, cards: [hatchet-3]}}
            - {action: {type: move, seat: 2, to: {q: 2, r: 0}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -1}}}
            - {action: {type: pass, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 2, r: -2}}}
            - {action: {type: attack_follower, seat: 1, card: spearman}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: ask_permission, seat: 2, city: crowmarket}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: ask_permission, seat: 2, city: mistfall}}
        to_act: 1
        state: {draws: 223}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: 2, r: -1}, lives: 5, xp: 18, red_attack: 10, gold_attack: 1, attack: 11, range: 1, flies: false, item_limit: 3, followers: [spearman-2, spearman-3], spells: [knit-flesh, war-chant-3], items: [{card: longsword, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: 2, r: -2}, lives: 5, xp: 16, red_attack: 14, gold_attack: 0, attack: 14, range: 1, flies: true, item_limit: 3, followers: [], spells: [], items: [{card: star-blade, in_use: true, charges: null}, {card: feather-cloak, in_use: true, charges: null}, {card: blood-axe, in_use: true, charges: null}], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: 2, r: 0}, lives: 5, xp: 41, red_attack: 8, gold_attack: 0, attack: 8, range: 3, flies: false, item_limit: 5, followers: [donkey, field-surgeon], spells: [], items: [{card: yew-bow, in_use: true, charges: null}], pieces: [tesseract-4], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -3}}}
            - {action: {type: attack_city, seat: 2, city: emberwick}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 6, r: -1}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: fight, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: 0}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -5}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: accept, seat: 2}}
            - {action: {type: choose, seat: 2, number: 10}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 8, r: -2}}}
            - {action: {type: cash_in, seat: 0, xp: 20}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 5, r: 1}}}
            - {action: {type: search, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -4}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 8, r: -3}}}
            - {action: {type: attack_city, seat: 0, city: farwatch}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: -4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -3}}}
            - {action: {type: cash_in, seat: 2, xp: 30}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 6, r: -1}}}
            - {action: {type: encounter, seat: 0}}
            - {action: {type: fight, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: 4, r: 0}}}
            - {action: {type: cash_in, seat: 1, xp: 10}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -4}}}
            - {action: {type: pass, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -4}}}
            - {action: {type: attack_player, seat: 0, target: 2, boosts: [war-chant-3]}}
            - {action: {type: attack_follower, seat: 2, card: spearman-2}}
            - {action: {type: roll, seat: 1}}
        to_act: 1
        state: {draws: 262}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: 4, r: -4}, lives: 5, xp: 10, red_attack: 11, gold_attack: 3, attack: 14, range: 1, flies: false, item_limit: 3, followers: [spearman-3], spells: [knit-flesh], items: [{card: longsword, in_use: true, charges: null}, {card: scale-mail, in_use: true, charges: null}, {card: gilded-mask, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: 4, r: 0}, lives: 5, xp: 13, red_attack: 14, gold_attack: 1, attack: 15, range: 1, flies: true, item_limit: 3, followers: [], spells: [thunderclap], items: [{card: star-blade, in_use: true, charges: null}, {card: feather-cloak, in_use: true, charges: null}, {card: blood-axe, in_use: true, charges: null}], pieces: [], last_visit: ironvale}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: 3, r: -4}, lives: 4, xp: 6, red_attack: 9, gold_attack: 3, attack: 12, range: 3, flies: false, item_limit: 5, followers: [donkey, field-surgeon], spells: [], items: [{card: yew-bow, in_use: true, charges: null}], pieces: [tesseract-4], last_visit: null}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: move, seat: 1, to: {q: 3, r: -4}}}
            - {action: {type: attack_player, seat: 1, target: 0}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: ask_permission, seat: 2, city: brackenhold}}
            - {action: {type: decline, seat: 0}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 1, r: -1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: choose, seat: 2, option: 1}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 2, r: -2}}}
            - {action: {type: attack_player, seat: 0, target: 2}}
            - {action: {type: attack_follower, seat: 2, card: spearman-3}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -1, r: -4}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: 0}}}
            - {action: {type: build_shrine, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 6, r: -6}}}
            - {action: {type: sell, seat: 0, cards: [longsword, knit-flesh]}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -2}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: accept, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: -4}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: fight, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 5, r: -6}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -6}}}
            - {action: {type: sell, seat: 1, cards: [thunderclap]}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 2, r: -3}}}
            - {action: {type: build_shrine, seat: 2}}
            - {action: {type: ask_permission, seat: 0, city: nettlecombe}}
            - {action: {type: decline, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 6, r: -6}}}
            - {action: {type: build_shrine, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -2, r: -2}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: fight, seat: 1}}
            - {action: {type: choose, seat: 1, cards: [longsword]}}
            - {action: {type: discard, seat: 1, cards: [feather-cloak]}}
        to_act: 2
        state: {draws: 298}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: 6, r: -6}, lives: 5, xp: 21, red_attack: 8, gold_attack: 3, attack: 11, range: 1, flies: false, item_limit: 3, followers: [], spells: [gainsay], items: [{card: scale-mail, in_use: true, charges: null}, {card: gilded-mask, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: crowmarket}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -2, r: -2}, lives: 5, xp: 25, red_attack: 15, gold_attack: 1, attack: 16, range: 1, flies: false, item_limit: 3, followers: [wyrmling], spells: [homeward], items: [{card: star-blade, in_use: true, charges: null}, {card: blood-axe, in_use: true, charges: null}, {card: longsword, in_use: true, charges: null}], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: 2, r: -3}, lives: 4, xp: 2, red_attack: 11, gold_attack: 3, attack: 14, range: 3, flies: false, item_limit: 5, followers: [donkey, field-surgeon], spells: [], items: [{card: yew-bow, in_use: true, charges: null}, {card: longsword-2, in_use: true, charges: null}], pieces: [tesseract-4], last_visit: emberwick}
      - replay:
          commitment: df59568078c36eb3ecae9c18259aa8f882f3a9f244c0c58a24b6361b87aa96a2
          moves:
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: -3}}}
            - {action: {type: search, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: 4, r: -8}}}
            - {action: {type: build_shrine, seat: 0}}
            - {action: {type: activate, seat: 1, source: homeward}}
            - {action: {type: accept, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -4, r: -4}}}
            - {action: {type: encounter, seat: 1}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -7, r: -1}}}
            - {action: {type: build_shrine, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 3, r: 1}}}
            - {action: {type: encounter, seat: 2}}
            - {action: {type: accept, seat: 2}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -2, r: -6}}}
            - {action: {type: build_shrine, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -7, r: 3}}}
            - {action: {type: pass, seat: 1}}
            - {action: {type: roll, seat: 2}}
            - {action: {type: move, seat: 2, to: {q: 4, r: 0}}}
            - {action: {type: sell, seat: 2, cards: [amber-idol]}}
            - {action: {type: roll, seat: 0}}
            - {action: {type: move, seat: 0, to: {q: -1, r: -7}}}
            - {action: {type: search, seat: 0}}
            - {action: {type: roll, seat: 1}}
            - {action: {type: move, seat: 1, to: {q: -7, r: 7}}}
            - {action: {type: build_shrine, seat: 1}}
        to_act: null
        state: {draws: 315}
        view:
          players:
            - {seat: 0, hero: hexer, faction: stone-guild, at: {q: -1, r: -7}, lives: 5, xp: 7, red_attack: 8, gold_attack: 3, attack: 11, range: 1, flies: false, item_limit: 3, followers: [], spells: [light-fingers], items: [{card: scale-mail, in_use: true, charges: null}, {card: gilded-mask, in_use: true, charges: null}], pieces: [tesseract-1, tesseract-2, tesseract-3], last_visit: null}
            - {seat: 1, hero: gambler, faction: road-kings, at: {q: -7, r: 7}, lives: 5, xp: 5, red_attack: 15, gold_attack: 1, attack: 16, range: 1, flies: false, item_limit: 3, followers: [wyrmling], spells: [], items: [{card: star-blade, in_use: true, charges: null}, {card: blood-axe, in_use: true, charges: null}, {card: longsword, in_use: true, charges: null}], pieces: [], last_visit: null}
            - {seat: 2, hero: beastmaster, faction: pale-court, at: {q: 4, r: 0}, lives: 5, xp: 14, red_attack: 11, gold_attack: 3, attack: 14, range: 3, flies: false, item_limit: 5, followers: [donkey, field-surgeon], spells: [], items: [{card: yew-bow, in_use: true, charges: null}, {card: longsword-2, in_use: true, charges: null}], pieces: [tesseract-4], last_visit: ironvale}
        outcome: {winners: [1], reason: shrines}
