# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
game: chaos-kingdoms
name: set-3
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
  - id: berserker
    name: "Berserker"
    flavour: "+1 attack for each life you have fewer than 5."
    abilities: [{attack: lives_lost}]
  # The counters keep the XP from before the battle. The +1 is applied to everyone, so that it goes with the follower.
  - id: necromancer
    name: "Necromancer"
    tags: [later]
    flavour: "when you beat an enemy, you may keep it as a follower that gives +1 attack instead of taking its XP. You may have 3 such followers at a time."
    abilities:
      - {when: battle, if: {against: enemy}, do: [{set: {counters: {count: xp, plus: 1}}}]}
      - {when: won, if: {against: enemy, counters: 1+}, do: [{if: {count: {cards: enemy}, is: 0-2}, may: true, recruit: that, then: [{set: {xp: {count: counters, plus: -1}}}, {who: everyone, do: [{dispel: this}, {apply: {attack: {cards: enemy}}, until: game_end}]}]}, {set: {counters: 0}}]}
      - {when: lost, if: {counters: 1+}, do: [{set: {counters: 0}}]}
  # The three digits of the counters are the dice.
  - id: quirky-hero-seeress
    name: "[quirky] Hero Seeress"
    tags: [later]
    flavour: "at the start of the game, roll three dice and keep them on this card. After any player rolls a die, you may swap it for one of yours, once a round."
    abilities:
      - {when: game_start, do: [{times: 3, do: [roll, {set: {counters: {count: counters, times: 10, plus: die}}}]}]}
      - {when: rolled, who: everyone, may: true, once: round, if: {counters: 100+, not: {cause: foe}}, do: [{either: [[{remember: {count: counters, per: 100}}, {set: {counters: {count: amount, times: 100, plus: {count: chosen, times: -100, plus: counters}}}}], [{remember: {count: counters, per: 100}}, {remember: {count: counters, per: 10, plus: {count: chosen, times: -10}}}, {set: {counters: {count: amount, times: 10, plus: {count: chosen, times: -10, plus: counters}}}}], [{remember: {count: counters, per: 10}}, {remember: {count: chosen, times: -10, plus: counters}}, {set: {counters: {count: amount, plus: {count: chosen, times: -1, plus: counters}}}}]]}, {change_to: chosen}]}
  - id: quirky-hero-restless-shade
    name: "[quirky] Hero Restless Shade"
    tags: [inexact]
    flavour: "when you die, name a living player to haunt and choose whether they reroll their movement die each turn. If they win, you win with them."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]

factions:
  - id: sea-raiders
    name: "Sea Raiders"
    flight: true
    flavour: "water does not end or shorten your move. +3 attack against cities next to water."
    abilities: [{attack: 3, if: {against: city, hex: {within: 1, of: water}}}]
  - id: crypt-wardens
    name: "Crypt Wardens"
    flavour: "+2 attack against the undead. Gain 1 XP whenever another player loses a life."
    abilities: [{attack: 2, if: {against: undead}}, {when: life_lost, who: others, do: [{gain: {xp: 1}}]}]
  - id: quirky-faction-glacier-folk
    name: "[quirky] Faction Glacier Folk"
    tags: [inexact]
    flavour: "you never move more than 3 hexes, and you leave an ice token on each hex where you start a move (6 at most; reuse the oldest). An opponent who enters ice slides on in a straight line to the first hex without it, and stops there."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]

encounters:
  - id: skeleton-oarsman
    kind: enemy
    name: "Skeleton Oarsman"
    strength: 2
    xp: 2
    tags: [undead]
    flavour: "undead enemy, attack 2, 2 XP."
  - id: draugr
    kind: enemy
    name: "Draugr"
    strength: 5
    tags: [undead]
    flavour: "undead enemy, attack 5, 6 XP. You must beat it twice in a row; one loss ends the fight."
    abilities: [{loot: -1, if: {counters: 0}}, {loot: 1, win_xp: 6, if: {counters: 1}}, {when: won, if: {counters: 0}, do: [{gain: {counters: 1}}, {fight: 5}]}]
  - id: frost-giant
    kind: enemy
    name: "Frost Giant"
    strength: 8
    xp: 9
    tags: [giant, dragon]
    flavour: "enemy, attack 8, 9 XP. If you lose, the player on your right also throws you to a hex of their choice within 3."
    abilities: [{when: lost, do: [{go: {within: 3}, by: right}]}]
  - id: winter-wolves
    kind: enemy
    name: "Winter Wolves"
    strength: 3
    xp: 4
    flavour: "enemy, attack 3, 4 XP. They have +1 attack for each follower you have."
    abilities: [{foe_attack: followers}]
  - id: barrow-wight
    kind: enemy
    name: "Barrow Wight"
    strength: 6
    xp: 7
    tags: [undead]
    flavour: "undead enemy, attack 6, 7 XP. If you lose, also lose 1 gold attack."
    abilities: [{when: lost, do: [{lose: {gold: 1}}]}]
  - id: lich-queen
    kind: enemy
    name: "Lich Queen"
    strength: 10
    xp: 12
    tags: [undead]
    flavour: "undead enemy, attack 10, 12 XP. No spells may be cast against her; if you win, also gain 1 gold attack."
    abilities: [{forbid: cast}, {when: won, do: [{gain: {gold: 1}}]}]
  - id: quirky-the-thing-in-your-footprints
    kind: enemy
    name: "[quirky] The Thing in Your Footprints"
    strength: 9
    xp: 12
    tags: [inexact]
    flavour: "enemy, attack 9, 12 XP. Do not fight it now: put it on your starting hex, and after each of your turns move it 2 hexes toward you; fight when it reaches you."
    abilities: [{when: drawn, do: [{manual: See the card.}]}]
  - id: quirky-death-at-leisure
    kind: enemy
    name: "[quirky] Death, at Leisure"
    strength: 0
    xp: 8
    tags: [later]
    flavour: "enemy, no attack, 8 XP. Instead of rolling, hide a coin in one fist; you lose if the player on your left picks that hand, and otherwise you win."
    abilities: [{when: battle, do: [{write: {word: [left, right]}}, {who: left, choose: {word: [left, right]}}, show, {if: {written: chosen}, win_battle: false, else: [win_battle]}]}]
  - id: shieldmaiden
    kind: follower
    name: "Shieldmaiden"
    strength: 4
    xp: 4
    attack: 1
    flavour: "follower, attack 4, worth 4 XP; gives +1 attack. You may discard her instead of losing a life in battle."
    abilities: [{when: losing_life, may: true, if: {cause: battle}, cost: discard, do: [{change: -1}]}]
  - id: skald
    kind: follower
    name: "Skald"
    strength: 1
    xp: 3
    flavour: "follower, attack 1, worth 3 XP. Gain 2 extra XP whenever you beat an enemy of attack 5 or more."
    abilities: [{win_xp: 2, if: {against: enemy, foe_attack: 5+}}]
  - id: tomb-robber
    kind: follower
    name: "Tomb Robber"
    strength: 2
    xp: 3
    flavour: "follower, attack 2, worth 3 XP. When you search, you find an encounter on a 4-6."
    abilities: [{search: 2}]
  - id: quirky-grandmothers-ghost
    kind: follower
    name: "[quirky] Grandmother's Ghost"
    strength: 2
    xp: 2
    attack: 3
    flavour: "follower, attack 2, worth 2 XP; gives +3 attack. If you ever start a battle against a player with fewer lives than you, she is very disappointed and joins them before the dice are rolled."
    abilities: [{when: battle, if: {against: player, attacking: true, lives: {above: {count: lives, of: opponent}}}, do: [{give: {cards: this}, to: opponent}]}]
  - id: quirky-lemmings
    kind: follower
    name: "[quirky] Lemmings"
    strength: 1
    xp: 1
    flavour: "follower, attack 1, worth 1 XP. Add a counter at the start of each of your turns, up to 6, each giving +1 attack; if you end a move on or next to water, they all jump in and the card is discarded."
    abilities: [{attack: counters}, {when: turn_start, if: {counters: 0-5}, do: [{gain: {counters: 1}}]}, {when: moved, if: {count: {hexes: {is: water, within: 1}}}, do: [{discard: this}]}]
  - id: avalanche
    kind: event
    name: "Avalanche"
    flavour: "you and every player within 2 hexes roll a die. On a 1-3, that player loses a life and discards an item."
    abilities: [{when: drawn, do: [{who: {within: 2}, roll: {1-3: [{lose: {lives: 1, items: 1}}]}}]}]
  - id: northern-lights
    kind: event
    name: "Northern Lights"
    flavour: "every player draws a loot card; the player with the fewest lives draws two."
    abilities: [{when: drawn, do: [{who: everyone, gain: {loot: 1}}, {who: {least: lives}, gain: {loot: 1}}]}]
  - id: the-long-night
    kind: event
    name: "The Long Night"
    flavour: "until your next turn, all enemies have +3 attack and give double XP."
    abilities: [{when: drawn, do: [{who: everyone, apply: {foe_attack: 3, win_xp: {count: xp, cards: that}, if: {against: enemy}}, until: your_next_turn}]}]
  - id: thin-ice
    kind: event
    name: "Thin Ice"
    flavour: "every player on or next to water loses 1 life, unless they have flight."
    abilities: [{when: drawn, do: [{who: {within: 1, of: water, if: {flying: false}}, lose: {lives: 1}}]}]
  - id: sealed-sarcophagus
    kind: event
    name: "Sealed Sarcophagus"
    flavour: "leave it, or open it and roll a die: 1-2 lose a life, 3-4 gain 4 XP, 5-6 draw 2 loot cards."
    abilities: [{when: drawn, do: [{may: true, roll: {1-2: [{lose: {lives: 1}}], 3-4: [{gain: {xp: 4}}], 5-6: [{gain: {loot: 2}}]}}]}]
  - id: quirky-danse-macabre
    kind: event
    name: "[quirky] Danse Macabre"
    tags: [later]
    flavour: "everyone stands and moves one seat to the left, taking their cards along but leaving their figure and lives behind. Each player now plays with the figure and lives they find."
    abilities: [{when: drawn, do: [{who: {who: everyone, but: right}, do: [{swap: left}, {swap: left, what: lives}]}]}]
  # A player without loot writes 0, since a lone note would count for everyone. The thawed Sword is worth 12.
  - id: quirky-ship-burial
    kind: event
    name: "[quirky] Ship Burial"
    tags: [later]
    flavour: "each player secretly puts any number of their loot cards on the pyre, then all are revealed and discarded. Whoever burned the most XP gains 3 gold attack, and whoever burned the least loses a life."
    abilities: [{when: drawn, do: [{who: everyone, write: {cards: {kind: loot, but: quirky-bottled-imp, count: all, up_to: true}}, else: [{write: {number: 0, from: 0}}]}, show, {who: everyone, discard: written}, {who: {most: {count: xp, cards: written, plus: {cards: {kind: written, if: {card: quirky-sword-in-the-ice, count: {count: counters, cards: that}, is: 0}}, times: 12}}}, gain: {gold: 3}}, {who: {least: {count: xp, cards: written, plus: {cards: {kind: written, if: {card: quirky-sword-in-the-ice, count: {count: counters, cards: that}, is: 0}}, times: 12}}}, lose: {lives: 1}}]}]
  # A Jabberwocky stops beside a player whose hex has an icon or a Jabberwocky. `left` is a player who is alive.
  - id: quirky-ragnarok-draws-near
    kind: event
    name: "[quirky] Ragnarok Draws Near"
    tags: [later]
    flavour: "leave this face up; each time a battle is tied, add a counter. At the third, every Jabberwocky on the board moves to its nearest player and attacks, and this is discarded."
    abilities:
      - {when: drawn, do: [{set: {counters: 0}}, stay]}
      - {on_board: true, when: tied, who: everyone, if: {attacking: true}, do: [{who: left, gain: {counters: 1}}]}
      - {on_board: true, when: [tied, turn_start], who: everyone, if: {counters: 3+}, do: [{discard: this, then: [{for_each: {hex: jabberwocky}, do: [{who: left, choose: {player: {least: {count: distance, hexes: chosen}}}}, {who: chosen, do: [{if: {any: [{at: chosen}, {at: {is: [city, adventure], within: 1, of: chosen}}]}, write: {hex: chosen}, else: [{write: {hex: {is: [plain, water], but: jabberwocky, pick: nearest}}}]}, show, {move_jabberwocky: chosen, to: written}, {if: {at: city}, apply: {attack: {hexes: {is: own_city, within: 0}, times: 5, plus: 5}}, until: battle_end}, {fight_jabberwocky: written}]}]}]}]}

loot:
  - id: frostbrand-axe
    kind: item
    name: "Frostbrand Axe"
    attack: 2
    xp: 5
    flavour: "+2 attack, or +4 against trolls and giants. Sells for 5 XP."
    abilities: [{attack: 2, if: {against: giant}}]
  - id: whalebone-harpoon
    kind: item
    name: "Whalebone Harpoon"
    attack: 1
    range: 2
    xp: 4
    flavour: "+1 attack, attack at range 2. When you beat a player with it, you may drag them to your hex. Sells for 4 XP."
    abilities: [{when: won, may: true, if: {against: player}, do: [{who: opponent, go: {player: you}}]}]
  - id: dog-sled
    kind: item
    name: "Dog Sled"
    xp: 3
    flavour: "treat any movement roll below 3 as a 3. Sells for 3 XP."
    abilities: [{when: rolled, if: {cause: move, amount: 1-2}, do: [{change_to: 3}]}]
  - id: gravediggers-spade
    kind: item
    name: "Gravedigger's Spade"
    charges: 3
    xp: 4
    flavour: "3 charges. As your action, spend a charge to take the top card of the loot discard pile. Sells for 4 XP."
    abilities: [{use: as_action, do: [{take: {kind: loot, but: encounter, in: discards, pick: newest}}]}]
  - id: bearskin-cloak
    kind: item
    name: "Bearskin Cloak"
    xp: 5
    flavour: "+2 attack when another player attacks you, and chaos events cannot cost you lives. Sells for 5 XP."
    abilities: [{attack: 2, if: {attacking: false}}, {forbid: lose_life, if: {source: event}}]
  - id: saints-knucklebone
    kind: item
    name: "Saint's Knucklebone"
    charges: die
    boost: 2
    xp: 3
    flavour: "1d6 charges. Spend a charge for +2 attack in one battle, or +5 against the undead. Sells for 3 XP."
    abilities: [{use: in_battle, attack: 3, if: {against: undead}}]
  - id: barrow-blade
    kind: item
    name: "Barrow Blade"
    attack: 5
    xp: 2
    flavour: "+5 attack. Whenever you roll a 1 in battle, lose a life, even if you win. Sells for 2 XP."
    abilities: [{when: rolled, if: {cause: battle, amount: 1}, do: [{lose: {lives: 1}}]}]
  - id: horn-of-mead
    kind: item
    name: "Horn of Mead"
    xp: 2
    flavour: "discard before rolling to heal 1 life and gain +2 attack for the rest of the turn. Sells for 2 XP."
    abilities: [{use: before_roll, cost: discard, attack: 2, do: [{gain: {lives: 1}}]}]
  - id: quirky-your-own-coffin
    kind: item
    name: "[quirky] Your Own Coffin"
    flavour: "-1 movement. When you would lose your last life, discard this and lay your figure on its back instead; nothing can touch you until your next turn, when you sit up with 2 lives."
    abilities: [{move: -1}, {when: dying, cost: discard, do: [cancel, {set: {lives: 2}}, {apply: {immune: [encounter, loot, hero, faction], forbid: [be_attacked, have_follower_attacked, lose_life]}, until: turn_start}]}]
  - id: quirky-bottled-imp
    kind: item
    name: "[quirky] Bottled Imp"
    attack: 4
    flavour: "+4 attack; it cannot be sold or dropped, but you may force it on any player you beat in battle. Put 7 counters on it when drawn and remove one at the start of each of its holder's turns; when the last goes, the holder loses 3 lives and the bottle breaks."
    abilities: [{forbid: [sell, discard], if: {card: this}, always: true}, {when: gained, if: {cause: loot}, do: [{set: {counters: 7}}]}, {when: won, may: true, if: {against: player}, do: [{give: {cards: this}, to: opponent}]}, {when: turn_start, always: true, do: [{lose: {counters: 1}}, {if: {counters: 0}, do: [{discard: this}, {lose: {lives: 3}}]}]}]
  - id: quirky-sword-in-the-ice
    kind: item
    name: "[quirky] Sword in the Ice"
    flavour: "gives nothing and starts with 3 ice counters; remove one each time you visit a city or lose a battle to a dragon. Once thawed it gives +6 attack and sells for 12 XP."
    abilities: [{when: gained, if: {cause: loot}, do: [{set: {counters: 3}}]}, {when: visit, do: [{lose: {counters: 1}}]}, {when: lost, if: {against: dragon}, do: [{lose: {counters: 1}}]}, {attack: 6, if: {counters: 0}}, {sale_xp: 12, if: {card: this, counters: 0}}]
  - id: quirky-chattering-skull
    kind: item
    name: "[quirky] Chattering Skull"
    tags: [inexact]
    flavour: "before you draw an encounter, the player on your left looks at it and says 'safe' or 'deadly', and may lie. You then draw it, or bury it under the deck and end your turn. Sells for 3 XP."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: icicle-volley
    kind: spell
    name: "Icicle Volley"
    strike: 3
    boost: 2
    flavour: "attack at range 3, with +2 attack for that battle."
  - id: raise-dead
    kind: spell
    name: "Raise Dead"
    flavour: "take any follower from the encounter discard pile."
    abilities: [{use: any_time, do: [{take: {kind: follower, in: discards}}]}]
  - id: drain-life
    kind: spell
    name: "Drain Life"
    flavour: "range 2, target player loses 1 life and you heal 1."
    abilities: [{use: as_action, choose: {player: {who: others, within: 2}}, do: [{who: chosen, lose: {lives: 1}}, {gain: {lives: 1}}]}]
  - id: ice-bridge
    kind: spell
    name: "Ice Bridge"
    flavour: "until your next turn, all players treat water as land."
    abilities: [{use: before_roll, do: [{who: everyone, apply: {flight: true}, until: your_next_turn}]}]
  - id: curse-of-rust
    kind: spell
    name: "Curse of Rust"
    flavour: "range 5, place this on an opponent's item. The item gives no attack until its holder next visits a city."
    abilities: [{use: as_action, choose: {cards: {kind: item, of: {who: others, within: 5}}}, do: [{who: everyone, do: [{apply: {no_attack_from: chosen}, until: game_end}, {apply: {when: visit, if: {has: chosen}, do: [{who: everyone, dispel: this}]}, until: game_end}]}]}]
  - id: rune-of-warding
    kind: spell
    name: "Rune of Warding"
    flavour: "cast when you lose a battle. You lose no life."
    abilities: [{when: losing_life, may: true, if: {cause: battle}, do: [cancel]}]
  - id: turn-undead
    kind: spell
    name: "Turn Undead"
    flavour: "defeat an undead enemy without rolling. Gain its XP but no loot."
    abilities: [{when: battle, may: true, if: {against: undead}, do: [win_battle, {apply: {loot: -9}, until: battle_end}]}]
  - id: quirky-death-omen
    kind: spell
    name: "[quirky] Death Omen"
    tags: [later]
    flavour: "secretly write down a hex without an icon. The first opponent to end a move on or next to it loses 2 lives, and you show the note."
    abilities: [{use: any_time, do: [{write: {hex: [plain, water]}}, {apply: {when: moved, who: others, if: {cause: [move, jump]}, do: [{check: {who: that_player, at: {within: 1, of: written}}, right: [show, {dispel: this}, {who: that_player, lose: {lives: 2}}]}]}, until: game_end}]}]
  - id: quirky-curse-of-the-stolen-name
    kind: spell
    name: "[quirky] Curse of the Stolen Name"
    tags: [inexact]
    flavour: "choose an opponent. The next player to say that person's real name aloud, you included, loses a life."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: quirky-borrowed-flesh
    kind: spell
    name: "[quirky] Borrowed Flesh"
    tags: [later]
    flavour: "range 3, swap hero cards with target player. Swap back when either of you loses a life."
    abilities: [{use: as_action, choose: {player: {who: others, within: 3}}, do: [{swap: chosen, what: heroes}, {apply: {when: life_lost, who: [you, chosen], do: [{swap: chosen, what: heroes}]}, until: fired}]}]
