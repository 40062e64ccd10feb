# Named positions, served at /v1/games/chaos-kingdoms/scenarios. The first is the OpenAPI example.
# A name that begins with `one-move-from` has an action that ends the game.

- name: at-the-gates
  description: The Knight has moved next to a neutral city, and may attack it.
  phase: action
  action: {type: attack_city, seat: 0, city: ashford}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: at-the-gates
    round: 4
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -7}, items: [{card: longbow}], spells: [fireball]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: choosing-a-hero
  description: A game of three has just begun, and seat 0 picks a hero and a faction.
  phase: setup
  action: {type: choose_character, seat: 0, hero: knight, faction: iron-legion}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: choosing-a-hero
    phase: setup
    players:
      - {seat: 0}
      - {seat: 1}
      - {seat: 2}

- name: placing-a-hero
  description: The Ranger picks a starting hex, at least 5 hexes from the Knight.
  phase: setup
  action: {type: place_hero, seat: 1, at: {q: -3, r: 4}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: placing-a-hero
    turn: 1
    phase: setup
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -5}}
      - {seat: 1, hero: ranger, faction: sky-clans}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}

- name: placing-a-jabberwocky
  description: Both heroes are placed, and the last Jabberwocky ends the setup.
  phase: setup
  action: {type: place_jabberwocky, seat: 1, jabberwocky: 4, at: {q: -2, r: 7}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: placing-a-jabberwocky
    turn: 1
    phase: setup
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -5}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}

- name: first-turn
  description: Setup is done, and the Knight is to roll for the first move of the game.
  phase: start
  action: {type: roll, seat: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: first-turn
    phase: start
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -5}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: on-the-riverbank
  description: The Knight has rolled a 4, but entering the river ends a move.
  phase: move
  action: {type: move, seat: 0, to: {q: 4, r: -4}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: on-the-riverbank
    round: 2
    phase: move
    roll: 4
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 1, r: -3}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: on-water
  description: The Knight begins in the river, so moves one hex and does not roll.
  phase: start
  action: {type: move, seat: 0, to: {q: 2, r: -5}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: on-water
    round: 3
    phase: start
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 1, r: -4}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: powers-before-the-roll
  description: The wounded Knight may heal, fly or lengthen the move before rolling.
  phase: start
  action: {type: activate, seat: 0, source: mend}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: powers-before-the-roll
    round: 9
    phase: start
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 1, r: -3},
         lives: 2, spells: [mend, levitate, haste], items: [{card: healing-herbs, charges: 2}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: a-jump
  description: The Sorceress may jump over the river in place of the roll and the move.
  phase: start
  action: {type: activate, seat: 0, source: sorceress, to: {q: -1, r: -4}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: a-jump
    round: 3
    phase: start
    players:
      - {seat: 0, hero: sorceress, faction: greenwood, at: {q: 1, r: -3}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: spares-to-equip
  description: The Pedlar carries five items, and may pick the three in use.
  phase: start
  action: {type: equip, seat: 0, items: [vorpal-blade, broadsword, rusty-sword]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: spares-to-equip
    round: 14
    phase: start
    players:
      - {seat: 0, hero: pedlar, faction: horse-lords, at: {q: 3, r: -2},
         xp: 6, items: [{card: rusty-sword}, {card: sling}, {card: silver-chalice},
         {card: vorpal-blade, spare: true}, {card: broadsword, spare: true}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: an-adventure
  description: The Knight stands on an adventure hex, and may draw an encounter.
  phase: action
  action: {type: encounter, seat: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: an-adventure
    round: 2
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -4}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: facing-an-ogre
  description: The Knight has drawn an enemy, and may add boosts before the dice.
  phase: fight
  action: {type: fight, seat: 0, boosts: [fire-wand]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: facing-an-ogre
    round: 6
    phase: end
    decision: {type: fight, seat: 0, card: ogre}
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -4},
         spells: [battle-cry], items: [{card: fire-wand, charges: 4}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: a-find
  description: The Knight has drawn an item whose charges are rolled if it is taken.
  phase: take
  action: {type: accept, seat: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: a-find
    round: 3
    phase: end
    decision: {type: take, seat: 0, card: javelins}
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -4}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: one-item-too-many
  description: The Knight has won a fourth item, and must discard one.
  phase: discard
  action: {type: discard, seat: 0, cards: [rusty-sword]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: one-item-too-many
    round: 11
    phase: end
    discards: [bandit]
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -4},
         xp: 7, items: [{card: rusty-sword}, {card: longbow}, {card: chain-mail},
         {card: war-hammer, spare: true}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: market-day
  description: The Knight is in Crowmarket, and may heal, sell loot or cash in XP.
  phase: action
  action: {type: sell, seat: 0, cards: [jewelled-crown, levitate]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: market-day
    round: 10
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 6, r: -6},
         lives: 3, xp: 24, spells: [levitate], items: [{card: jewelled-crown},
         {card: broadsword}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: asking-at-the-gate
  description: The Knight has come to the Ranger's city, and asks to visit it.
  phase: permission
  action: {type: accept, seat: 1}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: asking-at-the-gate
    round: 12
    phase: action
    decision: {type: permission, seat: 1, city: kingsbarrow}
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -2, r: 4}, lives: 2, xp: 15}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -6, r: 6}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    cities:
      - {id: kingsbarrow, owner: 1}

- name: a-fair-swap
  description: The Knight offers the Ranger a sword for a spell.
  phase: trade
  action: {type: accept, seat: 1}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: a-fair-swap
    round: 8
    phase: action
    trades_asked: [1]
    decision: {type: trade, seat: 1, give: [broadsword], take: [mend]}
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -2, r: 5},
         lives: 2, items: [{card: broadsword}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 5}, spells: [mend, haste]}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: a-thief-at-your-elbow
  description: The Thief is beside the Knight, and may steal loot but no tesseract piece.
  phase: action
  action: {type: steal, seat: 0, source: thief, card: vorpal-blade}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: a-thief-at-your-elbow
    round: 13
    phase: action
    players:
      - {seat: 0, hero: thief, faction: veiled-circle, at: {q: 3, r: -2}}
      - {seat: 1, hero: knight, faction: iron-legion, at: {q: 4, r: -2},
         followers: [squire], spells: [blessing], items: [{card: vorpal-blade}],
         pieces: [tesseract-1]}
    jabberwockies:
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: rivals-in-range
  description: The Knight may attack the Ranger or the follower, or destroy the longbow.
  phase: action
  action: {type: destroy, seat: 0, source: shatter, card: longbow}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: rivals-in-range
    round: 12
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -1, r: 5},
         spells: [fireball, shatter]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 5},
         followers: [war-hound], items: [{card: longbow}]}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: under-attack
  description: The Knight has cast Fireball at the Ranger, who may add boosts in defence.
  phase: defend
  action: {type: defend, seat: 1, boosts: [giant-strength]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: under-attack
    round: 12
    phase: end
    discards: [fireball]
    decision: {type: defend, seat: 1, attacker: 0, boosts: [fireball]}
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -1, r: 5}}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 5},
         spells: [stoneskin, giant-strength], items: [{card: broadsword}]}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: striking-back
  description: The Ranger has lost a battle to the Knight, and has the range to retaliate.
  phase: retaliate
  action: {type: attack_player, seat: 1, target: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: striking-back
    round: 12
    phase: end
    decision: {type: retaliate, seat: 1, attacker: 0}
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -1, r: 5},
         followers: [squire], items: [{card: longbow}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 5},
         lives: 3, spells: [blessing], items: [{card: war-hammer}]}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: spoils-of-the-fallen
  description: >-
    The Thief died far from anyone. The Knight collects the pile by ending a move within 1 hex of
    it.
  phase: move
  action: {type: move, seat: 0, to: {q: 5, r: 0}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: spoils-of-the-fallen
    round: 17
    phase: move
    roll: 3
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -2}, xp: 8}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
      - {seat: 2, hero: thief, faction: greenwood, lives: 0}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    piles:
      - {at: {q: 5, r: 1}, followers: [sellsword], spells: [blink], pieces: [tesseract-3],
         items: [{card: fire-wand, charges: 2}]}

- name: six-kingdoms
  description: A game of six in full swing, with cities held, a shrine built and two pieces won.
  phase: start
  action: {type: roll, seat: 2}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: six-kingdoms
    first_seat: 4
    round: 19
    turn: 2
    phase: start
    discards: [giant-rat, plague, battle-cry, ogre, silver-chalice, bandit, haste, harpy]
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 5, r: -6},
         lives: 4, xp: 14, gold_attack: 2, followers: [squire], spells: [fireball],
         items: [{card: longbow}, {card: chain-mail}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4},
         xp: 6, gold_attack: 3, followers: [war-hound, pathfinder], spells: [blessing, mend],
         items: [{card: war-hammer}], pieces: [tesseract-1]}
      - {seat: 2, hero: sorceress, faction: greenwood, at: {q: -2, r: -2},
         lives: 3, xp: 21, gold_attack: 1, spells: [lightning, shatter, portal],
         items: [{card: fire-wand, charges: 3}]}
      - {seat: 3, hero: thief, faction: veiled-circle, at: {q: 0, r: -4},
         lives: 2, xp: 3, followers: [magpie], items: [{card: vorpal-blade}, {card: horned-helm},
         {card: sling}], pieces: [tesseract-2]}
      - {seat: 4, hero: valkyrie, faction: horse-lords, at: {q: 4, r: 0},
         xp: 9, gold_attack: 4, last_visit: ironvale, followers: [berserker],
         items: [{card: broadsword}, {card: troll-salve, charges: 0}]}
      - {seat: 5, hero: pedlar, faction: rust-goblins, at: {q: 0, r: 4},
         lives: 1, xp: 17, followers: [pack-mule], spells: [stoneskin], items: [{card: pike},
         {card: oak-shield}, {card: old-map, charges: 1}, {card: jewelled-crown, spare: true}]}
    jabberwockies:
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    cities:
      - {id: ashford, owner: 0}
      - {id: crowmarket, owner: 0}
      - {id: farwatch, owner: 4}
      - {id: ironvale, owner: 4, shrine: true}
      - {id: kingsbarrow, owner: 1}

- name: one-move-from-the-tesseract
  description: The Knight holds three pieces, and cannot lose to the last Jabberwocky.
  phase: action
  action: {type: attack_jabberwocky, seat: 0, jabberwocky: 4}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: one-move-from-the-tesseract
    round: 31
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -2, r: 6},
         gold_attack: 8, items: [{card: vorpal-blade}], pieces: [tesseract-1, tesseract-2,
         tesseract-3]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: won-by-the-tesseract
  description: The Knight holds all four pieces, and has won.
  phase: over
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: won-by-the-tesseract
    round: 31
    phase: over
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -2, r: 6},
         gold_attack: 8, items: [{card: vorpal-blade}], pieces: [tesseract-1, tesseract-2,
         tesseract-3, tesseract-4]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}

- name: one-move-from-five-shrines
  description: The Knight has four shrines, and may build the fifth in Ironvale.
  phase: action
  action: {type: build_shrine, seat: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: one-move-from-five-shrines
    round: 34
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: 0}, xp: 13, gold_attack: 1}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    cities:
      - {id: ashford, owner: 0, shrine: true}
      - {id: crowmarket, owner: 0, shrine: true}
      - {id: emberwick, owner: 0, shrine: true}
      - {id: farwatch, owner: 0, shrine: true}
      - {id: ironvale, owner: 0}

- name: won-by-shrines
  description: The Knight has built a fifth shrine, and has won.
  phase: over
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: won-by-shrines
    round: 34
    phase: over
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: 0},
         xp: 3, gold_attack: 1, last_visit: ironvale}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    cities:
      - {id: ashford, owner: 0, shrine: true}
      - {id: crowmarket, owner: 0, shrine: true}
      - {id: emberwick, owner: 0, shrine: true}
      - {id: farwatch, owner: 0, shrine: true}
      - {id: ironvale, owner: 0, shrine: true}

- name: one-move-from-last-standing
  description: The Ranger has one life left, and cannot win a battle against the Knight.
  phase: action
  action: {type: attack_player, seat: 0, target: 1}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: one-move-from-last-standing
    round: 22
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -2, r: 5},
         gold_attack: 4, items: [{card: vorpal-blade}]}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 5},
         lives: 1, items: [{card: sling}]}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: won-as-last-standing
  description: The Knight has killed the Ranger, and has won.
  phase: over
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: won-as-last-standing
    round: 22
    phase: over
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: -2, r: 5},
         xp: 20, gold_attack: 4, items: [{card: vorpal-blade}, {card: sling}]}
      - {seat: 1, hero: ranger, faction: sky-clans, lives: 0}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: one-move-from-the-round-limit
  description: It is the last turn of the last round, and passing ends the game in a draw.
  phase: action
  action: {type: pass, seat: 1}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: one-move-from-the-round-limit
    options: {round_limit: 20}
    round: 20
    turn: 1
    phase: action
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -5}, gold_attack: 2}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: drawn-at-the-round-limit
  description: Round 20 was the last, and nobody has won.
  phase: over
  state:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: standard@1
    seed: drawn-at-the-round-limit
    options: {round_limit: 20}
    round: 20
    turn: 1
    phase: over
    players:
      - {seat: 0, hero: knight, faction: iron-legion, at: {q: 4, r: -5}, gold_attack: 2}
      - {seat: 1, hero: ranger, faction: sky-clans, at: {q: -3, r: 4}, lives: 4, xp: 12}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}

- name: card-asks-yes-or-no
  description: The Gambler has rolled a 1 against a Goblin, and may roll again.
  phase: choose
  action: {type: accept, seat: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-yes-or-no
    round: 4
    phase: end
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    discards: [goblin]
    pending: [{card: gambler, seat: 0, cause: battle, amount: 1}, {rule: rolled, seat: 0, cause: battle, amount: 1, announced: true}, {rule: verdict, seat: 0, dice: [1, 4], battle: {attacker: 0, against: enemy, card: goblin}}]

- name: card-asks-for-an-option
  description: At the Crossroads, the Gambler chooses one of three gifts.
  phase: choose
  action: {type: choose, seat: 0, option: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-for-an-option
    round: 4
    phase: end
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    discards: [crossroads]
    pending: [{card: crossroads, seat: 0, step: [0]}]

- name: card-asks-for-a-player
  description: The Gambler names whom Slumber sends to sleep.
  phase: choose
  action: {type: choose, seat: 0, target: 1}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-for-a-player
    round: 4
    phase: action
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4, spells: [slumber]}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    pending: [{card: slumber, seat: 0}]

- name: card-asks-for-cards
  description: A Footpad has won, and the Gambler gives up one item.
  phase: choose
  action: {type: choose, seat: 0, cards: [hatchet]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-for-cards
    round: 4
    phase: end
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4, items: [{card: hatchet}, {card: longsword}]}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    discards: [footpad]
    pending: [{card: footpad, seat: 0, step: [1]}]

- name: card-asks-for-a-hex
  description: Homeward takes the Gambler to any city.
  phase: choose
  action: {type: choose, seat: 0, at: {q: 4, r: -8}}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-for-a-hex
    round: 4
    phase: action
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    discards: [homeward]
    pending: [{card: homeward, seat: 0, step: [0]}]

- name: card-asks-for-a-number
  description: In the Dice Den, the Gambler names a stake.
  phase: choose
  action: {type: choose, seat: 0, number: 3}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-for-a-number
    round: 4
    phase: end
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4, xp: 8}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    discards: [dice-den]
    pending: [{card: dice-den, seat: 0, answers: [{option: 1}]}, {rule: encounter, seat: 0, that_card: dice-den, announced: true}]

- name: card-asks-for-an-order
  description: With Foresight, the Gambler reorders the top three encounters. Only seat 0 sees them.
  phase: choose
  action: {type: choose, seat: 0, cards: [veteran, goblin, basilisk]}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: wilds@1
    seed: card-asks-for-an-order
    round: 4
    phase: action
    players:
      - {seat: 0, hero: gambler, faction: stone-guild, at: {q: 4, r: -7}, lives: 4}
      - {seat: 1, hero: warden, faction: tide-folk, at: {q: -3, r: 4}}
      - {seat: 2, hero: oracle, faction: road-kings, at: {q: 3, r: 2}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: -6, r: 1}}
      - {jabberwocky: 2, at: {q: 0, r: -5}}
      - {jabberwocky: 3, at: {q: 6, r: 0}}
      - {jabberwocky: 4, at: {q: -2, r: 7}}
    discards: [foresight]
    deck_top:
      - {deck: encounter, card: basilisk, seen_by: [0]}
      - {deck: encounter, card: goblin, seen_by: [0]}
      - {deck: encounter, card: veteran, seen_by: [0]}
    pending: [{card: foresight, seat: 0, step: [0], only: true, dice: [3]}]

- name: card-asks-for-a-secret
  description: The Page calls heads or tails in secret, and the Knight will have to guess.
  phase: choose
  action: {type: choose, seat: 1, option: 1}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
    seed: card-asks-for-a-secret
    round: 4
    phase: end
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 1}, xp: 9}
      - {seat: 1, hero: page, faction: south, at: {q: 2, r: 0}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
    discards: [whisper]
    pending: [{card: whisper, seat: 0, step: [0]}]

- name: one-move-from-a-winning-card
  description: The card Victory lies on the Knight's hex, and wins the game for whoever meets it.
  phase: action
  action: {type: encounter, seat: 0}
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
    seed: one-move-from-a-winning-card
    round: 4
    phase: action
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 1}, xp: 9}
      - {seat: 1, hero: page, faction: south, at: {q: 2, r: 0}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
    placed: [{card: victory, at: {q: 0, r: 1}}]

- name: won-by-a-card
  description: The Knight has met the card Victory, and has won.
  phase: over
  state:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
    seed: won-by-a-card
    round: 4
    phase: over
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 1}, xp: 9}
      - {seat: 1, hero: page, faction: south, at: {q: 2, r: 0}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
    discards: [victory]
    winners: [0]
