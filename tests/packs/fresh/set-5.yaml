# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
game: chaos-kingdoms
name: set-5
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
    flavour: "attacks at range 2; +2 attack against enemies drawn on a search."
    abilities: [{attack: 2, if: {against: enemy, this_turn: searched}}]
  - id: paladin
    name: "Paladin"
    attack: 1
    flavour: "+1 attack. Once per turn, when you beat an enemy with attack 5 or more, heal 1 life."
    abilities: [{when: won, once: turn, if: {against: enemy, foe_attack: 5+, not: {card: two-headed-ogre, count: {count: counters, cards: that}}}, do: [{gain: {lives: 1}}]}]
  - id: alchemist
    name: "Alchemist"
    flavour: "starts with 1 loot card. As your action, discard a loot card to draw 2 and keep one of them."
    abilities:
      - {when: game_start, do: [{gain: {loot: 1}}]}
      - {use: as_action, cost: {loot: 1}, do: [{reveal: {loot: 1}}, {choose: {cards: those}}, {place: chosen}, {reveal: {loot: 1}}, {take: {kind: [chosen, those], count: 1}}, {discard: {kind: chosen, in: board}}]}
  - id: quirky-two-gnomes-in-a-cloak
    name: "[quirky] Two Gnomes in a Cloak"
    tags: [inexact]
    flavour: "as your action, split into two figures on your hex. While split, move each with its own roll, but take your action with only one. They share lives and cards, either may be attacked, and each fights with half your attack, rounded up. They rejoin when they end a turn on the same hex."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]

factions:
  # The `if` keeps the Harpy from taking this for flight.
  - id: merfolk
    name: "Merfolk"
    flavour: "entering water does not end your move, and a move that begins on water is rolled as normal; +2 attack while on a water hex."
    abilities:
      - {flight: true, if: {lives: 1+}}
      - {attack: 2, if: {at: water}}
  - id: orcs
    name: "Orcs"
    flavour: "+1 attack when you start a battle against a player or follower; gain 3 XP whenever you defeat another player in battle."
    abilities:
      - {attack: 1, if: {against: [player, follower], attacking: true}}
      - {when: won, if: {against: player}, do: [{gain: {xp: 3}}]}
  # Tokens under a Jabberwocky count the turns. Its trust is a battle won without dice.
  - id: quirky-jabberwocky-preservation-society
    name: "[quirky] Jabberwocky Preservation Society"
    flavour: "you may never attack a Jabberwocky. At the end of your turn, move one Jabberwocky 1 hex onto empty land without an icon. If you begin three of your turns in a row next to the same one, it trusts you: take its piece and remove it from the board. Whenever an opponent beats a Jabberwocky, gain 1 gold attack out of sheer outrage."
    abilities:
      - {forbid: [attack, cast, use], if: {against: jabberwocky}}
      - {when: turn_end, do: [{write: {hex: {is: jabberwocky, within: 1, of: {is: plain, but: [jabberwocky, opponent, here, pile, card]}}}, then: [show, {choose: {hex: {is: plain, but: [jabberwocky, opponent, here, pile, card], within: 1, of: written}}}, {move_jabberwocky: written, to: chosen}, {times: 2, do: [{unmark: written, then: [{mark: chosen}]}]}]}]}
      - {when: turn_start, do: [{for_each: {hex: jabberwocky}, do: [{if: {at: {within: 1, of: chosen}}, unmark: chosen, then: [{unmark: chosen, then: [{fight_jabberwocky: chosen}], else: [{mark: chosen}, {mark: chosen}]}], else: [{if: {at: {within: 1, of: chosen}}, mark: chosen, else: [{unmark: chosen}, {unmark: chosen}]}]}]}]}
      - {when: battle, if: {against: jabberwocky}, do: [win_battle]}
      - {when: won, who: others, if: {against: jabberwocky}, do: [{gain: {gold: 1}}, {unmark: that}, {unmark: that}]}

encounters:
  # A called-up foe, since the Paladin and the Minstrel would not see a `foe_attack` modifier.
  - id: dire-wolf
    kind: enemy
    name: "Dire Wolf"
    strength: 3
    xp: 3
    flavour: "enemy, attack 3, 3 XP. It has +2 attack if you have no followers."
    abilities:
      - {when: drawn, if: {followers: 0}, do: [cancel, {fight: 5}]}
      - {win_xp: 3, loot: 1, if: {foe_attack: 5}}
  - id: bog-hag
    kind: enemy
    name: "Bog Hag"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. If you lose, also discard a spell of your choice."
    abilities: [{when: lost, do: [{lose: {spells: 1}}]}]
  - id: rune-golem
    kind: enemy
    name: "Rune Golem"
    strength: 7
    xp: 7
    flavour: "enemy, attack 7, 7 XP. No spells may be cast in this battle."
    abilities: [{forbid: cast}]
  - id: harpy
    kind: enemy
    name: "Harpy"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. You have -2 attack against it unless you have flight or a ranged weapon."
    abilities: [{attack: -2, if: {not: {any: [{flying: true}, {range: 2+}, {using: ranged}]}}}]
  # The first head is a called-up foe, and the card has a counter meanwhile. The Paladin and the Minstrel test for it.
  - id: two-headed-ogre
    kind: enemy
    name: "Two-Headed Ogre"
    strength: 5
    xp: 8
    flavour: "enemy, attack 5, 8 XP. You must beat it twice in a row; a single loss ends the fight and costs 1 life."
    abilities:
      - {when: drawn, do: [{set: {counters: 1}}, {fight: 5}, {if: {counters: 1}, set: {counters: 0}, else: [cancel]}]}
      - {when: lost, do: [{set: {counters: 0}}]}
  - id: barrow-wyrm
    kind: enemy
    name: "Barrow Wyrm"
    strength: 8
    xp: 8
    tags: [dragon]
    flavour: "enemy (a dragon), attack 8, 8 XP. If you win, also gain 1 gold attack. If you lose, also lose 4 XP."
    abilities:
      - {when: won, do: [{gain: {gold: 1}}]}
      - {when: lost, do: [{lose: {xp: 4}}]}
  - id: quirky-the-apologetic-giant
    kind: enemy
    name: "[quirky] The Apologetic Giant"
    strength: 8
    xp: 6
    flavour: "enemy, attack 8, 6 XP. In this battle the lower total wins, and neither your items nor your followers may be left out. If you lose, he is so sorry that after you lose the life he carries you to any land hex within 5 that you choose."
    abilities:
      - {lowest_wins: true}
      - {when: lost, do: [{choose: {hex: {within: 5, but: water}}}, {go: chosen}]}
  - id: quirky-understudy-jabberwocky
    kind: enemy
    name: "[quirky] Understudy Jabberwocky"
    strength: 3
    xp: 4
    tags: [inexact]
    flavour: "enemy, attack 3, 4 XP. If you win, do not discard it; set it beside the board. The next time any Jabberwocky is beaten, the understudy goes on in its place: it stands on that hex with that Jabberwocky's attack, guards no piece, and is worth 12 XP to whoever beats it, after which it is discarded."
    abilities: [{when: drawn, do: [{manual: See the card.}]}]
  # A called-up foe, as with the Dire Wolf.
  - id: quirky-monster-by-committee
    kind: enemy
    name: "[quirky] Monster by Committee"
    strength: 2
    xp: 2
    flavour: "enemy, attack 2, 2 XP. Before the battle, each opponent secretly holds out 0 to 3 fingers, and all reveal together. Add the total to both its attack and its XP. If you lose, each opponent gains 1 XP per finger shown; if you win, each loses 1 XP per finger shown."
    abilities: [{when: drawn, do: [{who: others, write: {number: 3, from: 0}}, show, {remember: {count: written, of: others, plus: 2}}, {apply: {win_xp: chosen, loot: 1}, until: battle_end}, {apply: {when: won, do: [{who: others, lose: {xp: written}}]}, until: battle_end}, {apply: {when: lost, do: [{who: others, gain: {xp: written}}]}, until: battle_end}, cancel, {fight: chosen}]}]
  # A modifier, so that it comes after Yesterday's Die.
  - id: pathfinder
    kind: follower
    name: "Pathfinder"
    strength: 2
    xp: 2
    flavour: "follower, attack 2, 2 XP. When you roll to move, treat a 1 or 2 as a 3."
    abilities: [{move: {count: roll, times: -1, plus: 3}, if: {roll: 1-2}}]
  - id: crossbowman
    kind: follower
    name: "Crossbowman"
    strength: 3
    xp: 4
    range: 2
    flavour: "follower, attack 3, 4 XP. You may attack at range 2, and have +1 attack in counter-battles you start."
    abilities: [{attack: 1, if: {retaliating: true, attacking: true}}]
  - id: stonemason
    kind: follower
    name: "Stonemason"
    strength: 1
    xp: 3
    flavour: "follower, attack 1, 3 XP. Cities you hold have +3 attack, and building a shrine costs you 7 XP rather than 10."
    abilities: [{city_defence: 3, shrine_xp: -3}]
  - id: sellsword
    kind: follower
    name: "Sellsword"
    strength: 5
    xp: 5
    attack: 3
    flavour: "follower, attack 5, 5 XP; gives +3 attack. Whenever you visit a city, pay 2 XP or discard him."
    abilities: [{when: visit, do: [{may: true, pay: {xp: 2}, else: [{discard: this}]}]}]
  # `amount: 1+` leaves out a win without dice, which is how the Society takes a piece.
  - id: quirky-glory-hound-minstrel
    kind: follower
    name: "[quirky] Glory-Hound Minstrel"
    strength: 1
    xp: 3
    attack: 2
    flavour: "follower, attack 1, 3 XP; gives +2 attack. Whenever another player beats an enemy or Jabberwocky with a higher attack than anything the minstrel has yet seen beaten, he leaves to follow that player, however far away. Keep the record on his card; it starts at 4."
    abilities:
      - {when: gained, if: {counters: 0}, do: [{set: {counters: 4}}]}
      - {when: won, who: everyone, if: {against: [enemy, jabberwocky], amount: 1+, foe_attack: {above: counters}, not: {card: two-headed-ogre, count: {count: counters, cards: that}}}, do: [{set: {counters: foe_attack}}, {give: {cards: this}, to: that_player}]}
  - id: quirky-your-heir-aged-six
    kind: follower
    name: "[quirky] Your Heir, Aged Six"
    strength: 0
    xp: 1
    tags: [later]
    flavour: "follower, attack 0, 1 XP; gives -1 attack. Put a counter on her at the end of each of your turns. If you lose your last life while she is with you, you are not out and your killer gains nothing: discard her, your hero and your gold attack, pick an unused hero, and play on from the same hex with 1 life for every 3 counters she had (at least 1, at most 5)."
    abilities:
      - {attack: -1}
      - {when: turn_end, do: [{gain: {counters: 1}}]}
      - {when: dying, do: [cancel, {remember: {count: counters, per: 3, at_least: 1, at_most: 5}}, {pay: {cards: this}}, {set: {gold: 0}}, {become: hero}, {set: {lives: chosen}}]}
  - id: harvest-tithe
    kind: event
    name: "Harvest Tithe"
    flavour: "every player gains 2 XP for each city they hold."
    abilities: [{when: drawn, do: [{who: everyone, gain: {xp: {count: cities, times: 2}}}]}]
  # The first card waits on the hex, so that a reshuffle cannot deal it twice.
  - id: abandoned-camp
    kind: event
    name: "Abandoned Camp"
    flavour: "draw 2 loot cards; keep one and discard the other."
    abilities: [{when: drawn, do: [{reveal: {loot: 1}}, {choose: {cards: those}}, {place: chosen}, {reveal: {loot: 1}}, {take: {kind: [chosen, those], count: 1}}, {discard: {kind: chosen, in: board}}]}]
  # Each ranged spell has a tag for its reach.
  - id: creeping-fog
    kind: event
    name: "Creeping Fog"
    flavour: "until the start of your next turn, no attack or spell reaches further than 1 hex."
    abilities: [{when: drawn, do: [{who: everyone, do: [{apply: {max_range: 1}, until: your_next_turn}, {apply: {power_range: -1, if: {card: reach-2}}, until: your_next_turn}, {apply: {power_range: -2, if: {card: reach-3}}, until: your_next_turn}]}]}]
  - id: quirky-the-city-has-legs
    kind: event
    name: "[quirky] The City Has Legs"
    tags: [later]
    flavour: "the nearest city without a shrine (you choose if tied) stands up. Roll a die and walk it up to that many hexes to an empty land hex without an icon. Its owner's token and anyone inside go with it. The hex it left has no icon for the rest of the game."
    abilities: [{when: drawn, do: [{choose: {hex: {is: city, but: shrine, pick: nearest}}}, roll, {move_city: chosen, to: {is: plain, but: [here, opponent, pile, card], within: die}}]}]
  - id: quirky-the-cartographer-was-wrong
    kind: event
    name: "[quirky] The Cartographer Was Wrong"
    tags: [inexact]
    flavour: "the world turns out to be round. For the rest of the game, a player who steps off one edge of the board comes on at the opposite end of the same line of hexes. Ranges are measured round the back as well."
    abilities: [{when: drawn, do: [{manual: See the card.}]}]
  - id: quirky-masquerade-ball
    kind: event
    name: "[quirky] Masquerade Ball"
    tags: [inexact]
    flavour: "shuffle all players' hero cards and deal one face down to each player, who may look at it. Each plays as that hero, without its starting cards, and shows it only to use its text. At the start of your third turn from now all heroes go home, and anyone who never showed theirs gains 5 XP."
    abilities: [{when: drawn, do: [{manual: See the card.}]}]

loot:
  - id: boar-spear
    kind: item
    name: "Boar Spear"
    xp: 3
    attack: 1
    flavour: "+1 attack, or +3 instead in a battle another player starts against you. Sells for 3 XP."
    abilities: [{attack: 2, if: {against: player, attacking: false}}]
  - id: siege-ladder
    kind: item
    name: "Siege Ladder"
    xp: 3
    flavour: "+3 attack when attacking a city. Sells for 3 XP."
    abilities: [{attack: 3, if: {against: city}}]
  # The counters trail the charges until the battle is over, so a charge gives both the range and the +2.
  - id: throwing-axes
    kind: item
    name: "Throwing Axes"
    xp: 2
    charges: die
    tags: [ranged]
    flavour: "1d6 charges. Spend a charge to attack at range 2 with +2 attack for that battle. Sells for 2 XP."
    abilities:
      - {use: in_battle, range: 2, attack: 0}
      - {attack: 2, if: {charges: {below: counters}}}
      - {when: gained, do: [{set: {counters: charges}}]}
      - {when: [won, lost, used], if: {charges: {below: counters}}, do: [{set: {counters: charges}}]}
      - {forbid: use, if: {source: this, attacking: false}}
  - id: dowsing-rod
    kind: item
    name: "Dowsing Rod"
    xp: 2
    flavour: "when you search a hex without an icon, you draw an encounter card on 4-6. Sells for 2 XP."
    abilities: [{search: 2}]
  - id: phoenix-feather
    kind: item
    name: "Phoenix Feather"
    xp: 6
    flavour: "when you would lose your last life, discard this instead and set your lives to 2. Sells for 6 XP."
    abilities: [{when: dying, cost: discard, do: [cancel, {set: {lives: 2}}]}]
  - id: iron-strongbox
    kind: item
    name: "Iron Strongbox"
    xp: 4
    flavour: "your other items cannot be stolen or destroyed. Tesseract pieces can still be stolen. Sells for 4 XP."
    abilities: [{forbid: [be_stolen, be_destroyed], if: {card: item, not: {card: [this, piece]}}}]
  - id: berserkers-maul
    kind: item
    name: "Berserker's Maul"
    xp: 5
    attack: 4
    flavour: "+4 attack. You cannot cast spells while you hold it. Sells for 5 XP."
    abilities: [{forbid: cast, always: true}]
  - id: pilgrims-staff
    kind: item
    name: "Pilgrim's Staff"
    xp: 3
    flavour: "+1 movement. When you heal in a city, regain 2 lives rather than 1. Sells for 3 XP."
    abilities: [{move: 1, healing: 1}]
  - id: quirky-yesterdays-die
    kind: item
    name: "[quirky] Yesterday's Die"
    xp: 0
    flavour: "when you collect this, roll a die and leave it on the card. Whenever you roll to move or to battle, you must use the number on the card, and leave the die you just rolled in its place. Sells for XP equal to the number showing."
    abilities:
      - {when: gained, do: [roll, {set: {counters: die}}]}
      - {when: rolled, if: {cause: [move, battle]}, do: [{remember: counters}, {set: {counters: amount}}, {change_to: chosen}]}
      - {sale_xp: counters, if: {card: this}, always: true}
      - {when: leaves, if: {cause: destroyed}, do: [{who: opponent, gain: {xp: counters}}]}
  - id: quirky-the-ticking-parcel
    kind: item
    name: "[quirky] The Ticking Parcel"
    xp: 0
    flavour: "put 6 counters on it, and remove one at the end of each of its holder's turns. It cannot be sold or dropped, and does not count towards the item limit. After moving, you may hand it to a player within 1 hex, who cannot refuse. When the last counter goes, the holder loses 2 lives, everyone else who ever held it gains 4 XP, and it is discarded."
    abilities:
      - {carry: 1, items_in_use: 1}
      - {forbid: [sell, discard], if: {card: this}, always: true}
      - {when: gained, do: [{if: {cause: [loot, taken, effect]}, do: [{who: everyone, dispel: this}, {set: {counters: 6}}]}, {dispel: this}, {apply: {when: card_lost, who: everyone, if: {card: this, counters: 0}, do: [{if: {not: {player: that_player}}, gain: {xp: 4}}, {dispel: this}]}, until: game_end}]}
      - {use: after_move, always: true, choose: {player: {who: others, within: 1}}, do: [{give: {cards: this}, to: chosen}]}
      - {when: turn_end, always: true, do: [{lose: {counters: 1}}, {if: {counters: 0}, do: [{pay: {cards: this}}, {lose: {lives: 2}}]}]}
  - id: quirky-folding-pond
    kind: item
    name: "[quirky] Folding Pond"
    xp: 2
    tags: [later]
    flavour: "as your action, lay this card on an adjacent empty land hex without an icon. That hex is now water. Any player on or next to it may use their action to fold it up and take it as an item. Sells for 2 XP."
    abilities:
      - {use: as_action, choose: {hex: {is: plain, but: [here, opponent, jabberwocky, pile, card], within: 1}}, do: [{place: this, at: chosen}, {change_hex: chosen, to: water}]}
      - {on_board: true, use: as_action, who: {within: 1, of: this}, do: [{change_hex: this, to: plain}, {take: this}]}
  - id: quirky-sword-of-many-names
    kind: item
    name: "[quirky] Sword of Many Names"
    xp: 2
    tags: [inexact]
    flavour: "+1 attack. Whenever you beat an enemy, you may tuck its card under the sword rather than take its XP. The sword gives a further +1 for each card under it, provided you announce its full title (\"Bane of the Goblin, Bane of the Troll...\") from memory before rolling. Get it wrong and discard the newest card. Sells for 2 XP."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: stoneskin
    kind: spell
    name: "Stoneskin"
    flavour: "cast when you lose a battle; you lose no life from it."
    abilities: [{when: losing_life, may: true, if: {cause: battle}, do: [cancel]}]
  - id: fair-wind
    kind: spell
    name: "Fair Wind"
    flavour: "cast after rolling to move; add 3 to the roll, and water is like any other hex for you this turn."
    abilities: [{use: after_roll, move: 3, flight: true}]
  - id: wither
    kind: spell
    name: "Wither"
    tags: [reach-3]
    flavour: "range 3, target player has -3 attack until the end of their next turn."
    abilities: [{use: as_action, choose: {player: {who: others, within: 3}}, do: [{who: chosen, apply: {attack: -3}, until: next_turn_end}]}]
  - id: homeward
    kind: spell
    name: "Homeward"
    flavour: "instead of rolling, move to any city you hold. You may visit it even if you did so last turn."
    abilities: [{use: as_move, choose: {hex: own_city}, do: [{go: chosen}, {apply: {allow: revisit}, until: turn_end}]}]
  - id: banish
    kind: spell
    name: "Banish"
    flavour: "cast when you draw an enemy; discard it without a battle, gaining nothing, and draw another encounter card."
    abilities: [{when: encounter, may: true, if: {card: enemy}, do: [cancel, encounter]}]
  - id: siphon-life
    kind: spell
    name: "Siphon Life"
    tags: [reach-2]
    flavour: "range 2, target player with more lives than you loses 1 life and you heal 1."
    abilities: [{use: as_action, choose: {player: {who: others, within: 2, if: {lives: {above: {count: lives, of: you}}}}}, do: [{who: chosen, lose: {lives: 1}}, {gain: {lives: 1}}]}]
  - id: salvage
    kind: spell
    name: "Salvage"
    flavour: "take any one item from the loot discard pile. If it uses charges, roll for them afresh."
    abilities: [{use: any_time, do: [{take: {kind: item, in: discards}}]}]
  - id: quirky-behold-a-teapot
    kind: spell
    name: "[quirky] Behold, a Teapot"
    tags: [inexact]
    flavour: "range 3, target follower becomes an item with no attack and no text, which takes up one of its owner's item slots (they drop an item if they must) and sells for 1 XP. It turns back into a follower, serving whoever holds it, the next time that player enters water."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: quirky-sealed-prophecy
    kind: spell
    name: "[quirky] Sealed Prophecy"
    flavour: "secretly write down a hex and lay the note under this card. The first time an opponent ends a move on or next to that hex, reveal it: they lose 1 life and you gain 8 XP. If that has not happened by the start of your third turn from now, reveal it and lose 3 XP."
    abilities: [{use: any_time, do: [{write: {hex: {within: 100}}}, {set: {counters: 0}}, {apply: {when: moved, who: others, if: {cause: [move, jump]}, do: [{check: {who: that_player, at: {within: 1, of: written}}, right: [show, {dispel: this}, {who: that_player, lose: {lives: 1}}, {gain: {xp: 8}}]}]}, until: game_end}, {apply: {when: turn_start, do: [{gain: {counters: 1}}, {if: {counters: 3}, do: [show, {dispel: this}, {lose: {xp: 3}}]}]}, until: game_end}]}]
  # The turns are missed from the end of the second extra turn, or they would use those up.
  - id: quirky-borrow-from-tomorrow
    kind: spell
    name: "[quirky] Borrow from Tomorrow"
    tags: [later]
    flavour: "cast at the end of your turn; take two more turns at once. You then miss your next three turns, and cannot counter-battle until you play again."
    abilities: [{when: turn_end, may: true, do: [{extra_turn: true, times: 2, then: [{set: {counters: 0}}, {apply: {when: turn_end, do: [{gain: {counters: 1}}, {if: {counters: 2}, miss_turns: 3, then: [{apply: {forbid: retaliate}, until: turn_start}]}]}, next_turn: true, until: turn_end, times: 2}]}]}]
