# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
game: chaos-kingdoms
name: set-1
version: 1

map: |
  - - - - . * . . A . . * . - - - -
   - - - . . . ~ . . * . . . - - -
  - - - B . * ~ . . . . C . * - - -
   - - . . . . ~ * . . . . . . - -
  - - * . . D . ~ . . * . ~ ~ . - -
   - . . * . . ~ . E . . ~ * ~ . -
  - . ~ . . * . ~ . . . . ~ . . F -
   G ~ ~ . . . ~ ~ * . . . . * . .
  . . ~ * . H . ~ * ~ . . I . . . *
   * . . . . . . ~ ~ ~ . * . . ~ ~
  - . . . * . . . . . ~ . . . ~ * -
   - . J . . ~ . * . . ~ ~ . . . -
  - - . . * ~ ~ . K . * . ~ L . - -
   - - * . . ~ * . . . . . ~ . - -
  - - - . . . . . . . * . . ~ - - -
   - - - . M . * . . . . N . - - -
  - - - - * . . . . * . . . - - - -

cities:
  - {mark: A, id: ashford, name: Ashford}
  - {mark: B, id: brackenhold, name: Brackenhold}
  - {mark: C, id: crowmarket, name: Crowmarket}
  - {mark: D, id: dunmere, name: Dunmere}
  - {mark: E, id: emberwick, name: Emberwick}
  - {mark: F, id: farwatch, name: Farwatch}
  - {mark: G, id: gullhaven, name: Gullhaven}
  - {mark: H, id: hollowgate, name: Hollowgate}
  - {mark: I, id: ironvale, name: Ironvale}
  - {mark: J, id: juniper, name: Juniper}
  - {mark: K, id: kingsbarrow, name: Kingsbarrow}
  - {mark: L, id: lanternport, name: Lanternport}
  - {mark: M, id: mistfall, name: Mistfall}
  - {mark: N, id: nettlecombe, name: Nettlecombe}

heroes:
  - id: ranger
    name: "Ranger"
    range: 2
    flavour: "attacks at range 2, and has +2 attack against enemies from the encounter deck."
    abilities: [{attack: 2, if: {against: enemy}}]
  - id: berserker
    name: "Berserker"
    flavour: "+1 attack for each life below 5. May not heal in cities while on 3 lives or more."
    abilities: [{attack: lives_lost}, {forbid: heal, if: {cause: heal, lives: 3+}}]
  - id: gambler
    name: "Gambler"
    flavour: "before any battle between two other players, may stake up to 5 XP on one of them. If that player wins, gain as much again; otherwise the winner takes the stake."
    abilities: [{when: battle, who: others, may: true, if: {against: player, attacking: true, xp: 1+, not: {player: opponent}}, choose: {number: {count: xp, at_most: 5}}, do: [{choose: {player: [that_player, opponent]}}, {who: chosen, apply: {when: won, do: [{who: owner, gain: {xp: chosen}}]}, until: battle_end}, {who: chosen, apply: {when: lost, do: [{who: owner, give: {xp: chosen}, to: opponent}]}, until: battle_end}]}]

factions:
  - id: templars
    name: "Templars"
    flavour: "shrines cost 6 XP rather than 10, and your cities defend with attack 12."
    abilities: [{shrine_xp: -4, city_defence: 2}]
  - id: mushroom-folk
    name: "Mushroom Folk"
    tags: [later]
    flavour: "whenever you lose a life, leave a spore token on your hex. Instead of rolling, you may remove any one of your spores and sprout there."
    abilities: [{when: life_lost, do: [{mark: here}]}, {use: as_move, choose: {hex: marked}, do: [{unmark: chosen}, {go: chosen}]}]
  - id: nomads
    name: "Nomads"
    tags: [later]
    flavour: "instead of acting, you may move a city you hold 1 hex, onto land without an icon, along with everyone in it. A city with a shrine has taken root and stays put."
    abilities: [{use: as_action, choose: {hex: {is: own_city, but: shrine, within: 1, of: {is: plain, but: jabberwocky}}}, do: [{move_city: chosen, to: {is: plain, within: 1}}]}]

encounters:
  - id: dire-wolf
    kind: enemy
    name: "Dire Wolf"
    strength: 3
    xp: 3
    flavour: "enemy, attack 3, 3 XP. It has +2 attack if you have no followers."
    abilities: [{foe_attack: 2, if: {followers: 0}}]
  - id: stone-golem
    kind: enemy
    name: "Stone Golem"
    strength: 7
    xp: 8
    flavour: "enemy, attack 7, 8 XP. Spells give no attack against it."
    abilities: [{no_attack_from: spell}]
  - id: rust-beetle
    kind: enemy
    name: "Rust Beetle"
    strength: 2
    xp: 3
    tags: [later]
    flavour: "enemy, attack 2, 3 XP. Win or lose, discard one item in use."
    abilities: [{when: [won, lost], do: [{discard: {kind: item, but: spare}}]}]
  - id: barrow-wight
    kind: enemy
    name: "Barrow Wight"
    strength: 6
    xp: 7
    flavour: "enemy, attack 6, 7 XP. If you lose, also lose 1 gold attack."
    abilities: [{when: lost, do: [{lose: {gold: 1}}]}]
  - id: hydra
    kind: enemy
    name: "Hydra"
    strength: 5
    flavour: "enemy, attack 5, 9 XP. You must beat it twice in a row; the second time it has attack 7."
    abilities: [{loot: -1, if: {foe_attack: 5}}, {loot: 1, win_xp: 9, if: {foe_attack: 7}}, {when: won, if: {foe_attack: 5}, do: [{fight: 7}]}]
  - id: giant-spider
    kind: enemy
    name: "Giant Spider"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. If you lose, your next move is only 1 hex."
    abilities: [{when: lost, do: [{apply: {max_move: 1}, until: moved}]}]
  - id: doppelganger
    kind: enemy
    name: "Doppelganger"
    strength: 0
    xp: 8
    tags: [later]
    flavour: "enemy, 8 XP, with attack exactly equal to yours. If you lose, lose no life, but the player on your left makes your next move for you."
    abilities: [{when: drawn, do: [{set: {counters: attack}}]}, {foe_attack: counters, wounds: -1}, {when: lost, do: [{apply: {when: turn_start, do: [roll, {go: {within: die, walk: true}, by: left}, end_move]}, until: fired}]}]
  - id: sphinx
    kind: enemy
    name: "Sphinx"
    strength: 10
    xp: 10
    tags: [later]
    flavour: "enemy, attack 10, 10 XP. Before the fight the player on your right hides a die under their hand, any face up; name the face in two guesses and you win without a battle."
    abilities: [{when: drawn, do: [{who: right, write: {number: 6}}, {choose: {number: 6}}, {check: {written: chosen}, wrong: [{choose: {number: 6}}]}, show, {if: {written: chosen}, apply: {when: battle, do: [win_battle]}, until: battle_end}]}]
  - id: shieldmaiden
    kind: follower
    name: "Shieldmaiden"
    strength: 4
    xp: 4
    attack: 1
    flavour: "follower, attack 4, 4 XP; gives +1 attack. When you would lose a life in battle, you may discard her instead."
    abilities: [{when: losing_life, may: true, if: {cause: battle}, cost: discard, do: [{change: -1}]}]
  - id: pathfinder
    kind: follower
    name: "Pathfinder"
    strength: 2
    xp: 2
    flavour: "follower, attack 2, 2 XP. When you draw an encounter, draw two and choose which to face; discard the other."
    abilities: [{when: encounter, do: [{reveal: {encounters: 1}}, {may: true, do: [cancel, {meet: those}]}]}]
  - id: sellsword
    kind: follower
    name: "Sellsword"
    strength: 5
    xp: 4
    attack: 3
    flavour: "follower, attack 5, 4 XP; gives +3 attack. Pay him 1 XP at the start of each of your turns or discard him."
    abilities: [{when: turn_start, do: [{pay: {xp: 1}, may: true, else: [{discard: this}]}]}]
  - id: fickle-bard
    kind: follower
    name: "Fickle Bard"
    strength: 1
    xp: 2
    flavour: "follower, attack 1, 2 XP; you gain 2 extra XP for each enemy you beat. Whenever another player beats a stronger enemy than your best since he joined you, he leaves to follow them."
    abilities: [{win_xp: 2, if: {against: enemy}}, {when: gained, do: [{set: {counters: 0}}]}, {when: won, if: {against: enemy, foe_attack: {above: counters}}, do: [{set: {counters: foe_attack}}]}, {when: won, who: others, if: {against: enemy, foe_attack: {above: counters}}, do: [{give: {cards: this}, to: that_player}]}]
  - id: the-goose
    kind: follower
    name: "The Goose"
    strength: 7
    xp: 1
    flavour: "follower, attack 7, 1 XP; gives -1 attack and cannot be refused. Nobody can steal from you, and when you lose a battle to a player the Goose goes with the winner."
    abilities: [{when: drawn, do: [{take: this}]}, {attack: -1, forbid: be_stolen}, {when: lost, if: {against: player}, do: [{give: {cards: this}, to: opponent}]}]
  - id: royal-tithe
    kind: event
    name: "Royal Tithe"
    flavour: "every player loses 2 XP for each city they hold."
    abilities: [{when: drawn, do: [{who: everyone, lose: {xp: {count: cities, times: 2}}}]}]
  - id: falling-star
    kind: event
    name: "Falling Star"
    flavour: "draw a loot card. If you have the least XP, draw two."
    abilities: [{when: drawn, do: [{if: {player: {least: xp}}, gain: {loot: 2}, else: [{gain: {loot: 1}}]}]}]
  - id: plague
    kind: event
    name: "Plague"
    flavour: "every player in or adjacent to a city loses 1 life."
    abilities: [{when: drawn, do: [{who: {within: 1, of: city}, lose: {lives: 1}}]}]
  - id: peasants-revolt
    kind: event
    name: "Peasants' Revolt"
    tags: [later]
    flavour: "the player with the most cities rolls a die for each one without a shrine. On a 1 or 2 it becomes neutral."
    abilities: [{when: drawn, do: [{who: {most: cities}, for_each: {hex: {is: own_city, but: shrine}}, do: [{roll: {1-2: [{abandon: chosen}]}}]}]}]
  - id: blood-moon
    kind: event
    name: "Blood Moon"
    flavour: "until your next turn, all enemies have +2 attack and give double XP."
    abilities: [{when: drawn, do: [{who: everyone, apply: {foe_attack: 2, win_xp: {count: xp, cards: that}, if: {against: enemy}}, until: your_next_turn}]}]
  # A Jabberwocky keeps off icons and other Jabberwockies. It reaches as a battle does: the same or an adjacent hex.
  - id: the-jabberwockies-wake
    kind: event
    name: "The Jabberwockies Wake"
    tags: [later]
    flavour: "each Jabberwocky moves 3 hexes toward the nearest player. Anyone it reaches must fight it at once."
    abilities: [{when: drawn, do: [{for_each: {hex: jabberwocky}, do: [{if: {not: {any: [{who: everyone, at: chosen}, {who: everyone, at: {is: [city, adventure], within: 1, of: chosen}}]}}, move_jabberwocky: chosen, to: {is: [plain, water], but: jabberwocky, within: 3, toward: {player: everyone, pick: nearest}}}]}, {who: everyone, for_each: {hex: {is: jabberwocky, within: 1}}, do: [{fight_jabberwocky: chosen}]}]}]
  - id: time-runs-backward
    kind: event
    name: "Time Runs Backward"
    tags: [later]
    flavour: "play now goes the other way round the table. Until your next turn, the lower total wins every battle."
    abilities: [{when: drawn, do: [reverse, {who: everyone, apply: {lowest_wins: true}, until: your_next_turn}]}]
  - id: parliament-of-crows
    kind: event
    name: "Parliament of Crows"
    tags: [later]
    flavour: "on a count of three, everyone points at a player. Whoever has the most fingers on them loses a life and draws 2 loot; on a tie, that is you."
    abilities: [{when: drawn, do: [{who: everyone, write: {player: everyone}}, show, {if: {count: {players: {most: votes}}, is: 1}, choose: {player: {most: votes}}, else: [{choose: {player: you}}]}, {who: chosen, do: [{lose: {lives: 1}}, {gain: {loot: 2}}]}]}]
  - id: the-mad-kings-ball
    kind: event
    name: "The Mad King's Ball"
    tags: [later]
    flavour: "every player passes one item, face down, to the player on their left. Anyone with no item passes a life instead."
    abilities: [{when: drawn, do: [{who: {if: {items: 0}}, give: {lives: 1}, to: left}, {pass_on: item, to: left}]}]

loot:
  - id: executioners-axe
    kind: item
    name: "Executioner's Axe"
    attack: 3
    xp: 4
    flavour: "+3 attack, -1 movement. Sells for 4 XP."
    abilities: [{move: -1}]
  - id: siege-crossbow
    kind: item
    name: "Siege Crossbow"
    attack: 1
    range: 2
    xp: 5
    flavour: "+1 attack, or +3 against cities; attack at range 2. Sells for 5 XP."
    abilities: [{attack: 2, if: {against: city}}]
  - id: spiked-shield
    kind: item
    name: "Spiked Shield"
    xp: 3
    flavour: "+3 attack when another player attacks you. Sells for 3 XP."
    abilities: [{attack: 3, if: {attacking: false}}]
  - id: phoenix-feather
    kind: item
    name: "Phoenix Feather"
    xp: 8
    flavour: "when you would lose your last life, discard this instead and return to the nearest city with 2 lives. Sells for 8 XP."
    abilities: [{when: dying, cost: discard, do: [cancel, {go: {is: city, pick: nearest}}, {set: {lives: 2}}]}]
  - id: troll-blood-flask
    kind: item
    name: "Troll-Blood Flask"
    charges: 3
    heal: 1
    xp: 4
    flavour: "3 charges. Before rolling, spend a charge to heal 1 life; sells for 4 XP."
  - id: war-banner
    kind: item
    name: "War Banner"
    xp: 5
    flavour: "+1 attack for each follower you have, up to +4. Sells for 5 XP."
    abilities: [{attack: {count: followers, at_most: 4}}]
  - id: elven-cloak
    kind: item
    name: "Elven Cloak"
    xp: 4
    flavour: "other players cannot attack you from more than 1 hex away. Sells for 4 XP."
    abilities: [{forbid: be_attacked, if: {who: opponent, distance: 2+}}]
  - id: prospectors-map
    kind: item
    name: "Prospector's Map"
    xp: 2
    flavour: "your searches succeed on 4-6. Sells for 2 XP."
    abilities: [{search: 2}]
  - id: hungry-sword
    kind: item
    name: "Hungry Sword"
    attack: 1
    flavour: "+1 attack, and put a token on it for another +1 each time you win a battle. At the end of any turn of yours without a battle it eats a token, or one of your lives if it has none."
    abilities: [{attack: counters}, {when: won, do: [{gain: {counters: 1}}]}, {when: turn_end, if: {not: {this_turn: [won, lost]}}, do: [{pay: {counters: 1}, else: [{lose: {lives: 1}}]}]}]
  - id: ticking-egg
    kind: item
    name: "Ticking Egg"
    tags: [later]
    flavour: "put 4 tokens on it and remove one at the end of its holder's turn; you may force it on any player you move past. When the last token goes it hatches, and its holder fights an attack 8 wyrmling worth 12 XP."
    abilities: [{when: gained, if: {counters: 0}, do: [{gain: {counters: 4}}]}, {when: moved, may: true, if: {who: others, at: path}, do: [{give: {cards: this}, to: {who: others, if: {at: path}}}]}, {when: turn_end, do: [{lose: {counters: 1}}, {if: {counters: 0}, fight: 8, then: [{discard: this}]}]}, {win_xp: 12, if: {against: this}}]
  - id: portable-hole
    kind: item
    name: "Portable Hole"
    tags: [later]
    flavour: "leave it on a hex without an icon as you move off. The next player to cross that hex stops there, misses a turn and keeps the Hole."
    abilities: [{when: moved, may: true, if: {cause: move, hex: [plain, water]}, do: [{place: this, at: that}]}, {on_board: true, when: moved, who: everyone, if: {count: {hexes: {is: path, within: 0, of: this}}}, do: [{go: this}, {miss_turns: 1}, {take: this}]}]
  - id: helm-of-fortune
    kind: item
    name: "Helm of Fortune"
    xp: 4
    flavour: "in your battles, a roll of 1 on your die counts as 4. Sells for 4 XP."
    abilities: [{when: rolled, if: {cause: battle, amount: 1}, do: [{change_to: 4}]}]
  - id: haste
    kind: spell
    name: "Haste"
    xp: 2
    flavour: "roll two dice for movement this turn and add them. Sells for 2 XP."
    abilities: [{use: before_roll, do: [{apply: {when: rolled, if: {cause: move}, do: [roll, {change: die}]}, until: turn_end}]}]
  - id: wither
    kind: spell
    name: "Wither"
    xp: 3
    flavour: "cast before the dice in your battle; your opponent has -3 attack for that battle. Sells for 3 XP."
    abilities: [{use: in_battle, foe_attack: -3}]
  - id: meteor
    kind: spell
    name: "Meteor"
    xp: 6
    flavour: "range 6, choose a hex; every player on or adjacent to it loses 1 life. Sells for 6 XP."
    abilities: [{use: as_action, choose: {hex: {within: 6}}, do: [{who: {within: 1, of: chosen}, lose: {lives: 1}}]}]
  - id: leech
    kind: spell
    name: "Leech"
    xp: 5
    flavour: "range 2, target player loses 1 life and you heal 1. Sells for 5 XP."
    abilities: [{use: as_action, choose: {player: {who: others, within: 2}}, do: [{who: chosen, lose: {lives: 1}}, {gain: {lives: 1}}]}]
  - id: banish
    kind: spell
    name: "Banish"
    xp: 4
    destroy: {range: 5, targets: [follower]}
    flavour: "range 5, discard an opponent's follower and gain its XP. Sells for 4 XP."
  - id: homeward
    kind: spell
    name: "Homeward"
    xp: 2
    flavour: "instead of rolling, move to any city you hold. Sells for 2 XP."
    abilities: [{use: as_move, do: [{go: own_city}]}]
  - id: raise-the-fallen
    kind: spell
    name: "Raise the Fallen"
    xp: 4
    flavour: "take any follower from the encounter discard pile. Sells for 4 XP."
    abilities: [{use: any_time, do: [{take: {kind: follower, in: discards}}]}]
  # The kiss is offered whenever someone on the toad's hex begins a turn, arrives or ends a turn.
  - id: toadspell
    kind: spell
    name: "Toadspell"
    tags: [later]
    flavour: "range 3, target player is a toad until the end of their next turn: attack 0, moves 1 hex and cannot use cards. A player on the same hex may kiss them to end the spell, and both gain 3 XP."
    abilities: [{use: as_action, choose: {player: {who: others, within: 3}}, do: [{who: chosen, do: [{apply: {disable: [hero, faction, follower, loot], no_attack_from: city, attack: {count: gold, times: -1}, max_move: 1}, until: next_turn_end}, {apply: {when: [turn_start, moved, turn_end], who: {within: 0}, do: [{set: {counters: 0}}, {who: {who: others, within: 0}, if: {counters: 0}, may: true, do: [{set: {counters: 1}}, {who: you, dispel: this}, {who: [they, you], gain: {xp: 3}}]}]}, until: next_turn_end}]}]}]
  - id: borrowed-body
    kind: spell
    name: "Borrowed Body"
    tags: [later]
    flavour: "swap hero cards with any player until the end of your next turn. If either of you dies meanwhile, the swap is permanent."
    abilities: [{use: any_time, choose: opponent, do: [{swap: chosen, what: heroes}, {apply: {when: turn_end, do: [{swap: chosen, what: heroes}]}, next_turn: true, until: turn_end}]}]
  # A last life sets off `dying` and not `life_lost`.
  - id: prophecy
    kind: spell
    name: "Prophecy"
    tags: [later]
    flavour: "secretly write down a player's name and put it under this card. Reveal it when the next life is lost: gain 10 XP if it was theirs, and lose a life if not."
    abilities: [{use: any_time, do: [{write: {player: everyone}}, {apply: {when: life_lost, who: everyone, do: [{show: true, then: [{dispel: this}, {if: {who: that_player, player: written}, gain: {xp: 10}, else: [{lose: {lives: 1}}]}]}]}, until: game_end}, {apply: {when: dying, who: others, if: {count: {players: everyone}, is: 3+}, do: [{show: true, then: [{dispel: this}, {if: {who: that_player, player: written}, gain: {xp: 10}, else: [{lose: {lives: 1}}]}]}]}, until: game_end}]}]
