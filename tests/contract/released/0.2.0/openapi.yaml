openapi: 3.1.0
info:
  title: tablejudge
  version: 0.2.0
  description: 'A referee for tabletop games. Send a state and an action: it says whether the action is
    legal and

    which rule decides, rolls the dice, and returns the next state.


    To play, call `new`, then `apply` with the step''s `state` and the `action` of any offer in `legal`,

    until `outcome` is set. The example of `apply` is such a first move, after the example of `new`.


    Whoever holds a state can read its seed and hands, so the stateless routes are for trusted callers.

    Players who do not trust each other use sessions.


    Answers may gain fields, event types and codes. The games belong to their makers; the packs and

    rulings are unofficial.

    '
  license: {name: Not stated, identifier: NOASSERTION}
servers:
- {url: ., description: 'Where this document is served, with any prefix.'}
tags:
- {name: Service, description: The routes that belong to no game.}
- {name: Chaos Kingdoms, description: 'With this game''s own states, actions and events.'}
- {name: Mole King, description: 'With this game''s own states, actions and events.'}
- {name: Any game, description: 'Every route of a game, with shapes that fit all games.'}
- {name: Webhooks, description: What the service sends to the operator's receiver.}
paths:
  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: Check that the process is serving
      security: []
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              examples:
                ok:
                  value: {status: ok}
        '400': {$ref: '#/components/responses/malformed_json'}
  /v1/games:
    get:
      operationId: list_games
      tags: [Service]
      summary: List the games
      security:
      - {}
      - key: []
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
              examples:
                games:
                  value:
                    games:
                    - id: chaos-kingdoms
                      name: Chaos Kingdoms
                      players: {min: 2, max: 6}
                    - id: mole-king
                      name: Mole King
                      players: {min: 2, max: 4}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /readyz:
    get:
      operationId: readiness
      tags: [Service]
      summary: Check that the process takes requests, and how its store is
      description: 'Answers 200 while the store is down too: the stateless routes need none.'
      security: []
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Readiness'}
              examples:
                ok:
                  value:
                    status: ok
                    store: {name: sqlite, status: ok}
        '400': {$ref: '#/components/responses/malformed_json'}
  /metrics:
    get:
      operationId: metrics
      tags: [Service]
      summary: Read the Prometheus metrics of all workers
      security: []
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            text/plain; version=0.0.4; charset=utf-8:
              schema: {type: string}
        '400': {$ref: '#/components/responses/malformed_json'}
  /v1/lobby:
    get:
      operationId: list_lobby
      tags: [Service]
      summary: List the public sessions that wait for players
      security: []
      parameters:
      - name: game
        in: query
        schema:
          type: string
          enum: [chaos-kingdoms, mole-king]
        description: Only the sessions of this game.
      - name: cursor
        in: query
        schema: {type: string, maxLength: 128}
        description: The last `next`.
      - name: limit
        in: query
        schema: {type: integer, minimum: 1, maximum: 100}
        description: The most on a page. 50 if left out.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionList'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/sessions:
    get:
      operationId: list_my_sessions
      tags: [Service]
      summary: List the sessions of a personal token
      description: A page may be short, or empty, and still have a `next`.
      security:
      - token: []
      parameters:
      - name: game
        in: query
        schema:
          type: string
          enum: [chaos-kingdoms, mole-king]
        description: Only the sessions of this game.
      - name: cursor
        in: query
        schema: {type: string, maxLength: 128}
        description: The last `next`.
      - name: limit
        in: query
        schema: {type: integer, minimum: 1, maximum: 100}
        description: The most on a page. 50 if left out.
      - name: status
        in: query
        schema:
          type: string
          enum: [over, playing, waiting]
        description: Only the sessions with this status.
      - name: my_turn
        in: query
        schema: {type: boolean}
        description: Whether the session waits for this token's move.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionList'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/events:
    get:
      operationId: stream_my_sessions
      tags: [Service]
      summary: Stream the sessions of a personal token
      description: 'Server-sent events. Each `data` is a `Summary`: first of every unfinished session,
        and then of any that changes. The event `gone`, whose `data` has only the `id`, says that a session
        was erased or that the token has lost it.'
      security:
      - token: []
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            text/event-stream:
              schema: {type: string}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms:
    get:
      operationId: chaos_kingdoms_get_game
      tags: [Chaos Kingdoms]
      summary: Read the game's players, options, packs and bots
      security:
      - {}
      - key: []
      parameters:
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameDetails'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/chaos-kingdoms/rules:
    get:
      operationId: chaos_kingdoms_get_rules
      tags: [Chaos Kingdoms]
      summary: Read the numbered rules that refusals cite
      security:
      - {}
      - key: []
      parameters:
      - name: revision
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Left out, the one that a setup without `rules` plays.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/chaos-kingdoms/packs/{pack}:
    get:
      operationId: chaos_kingdoms_get_pack
      tags: [Chaos Kingdoms]
      summary: Read a pack's board and cards
      security:
      - {}
      - key: []
      parameters:
      - name: pack
        in: path
        required: true
        description: '`name@version`, or a name for its newest version.'
        schema: {type: string}
        example: standard
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsPack'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/scenarios:
    get:
      operationId: chaos_kingdoms_list_scenarios
      tags: [Chaos Kingdoms]
      summary: List the ready-made positions
      security:
      - {}
      - key: []
      parameters:
      - name: revision
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Also list those of later revisions of the rules, up to this one.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScenarioList'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/chaos-kingdoms/scenarios/{name}:
    get:
      operationId: chaos_kingdoms_get_scenario
      tags: [Chaos Kingdoms]
      summary: Read a ready-made position
      description: Its state can be sent to any stateless route, or start a session.
      security:
      - {}
      - key: []
      parameters:
      - name: name
        in: path
        required: true
        schema: {type: string}
        example: at-the-gates
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsScenario'}
              examples:
                at-the-gates:
                  value:
                    name: at-the-gates
                    description: The Knight has moved next to a neutral city, and may attack it.
                    phase: action
                    state:
                      game: chaos-kingdoms
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: at-the-gates
                      round: 4
                      phase: action
                      players:
                      - seat: 0
                        hero: knight
                        faction: iron-legion
                        at: {q: 4, r: -7}
                        spells: [fireball]
                        items:
                        - {card: longbow}
                      - seat: 1
                        hero: ranger
                        faction: sky-clans
                        at: {q: -3, r: 4}
                        lives: 4
                        xp: 12
                      jabberwockies:
                      - jabberwocky: 1
                        at: {q: -6, r: 1}
                      - jabberwocky: 2
                        at: {q: 0, r: -5}
                      - jabberwocky: 3
                        at: {q: 6, r: 0}
                      - jabberwocky: 4
                        at: {q: -2, r: 7}
                    action: {type: attack_city, seat: 0, city: ashford}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/chaos-kingdoms/new:
    post:
      operationId: chaos_kingdoms_new
      tags: [Chaos Kingdoms]
      summary: Set a game up
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsNewRequest'}
            examples:
              new:
                value: {players: 2, seed: example}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsStep'}
              examples:
                new:
                  value:
                    state:
                      game: chaos-kingdoms
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 1
                      phase: setup
                      players:
                      - {seat: 0}
                      - {seat: 1}
                    view:
                      phase: setup
                      round: 0
                      turn: 0
                      first_seat: 0
                      options: {}
                      roll: null
                      steps: null
                      decision: null
                      permissions: []
                      players:
                      - seat: 0
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      - seat: 1
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      cities:
                      - id: ashford
                        at: {q: 4, r: -8}
                        owner: null
                        shrine: false
                      - id: brackenhold
                        at: {q: -2, r: -6}
                        owner: null
                        shrine: false
                      - id: crowmarket
                        at: {q: 6, r: -6}
                        owner: null
                        shrine: false
                      - id: dunmere
                        at: {q: -1, r: -4}
                        owner: null
                        shrine: false
                      - id: emberwick
                        at: {q: 2, r: -3}
                        owner: null
                        shrine: false
                      - id: farwatch
                        at: {q: 8, r: -2}
                        owner: null
                        shrine: false
                      - id: gullhaven
                        at: {q: -7, r: -1}
                        owner: null
                        shrine: false
                      - id: hollowgate
                        at: {q: -3, r: 0}
                        owner: null
                        shrine: false
                      - id: ironvale
                        at: {q: 4, r: 0}
                        owner: null
                        shrine: false
                      - id: juniper
                        at: {q: -7, r: 3}
                        owner: null
                        shrine: false
                      - id: kingsbarrow
                        at: {q: -2, r: 4}
                        owner: null
                        shrine: false
                      - id: lanternport
                        at: {q: 3, r: 4}
                        owner: null
                        shrine: false
                      - id: mistfall
                        at: {q: -7, r: 7}
                        owner: null
                        shrine: false
                      - id: nettlecombe
                        at: {q: 0, r: 7}
                        owner: null
                        shrine: false
                      jabberwockies: []
                      piles: []
                      decks:
                        encounter:
                          size: 60
                          discards: []
                        loot:
                          size: 40
                          discards: []
                      jabberwockies_to_place:
                      - {jabberwocky: 1, attack: 4}
                      - {jabberwocky: 2, attack: 6}
                      - {jabberwocky: 3, attack: 8}
                      - {jabberwocky: 4, attack: 10}
                    events:
                    - {type: game_started, players: 2, first_seat: 0, text: A game for 2 players begins.
                        Seat 0 goes first.}
                    to_act: 0
                    legal:
                    - action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
                      choices:
                      - field: hero
                        one_of: [knight, pedlar, ranger, sorceress, thief, valkyrie, witchfinder]
                      - field: faction
                        one_of: [greenwood, horse-lords, iron-legion, rust-goblins, sky-clans, veiled-circle]
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/apply:
    post:
      operationId: chaos_kingdoms_apply
      tags: [Chaos Kingdoms]
      summary: Apply an action
      description: 'An illegal action is a 409 that cites its rule. A table game that needs another die
        or card is the 409 `chance_required`: send the same request with one more.'
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsApplyRequest'}
            examples:
              apply:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
                  action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsStep'}
              examples:
                apply:
                  value:
                    state:
                      game: chaos-kingdoms
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 1
                      phase: setup
                      players:
                      - {seat: 0, hero: knight, faction: greenwood}
                      - {seat: 1}
                    view:
                      phase: setup
                      round: 0
                      turn: 0
                      first_seat: 0
                      options: {}
                      roll: null
                      steps: null
                      decision: null
                      permissions: []
                      players:
                      - seat: 0
                        hero: knight
                        faction: greenwood
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 4
                        gold_attack: 0
                        attack: 4
                        range: 2
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      - seat: 1
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      cities:
                      - id: ashford
                        at: {q: 4, r: -8}
                        owner: null
                        shrine: false
                      - id: brackenhold
                        at: {q: -2, r: -6}
                        owner: null
                        shrine: false
                      - id: crowmarket
                        at: {q: 6, r: -6}
                        owner: null
                        shrine: false
                      - id: dunmere
                        at: {q: -1, r: -4}
                        owner: null
                        shrine: false
                      - id: emberwick
                        at: {q: 2, r: -3}
                        owner: null
                        shrine: false
                      - id: farwatch
                        at: {q: 8, r: -2}
                        owner: null
                        shrine: false
                      - id: gullhaven
                        at: {q: -7, r: -1}
                        owner: null
                        shrine: false
                      - id: hollowgate
                        at: {q: -3, r: 0}
                        owner: null
                        shrine: false
                      - id: ironvale
                        at: {q: 4, r: 0}
                        owner: null
                        shrine: false
                      - id: juniper
                        at: {q: -7, r: 3}
                        owner: null
                        shrine: false
                      - id: kingsbarrow
                        at: {q: -2, r: 4}
                        owner: null
                        shrine: false
                      - id: lanternport
                        at: {q: 3, r: 4}
                        owner: null
                        shrine: false
                      - id: mistfall
                        at: {q: -7, r: 7}
                        owner: null
                        shrine: false
                      - id: nettlecombe
                        at: {q: 0, r: 7}
                        owner: null
                        shrine: false
                      jabberwockies: []
                      piles: []
                      decks:
                        encounter:
                          size: 60
                          discards: []
                        loot:
                          size: 40
                          discards: []
                      jabberwockies_to_place:
                      - {jabberwocky: 1, attack: 4}
                      - {jabberwocky: 2, attack: 6}
                      - {jabberwocky: 3, attack: 8}
                      - {jabberwocky: 4, attack: 10}
                    events:
                    - {type: character_chosen, seat: 0, hero: knight, faction: greenwood, text: Seat 0
                        plays The Knight of the Greenwood.}
                    to_act: 0
                    legal:
                    - action:
                        type: place_hero
                        seat: 0
                        at: {q: -8, r: 0}
                      choices:
                      - field: at
                        one_of:
                        - {q: -8, r: 0}
                        - {q: -8, r: 2}
                        - {q: -8, r: 3}
                        - {q: -8, r: 4}
                        - {q: -8, r: 6}
                        - {q: -8, r: 7}
                        - {q: -7, r: 0}
                        - {q: -7, r: 1}
                        - {q: -7, r: 2}
                        - {q: -7, r: 4}
                        - {q: -7, r: 5}
                        - {q: -7, r: 6}
                        - {q: -7, r: 8}
                        - {q: -6, r: -2}
                        - {q: -6, r: -1}
                        - {q: -6, r: 0}
                        - {q: -6, r: 1}
                        - {q: -6, r: 2}
                        - {q: -6, r: 3}
                        - {q: -6, r: 5}
                        - {q: -6, r: 6}
                        - {q: -6, r: 7}
                        - {q: -6, r: 8}
                        - {q: -5, r: -3}
                        - {q: -5, r: -2}
                        - {q: -5, r: -1}
                        - {q: -5, r: 1}
                        - {q: -5, r: 3}
                        - {q: -5, r: 4}
                        - {q: -5, r: 5}
                        - {q: -5, r: 6}
                        - {q: -5, r: 8}
                        - {q: -4, r: -3}
                        - {q: -4, r: -2}
                        - {q: -4, r: -1}
                        - {q: -4, r: 0}
                        - {q: -4, r: 1}
                        - {q: -4, r: 2}
                        - {q: -4, r: 3}
                        - {q: -4, r: 4}
                        - {q: -4, r: 6}
                        - {q: -4, r: 7}
                        - {q: -4, r: 8}
                        - {q: -3, r: -5}
                        - {q: -3, r: -4}
                        - {q: -3, r: -2}
                        - {q: -3, r: -1}
                        - {q: -3, r: 1}
                        - {q: -3, r: 2}
                        - {q: -3, r: 3}
                        - {q: -3, r: 4}
                        - {q: -3, r: 5}
                        - {q: -3, r: 6}
                        - {q: -3, r: 7}
                        - {q: -2, r: -5}
                        - {q: -2, r: -4}
                        - {q: -2, r: -3}
                        - {q: -2, r: -1}
                        - {q: -2, r: 0}
                        - {q: -2, r: 1}
                        - {q: -2, r: 2}
                        - {q: -2, r: 5}
                        - {q: -2, r: 6}
                        - {q: -2, r: 7}
                        - {q: -2, r: 8}
                        - {q: -1, r: -7}
                        - {q: -1, r: -6}
                        - {q: -1, r: -5}
                        - {q: -1, r: -3}
                        - {q: -1, r: -2}
                        - {q: -1, r: -1}
                        - {q: -1, r: 0}
                        - {q: -1, r: 1}
                        - {q: -1, r: 2}
                        - {q: -1, r: 3}
                        - {q: -1, r: 4}
                        - {q: -1, r: 5}
                        - {q: -1, r: 7}
                        - {q: -1, r: 8}
                        - {q: 0, r: -8}
                        - {q: 0, r: -7}
                        - {q: 0, r: -5}
                        - {q: 0, r: -4}
                        - {q: 0, r: -3}
                        - {q: 0, r: -2}
                        - {q: 0, r: -1}
                        - {q: 0, r: 1}
                        - {q: 0, r: 2}
                        - {q: 0, r: 3}
                        - {q: 0, r: 5}
                        - {q: 0, r: 6}
                        - {q: 0, r: 8}
                        - {q: 1, r: -7}
                        - {q: 1, r: -6}
                        - {q: 1, r: -5}
                        - {q: 1, r: -4}
                        - {q: 1, r: -3}
                        - {q: 1, r: -2}
                        - {q: 1, r: 0}
                        - {q: 1, r: 1}
                        - {q: 1, r: 2}
                        - {q: 1, r: 3}
                        - {q: 1, r: 4}
                        - {q: 1, r: 5}
                        - {q: 1, r: 6}
                        - {q: 1, r: 7}
                        - {q: 2, r: -8}
                        - {q: 2, r: -7}
                        - {q: 2, r: -6}
                        - {q: 2, r: -4}
                        - {q: 2, r: -2}
                        - {q: 2, r: -1}
                        - {q: 2, r: 0}
                        - {q: 2, r: 1}
                        - {q: 2, r: 2}
                        - {q: 2, r: 3}
                        - {q: 2, r: 4}
                        - {q: 2, r: 5}
                        - {q: 2, r: 6}
                        - {q: 3, r: -8}
                        - {q: 3, r: -7}
                        - {q: 3, r: -6}
                        - {q: 3, r: -5}
                        - {q: 3, r: -4}
                        - {q: 3, r: -3}
                        - {q: 3, r: -2}
                        - {q: 3, r: -1}
                        - {q: 3, r: 0}
                        - {q: 3, r: 2}
                        - {q: 3, r: 3}
                        - {q: 3, r: 5}
                        - {q: 4, r: -7}
                        - {q: 4, r: -6}
                        - {q: 4, r: -5}
                        - {q: 4, r: -3}
                        - {q: 4, r: -2}
                        - {q: 4, r: -1}
                        - {q: 4, r: 1}
                        - {q: 4, r: 2}
                        - {q: 4, r: 3}
                        - {q: 4, r: 4}
                        - {q: 5, r: -8}
                        - {q: 5, r: -6}
                        - {q: 5, r: -5}
                        - {q: 5, r: -4}
                        - {q: 5, r: -3}
                        - {q: 5, r: -2}
                        - {q: 5, r: -1}
                        - {q: 5, r: 0}
                        - {q: 5, r: 1}
                        - {q: 5, r: 2}
                        - {q: 5, r: 3}
                        - {q: 6, r: -8}
                        - {q: 6, r: -7}
                        - {q: 6, r: -5}
                        - {q: 6, r: -4}
                        - {q: 6, r: -2}
                        - {q: 6, r: 0}
                        - {q: 6, r: 1}
                        - {q: 7, r: -7}
                        - {q: 7, r: -6}
                        - {q: 7, r: -5}
                        - {q: 7, r: -4}
                        - {q: 7, r: -3}
                        - {q: 7, r: -2}
                        - {q: 7, r: -1}
                        - {q: 7, r: 0}
                        - {q: 7, r: 1}
                        - {q: 8, r: -8}
                        - {q: 8, r: -7}
                        - {q: 8, r: -5}
                        - {q: 8, r: -4}
                        - {q: 8, r: -3}
                        - {q: 8, r: -1}
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/validate:
    post:
      operationId: chaos_kingdoms_validate
      tags: [Chaos Kingdoms]
      summary: Judge an action without applying it
      description: Answers 200 for any possible state, legal action or not. Rolls nothing.
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsValidateRequest'}
            examples:
              validate:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
                  action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsVerdict'}
              examples:
                validate:
                  value: {valid: true}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/inspect:
    post:
      operationId: chaos_kingdoms_inspect
      tags: [Chaos Kingdoms]
      summary: Check a state, and get its view and offers
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsInspectRequest'}
            examples:
              inspect:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsStep'}
              examples:
                inspect:
                  value:
                    state:
                      game: chaos-kingdoms
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 1
                      phase: setup
                      players:
                      - {seat: 0}
                      - {seat: 1}
                    view:
                      phase: setup
                      round: 0
                      turn: 0
                      first_seat: 0
                      options: {}
                      roll: null
                      steps: null
                      decision: null
                      permissions: []
                      players:
                      - seat: 0
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      - seat: 1
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      cities:
                      - id: ashford
                        at: {q: 4, r: -8}
                        owner: null
                        shrine: false
                      - id: brackenhold
                        at: {q: -2, r: -6}
                        owner: null
                        shrine: false
                      - id: crowmarket
                        at: {q: 6, r: -6}
                        owner: null
                        shrine: false
                      - id: dunmere
                        at: {q: -1, r: -4}
                        owner: null
                        shrine: false
                      - id: emberwick
                        at: {q: 2, r: -3}
                        owner: null
                        shrine: false
                      - id: farwatch
                        at: {q: 8, r: -2}
                        owner: null
                        shrine: false
                      - id: gullhaven
                        at: {q: -7, r: -1}
                        owner: null
                        shrine: false
                      - id: hollowgate
                        at: {q: -3, r: 0}
                        owner: null
                        shrine: false
                      - id: ironvale
                        at: {q: 4, r: 0}
                        owner: null
                        shrine: false
                      - id: juniper
                        at: {q: -7, r: 3}
                        owner: null
                        shrine: false
                      - id: kingsbarrow
                        at: {q: -2, r: 4}
                        owner: null
                        shrine: false
                      - id: lanternport
                        at: {q: 3, r: 4}
                        owner: null
                        shrine: false
                      - id: mistfall
                        at: {q: -7, r: 7}
                        owner: null
                        shrine: false
                      - id: nettlecombe
                        at: {q: 0, r: 7}
                        owner: null
                        shrine: false
                      jabberwockies: []
                      piles: []
                      decks:
                        encounter:
                          size: 60
                          discards: []
                        loot:
                          size: 40
                          discards: []
                      jabberwockies_to_place:
                      - {jabberwocky: 1, attack: 4}
                      - {jabberwocky: 2, attack: 6}
                      - {jabberwocky: 3, attack: 8}
                      - {jabberwocky: 4, attack: 10}
                    events: []
                    to_act: 0
                    legal:
                    - action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
                      choices:
                      - field: hero
                        one_of: [knight, pedlar, ranger, sorceress, thief, valkyrie, witchfinder]
                      - field: faction
                        one_of: [greenwood, horse-lords, iron-legion, rust-goblins, sky-clans, veiled-circle]
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/replay:
    post:
      operationId: chaos_kingdoms_replay
      tags: [Chaos Kingdoms]
      summary: Replay a record
      description: Takes `setup` or `state`. A refusal names its `move` by index.
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsReplayRequest'}
            examples:
              replay:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
                  moves:
                  - action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsStep'}
              examples:
                replay:
                  value:
                    state:
                      game: chaos-kingdoms
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 1
                      phase: setup
                      players:
                      - {seat: 0, hero: knight, faction: greenwood}
                      - {seat: 1}
                    view:
                      phase: setup
                      round: 0
                      turn: 0
                      first_seat: 0
                      options: {}
                      roll: null
                      steps: null
                      decision: null
                      permissions: []
                      players:
                      - seat: 0
                        hero: knight
                        faction: greenwood
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 4
                        gold_attack: 0
                        attack: 4
                        range: 2
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      - seat: 1
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      cities:
                      - id: ashford
                        at: {q: 4, r: -8}
                        owner: null
                        shrine: false
                      - id: brackenhold
                        at: {q: -2, r: -6}
                        owner: null
                        shrine: false
                      - id: crowmarket
                        at: {q: 6, r: -6}
                        owner: null
                        shrine: false
                      - id: dunmere
                        at: {q: -1, r: -4}
                        owner: null
                        shrine: false
                      - id: emberwick
                        at: {q: 2, r: -3}
                        owner: null
                        shrine: false
                      - id: farwatch
                        at: {q: 8, r: -2}
                        owner: null
                        shrine: false
                      - id: gullhaven
                        at: {q: -7, r: -1}
                        owner: null
                        shrine: false
                      - id: hollowgate
                        at: {q: -3, r: 0}
                        owner: null
                        shrine: false
                      - id: ironvale
                        at: {q: 4, r: 0}
                        owner: null
                        shrine: false
                      - id: juniper
                        at: {q: -7, r: 3}
                        owner: null
                        shrine: false
                      - id: kingsbarrow
                        at: {q: -2, r: 4}
                        owner: null
                        shrine: false
                      - id: lanternport
                        at: {q: 3, r: 4}
                        owner: null
                        shrine: false
                      - id: mistfall
                        at: {q: -7, r: 7}
                        owner: null
                        shrine: false
                      - id: nettlecombe
                        at: {q: 0, r: 7}
                        owner: null
                        shrine: false
                      jabberwockies: []
                      piles: []
                      decks:
                        encounter:
                          size: 60
                          discards: []
                        loot:
                          size: 40
                          discards: []
                      jabberwockies_to_place:
                      - {jabberwocky: 1, attack: 4}
                      - {jabberwocky: 2, attack: 6}
                      - {jabberwocky: 3, attack: 8}
                      - {jabberwocky: 4, attack: 10}
                    events:
                    - {type: character_chosen, seat: 0, hero: knight, faction: greenwood, text: Seat 0
                        plays The Knight of the Greenwood.}
                    to_act: 0
                    legal:
                    - action:
                        type: place_hero
                        seat: 0
                        at: {q: -8, r: 0}
                      choices:
                      - field: at
                        one_of:
                        - {q: -8, r: 0}
                        - {q: -8, r: 2}
                        - {q: -8, r: 3}
                        - {q: -8, r: 4}
                        - {q: -8, r: 6}
                        - {q: -8, r: 7}
                        - {q: -7, r: 0}
                        - {q: -7, r: 1}
                        - {q: -7, r: 2}
                        - {q: -7, r: 4}
                        - {q: -7, r: 5}
                        - {q: -7, r: 6}
                        - {q: -7, r: 8}
                        - {q: -6, r: -2}
                        - {q: -6, r: -1}
                        - {q: -6, r: 0}
                        - {q: -6, r: 1}
                        - {q: -6, r: 2}
                        - {q: -6, r: 3}
                        - {q: -6, r: 5}
                        - {q: -6, r: 6}
                        - {q: -6, r: 7}
                        - {q: -6, r: 8}
                        - {q: -5, r: -3}
                        - {q: -5, r: -2}
                        - {q: -5, r: -1}
                        - {q: -5, r: 1}
                        - {q: -5, r: 3}
                        - {q: -5, r: 4}
                        - {q: -5, r: 5}
                        - {q: -5, r: 6}
                        - {q: -5, r: 8}
                        - {q: -4, r: -3}
                        - {q: -4, r: -2}
                        - {q: -4, r: -1}
                        - {q: -4, r: 0}
                        - {q: -4, r: 1}
                        - {q: -4, r: 2}
                        - {q: -4, r: 3}
                        - {q: -4, r: 4}
                        - {q: -4, r: 6}
                        - {q: -4, r: 7}
                        - {q: -4, r: 8}
                        - {q: -3, r: -5}
                        - {q: -3, r: -4}
                        - {q: -3, r: -2}
                        - {q: -3, r: -1}
                        - {q: -3, r: 1}
                        - {q: -3, r: 2}
                        - {q: -3, r: 3}
                        - {q: -3, r: 4}
                        - {q: -3, r: 5}
                        - {q: -3, r: 6}
                        - {q: -3, r: 7}
                        - {q: -2, r: -5}
                        - {q: -2, r: -4}
                        - {q: -2, r: -3}
                        - {q: -2, r: -1}
                        - {q: -2, r: 0}
                        - {q: -2, r: 1}
                        - {q: -2, r: 2}
                        - {q: -2, r: 5}
                        - {q: -2, r: 6}
                        - {q: -2, r: 7}
                        - {q: -2, r: 8}
                        - {q: -1, r: -7}
                        - {q: -1, r: -6}
                        - {q: -1, r: -5}
                        - {q: -1, r: -3}
                        - {q: -1, r: -2}
                        - {q: -1, r: -1}
                        - {q: -1, r: 0}
                        - {q: -1, r: 1}
                        - {q: -1, r: 2}
                        - {q: -1, r: 3}
                        - {q: -1, r: 4}
                        - {q: -1, r: 5}
                        - {q: -1, r: 7}
                        - {q: -1, r: 8}
                        - {q: 0, r: -8}
                        - {q: 0, r: -7}
                        - {q: 0, r: -5}
                        - {q: 0, r: -4}
                        - {q: 0, r: -3}
                        - {q: 0, r: -2}
                        - {q: 0, r: -1}
                        - {q: 0, r: 1}
                        - {q: 0, r: 2}
                        - {q: 0, r: 3}
                        - {q: 0, r: 5}
                        - {q: 0, r: 6}
                        - {q: 0, r: 8}
                        - {q: 1, r: -7}
                        - {q: 1, r: -6}
                        - {q: 1, r: -5}
                        - {q: 1, r: -4}
                        - {q: 1, r: -3}
                        - {q: 1, r: -2}
                        - {q: 1, r: 0}
                        - {q: 1, r: 1}
                        - {q: 1, r: 2}
                        - {q: 1, r: 3}
                        - {q: 1, r: 4}
                        - {q: 1, r: 5}
                        - {q: 1, r: 6}
                        - {q: 1, r: 7}
                        - {q: 2, r: -8}
                        - {q: 2, r: -7}
                        - {q: 2, r: -6}
                        - {q: 2, r: -4}
                        - {q: 2, r: -2}
                        - {q: 2, r: -1}
                        - {q: 2, r: 0}
                        - {q: 2, r: 1}
                        - {q: 2, r: 2}
                        - {q: 2, r: 3}
                        - {q: 2, r: 4}
                        - {q: 2, r: 5}
                        - {q: 2, r: 6}
                        - {q: 3, r: -8}
                        - {q: 3, r: -7}
                        - {q: 3, r: -6}
                        - {q: 3, r: -5}
                        - {q: 3, r: -4}
                        - {q: 3, r: -3}
                        - {q: 3, r: -2}
                        - {q: 3, r: -1}
                        - {q: 3, r: 0}
                        - {q: 3, r: 2}
                        - {q: 3, r: 3}
                        - {q: 3, r: 5}
                        - {q: 4, r: -7}
                        - {q: 4, r: -6}
                        - {q: 4, r: -5}
                        - {q: 4, r: -3}
                        - {q: 4, r: -2}
                        - {q: 4, r: -1}
                        - {q: 4, r: 1}
                        - {q: 4, r: 2}
                        - {q: 4, r: 3}
                        - {q: 4, r: 4}
                        - {q: 5, r: -8}
                        - {q: 5, r: -6}
                        - {q: 5, r: -5}
                        - {q: 5, r: -4}
                        - {q: 5, r: -3}
                        - {q: 5, r: -2}
                        - {q: 5, r: -1}
                        - {q: 5, r: 0}
                        - {q: 5, r: 1}
                        - {q: 5, r: 2}
                        - {q: 5, r: 3}
                        - {q: 6, r: -8}
                        - {q: 6, r: -7}
                        - {q: 6, r: -5}
                        - {q: 6, r: -4}
                        - {q: 6, r: -2}
                        - {q: 6, r: 0}
                        - {q: 6, r: 1}
                        - {q: 7, r: -7}
                        - {q: 7, r: -6}
                        - {q: 7, r: -5}
                        - {q: 7, r: -4}
                        - {q: 7, r: -3}
                        - {q: 7, r: -2}
                        - {q: 7, r: -1}
                        - {q: 7, r: 0}
                        - {q: 7, r: 1}
                        - {q: 8, r: -8}
                        - {q: 8, r: -7}
                        - {q: 8, r: -5}
                        - {q: 8, r: -4}
                        - {q: 8, r: -3}
                        - {q: 8, r: -1}
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/suggest:
    post:
      operationId: chaos_kingdoms_suggest
      tags: [Chaos Kingdoms]
      summary: Ask a bot what the seat to act should do
      description: The bot sees that seat's view and offers only. The state is unchanged.
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsSuggestRequest'}
            examples:
              suggest:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
                  bot: random
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsSuggestion'}
              examples:
                suggest:
                  value:
                    action: {type: choose_character, seat: 0, hero: thief, faction: greenwood}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/render:
    post:
      operationId: chaos_kingdoms_render
      tags: [Chaos Kingdoms]
      summary: Draw a position
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: format
        in: query
        schema:
          type: string
          enum: [png, svg]
        description: 'Default: svg.'
      - name: width
        in: query
        schema: {type: integer, minimum: 200, maximum: 2000}
        description: 'Of a PNG, in pixels. Default: 1200.'
      - name: coordinates
        in: query
        schema: {type: boolean}
        description: True to label all that notation names.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsRenderRequest'}
            examples:
              render:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            image/svg+xml:
              schema: {type: string}
            image/png:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions:
    post:
      operationId: chaos_kingdoms_create_session
      tags: [Chaos Kingdoms]
      summary: Create a session
      description: Takes the fields of a setup, or a `state`.
      security:
      - {}
      - key: []
      parameters:
      - name: Idempotency-Key
        in: header
        schema: {type: string}
        description: 'With `host_token`: the same key and body get the same session. Ignored without it.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsCreateSessionRequest'}
            examples:
              create_session:
                value:
                  players: 2
                  first_seat: 0
                  bots:
                  - {seat: 1, bot: random}
                  decision_seconds: 60
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewSession'}
              examples:
                create_session:
                  value:
                    id: '00000000000000000000000000000002'
                    host_token: '000000000000000000000000000000000000000000000003'
                    spectator_token: '000000000000000000000000000000000000000000000004'
                    seats:
                    - {seat: 0, invite: '000000000000000000000000000000000000000000000005'}
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
          links:
            join_session:
              operationId: chaos_kingdoms_join_session
              parameters: {id: $response.body#/id}
            get_session:
              operationId: chaos_kingdoms_get_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
            get_events:
              operationId: chaos_kingdoms_get_events
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}',
                wait: '0'}
            render_session:
              operationId: chaos_kingdoms_render_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
            invite:
              operationId: chaos_kingdoms_invite
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}',
                seat: $response.body#/seats/0/seat}
            close_session:
              operationId: chaos_kingdoms_close_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
            delete_session:
              operationId: chaos_kingdoms_delete_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/join:
    post:
      operationId: chaos_kingdoms_join_session
      tags: [Chaos Kingdoms]
      summary: Take a seat
      description: An invite works once. A public session that waits needs only a `token`. A request with
        a `token` may be sent again.
      security: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsJoinSessionRequest'}
            examples:
              join_session:
                value: {invite: '000000000000000000000000000000000000000000000005', token: make-this-long-and-random}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Admission'}
              examples:
                join_session:
                  value: {seat: 0, token: make-this-long-and-random}
          links:
            get_session:
              operationId: chaos_kingdoms_get_session
              parameters: {id: $request.path.id, header.Authorization: 'Bearer {$response.body#/token}'}
            get_events:
              operationId: chaos_kingdoms_get_events
              parameters: {id: $request.path.id, header.Authorization: 'Bearer {$response.body#/token}',
                wait: '0'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}:
    get:
      operationId: chaos_kingdoms_get_session
      tags: [Chaos Kingdoms]
      summary: Read a session as this token may see it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsSnapshot'}
          links:
            act:
              operationId: chaos_kingdoms_act
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: chaos_kingdoms_validate_in_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
    delete:
      operationId: chaos_kingdoms_delete_session
      tags: [Chaos Kingdoms]
      summary: Erase a session and its record
      description: For the host.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/close:
    post:
      operationId: chaos_kingdoms_close_session
      tags: [Chaos Kingdoms]
      summary: End a session early, without winners
      description: For the host. It reveals the seed. Closing again changes nothing.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsSnapshot'}
          links:
            get_record:
              operationId: chaos_kingdoms_get_record
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            delete_session:
              operationId: chaos_kingdoms_delete_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/record:
    get:
      operationId: chaos_kingdoms_get_record
      tags: [Chaos Kingdoms]
      summary: Read the record of a session that is over
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsSessionRecord'}
              examples:
                get_record:
                  value:
                    game: chaos-kingdoms
                    setup: {first_seat: 0, pack: standard@1, players: 2, rules: 1, seed: '0000000000000000000000000000000000000000000000000000000000000001'}
                    moves:
                    - action: {faction: greenwood, hero: knight, seat: 0, type: choose_character}
                      by: player
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
                    outcome:
                      winners: []
                      reason: closed
                    digests: [26e2f7c6a04db970fbf0768fbf257769, ee21db911cc7dad85de2f0ff13ae3f2c]
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/actions:
    post:
      operationId: chaos_kingdoms_act
      tags: [Chaos Kingdoms]
      summary: Make a move in a session
      description: 'Safe to send again: a move that was made already is answered with `repeated`. Any
        other action at an old version is the 409 `stale_version`. At a table, the 409 `chance_required`
        asks for the same request with one more die or card.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsActRequest'}
            examples:
              act:
                value:
                  version: 2
                  action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsSessionMove'}
              examples:
                act:
                  value:
                    id: '00000000000000000000000000000002'
                    game: chaos-kingdoms
                    title: null
                    version: 3
                    status: playing
                    seats:
                    - {seat: 0, name: null, joined: true, bot: null, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    - {seat: 1, name: null, joined: true, bot: random, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    pack: standard@1
                    rules: 1
                    options: {}
                    table: false
                    undo: none
                    clock: null
                    decision_seconds: 60
                    to_act: 0
                    outcome: null
                    paused: false
                    resting: false
                    now: 1800000000.25
                    deadline: 1800000060.25
                    expires_at: 1802592000.25
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
                    rematch_id: null
                    rematch_of: null
                    role: player
                    is_host: false
                    you: 0
                    metadata: {}
                    view:
                      phase: setup
                      round: 0
                      turn: 0
                      first_seat: 0
                      options: {}
                      roll: null
                      steps: null
                      decision: null
                      permissions: []
                      players:
                      - seat: 0
                        hero: knight
                        faction: greenwood
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 4
                        gold_attack: 0
                        attack: 4
                        range: 2
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      - seat: 1
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      cities:
                      - id: ashford
                        at: {q: 4, r: -8}
                        owner: null
                        shrine: false
                      - id: brackenhold
                        at: {q: -2, r: -6}
                        owner: null
                        shrine: false
                      - id: crowmarket
                        at: {q: 6, r: -6}
                        owner: null
                        shrine: false
                      - id: dunmere
                        at: {q: -1, r: -4}
                        owner: null
                        shrine: false
                      - id: emberwick
                        at: {q: 2, r: -3}
                        owner: null
                        shrine: false
                      - id: farwatch
                        at: {q: 8, r: -2}
                        owner: null
                        shrine: false
                      - id: gullhaven
                        at: {q: -7, r: -1}
                        owner: null
                        shrine: false
                      - id: hollowgate
                        at: {q: -3, r: 0}
                        owner: null
                        shrine: false
                      - id: ironvale
                        at: {q: 4, r: 0}
                        owner: null
                        shrine: false
                      - id: juniper
                        at: {q: -7, r: 3}
                        owner: null
                        shrine: false
                      - id: kingsbarrow
                        at: {q: -2, r: 4}
                        owner: null
                        shrine: false
                      - id: lanternport
                        at: {q: 3, r: 4}
                        owner: null
                        shrine: false
                      - id: mistfall
                        at: {q: -7, r: 7}
                        owner: null
                        shrine: false
                      - id: nettlecombe
                        at: {q: 0, r: 7}
                        owner: null
                        shrine: false
                      jabberwockies: []
                      piles: []
                      decks:
                        encounter:
                          size: 60
                          discards: []
                        loot:
                          size: 40
                          discards: []
                      jabberwockies_to_place:
                      - {jabberwocky: 1, attack: 4}
                      - {jabberwocky: 2, attack: 6}
                      - {jabberwocky: 3, attack: 8}
                      - {jabberwocky: 4, attack: 10}
                    legal:
                    - action:
                        type: place_hero
                        seat: 0
                        at: {q: -8, r: 0}
                      choices:
                      - field: at
                        one_of:
                        - {q: -8, r: 0}
                        - {q: -8, r: 2}
                        - {q: -8, r: 3}
                        - {q: -8, r: 4}
                        - {q: -8, r: 6}
                        - {q: -8, r: 7}
                        - {q: -7, r: 0}
                        - {q: -7, r: 1}
                        - {q: -7, r: 2}
                        - {q: -7, r: 4}
                        - {q: -7, r: 5}
                        - {q: -7, r: 6}
                        - {q: -7, r: 8}
                        - {q: -6, r: -2}
                        - {q: -6, r: -1}
                        - {q: -6, r: 0}
                        - {q: -6, r: 1}
                        - {q: -6, r: 2}
                        - {q: -6, r: 3}
                        - {q: -6, r: 5}
                        - {q: -6, r: 6}
                        - {q: -6, r: 7}
                        - {q: -6, r: 8}
                        - {q: -5, r: -3}
                        - {q: -5, r: -2}
                        - {q: -5, r: -1}
                        - {q: -5, r: 1}
                        - {q: -5, r: 3}
                        - {q: -5, r: 4}
                        - {q: -5, r: 5}
                        - {q: -5, r: 6}
                        - {q: -5, r: 8}
                        - {q: -4, r: -3}
                        - {q: -4, r: -2}
                        - {q: -4, r: -1}
                        - {q: -4, r: 0}
                        - {q: -4, r: 1}
                        - {q: -4, r: 2}
                        - {q: -4, r: 3}
                        - {q: -4, r: 4}
                        - {q: -4, r: 6}
                        - {q: -4, r: 7}
                        - {q: -4, r: 8}
                        - {q: -3, r: -5}
                        - {q: -3, r: -4}
                        - {q: -3, r: -2}
                        - {q: -3, r: -1}
                        - {q: -3, r: 1}
                        - {q: -3, r: 2}
                        - {q: -3, r: 3}
                        - {q: -3, r: 4}
                        - {q: -3, r: 5}
                        - {q: -3, r: 6}
                        - {q: -3, r: 7}
                        - {q: -2, r: -5}
                        - {q: -2, r: -4}
                        - {q: -2, r: -3}
                        - {q: -2, r: -1}
                        - {q: -2, r: 0}
                        - {q: -2, r: 1}
                        - {q: -2, r: 2}
                        - {q: -2, r: 5}
                        - {q: -2, r: 6}
                        - {q: -2, r: 7}
                        - {q: -2, r: 8}
                        - {q: -1, r: -7}
                        - {q: -1, r: -6}
                        - {q: -1, r: -5}
                        - {q: -1, r: -3}
                        - {q: -1, r: -2}
                        - {q: -1, r: -1}
                        - {q: -1, r: 0}
                        - {q: -1, r: 1}
                        - {q: -1, r: 2}
                        - {q: -1, r: 3}
                        - {q: -1, r: 4}
                        - {q: -1, r: 5}
                        - {q: -1, r: 7}
                        - {q: -1, r: 8}
                        - {q: 0, r: -8}
                        - {q: 0, r: -7}
                        - {q: 0, r: -5}
                        - {q: 0, r: -4}
                        - {q: 0, r: -3}
                        - {q: 0, r: -2}
                        - {q: 0, r: -1}
                        - {q: 0, r: 1}
                        - {q: 0, r: 2}
                        - {q: 0, r: 3}
                        - {q: 0, r: 5}
                        - {q: 0, r: 6}
                        - {q: 0, r: 8}
                        - {q: 1, r: -7}
                        - {q: 1, r: -6}
                        - {q: 1, r: -5}
                        - {q: 1, r: -4}
                        - {q: 1, r: -3}
                        - {q: 1, r: -2}
                        - {q: 1, r: 0}
                        - {q: 1, r: 1}
                        - {q: 1, r: 2}
                        - {q: 1, r: 3}
                        - {q: 1, r: 4}
                        - {q: 1, r: 5}
                        - {q: 1, r: 6}
                        - {q: 1, r: 7}
                        - {q: 2, r: -8}
                        - {q: 2, r: -7}
                        - {q: 2, r: -6}
                        - {q: 2, r: -4}
                        - {q: 2, r: -2}
                        - {q: 2, r: -1}
                        - {q: 2, r: 0}
                        - {q: 2, r: 1}
                        - {q: 2, r: 2}
                        - {q: 2, r: 3}
                        - {q: 2, r: 4}
                        - {q: 2, r: 5}
                        - {q: 2, r: 6}
                        - {q: 3, r: -8}
                        - {q: 3, r: -7}
                        - {q: 3, r: -6}
                        - {q: 3, r: -5}
                        - {q: 3, r: -4}
                        - {q: 3, r: -3}
                        - {q: 3, r: -2}
                        - {q: 3, r: -1}
                        - {q: 3, r: 0}
                        - {q: 3, r: 2}
                        - {q: 3, r: 3}
                        - {q: 3, r: 5}
                        - {q: 4, r: -7}
                        - {q: 4, r: -6}
                        - {q: 4, r: -5}
                        - {q: 4, r: -3}
                        - {q: 4, r: -2}
                        - {q: 4, r: -1}
                        - {q: 4, r: 1}
                        - {q: 4, r: 2}
                        - {q: 4, r: 3}
                        - {q: 4, r: 4}
                        - {q: 5, r: -8}
                        - {q: 5, r: -6}
                        - {q: 5, r: -5}
                        - {q: 5, r: -4}
                        - {q: 5, r: -3}
                        - {q: 5, r: -2}
                        - {q: 5, r: -1}
                        - {q: 5, r: 0}
                        - {q: 5, r: 1}
                        - {q: 5, r: 2}
                        - {q: 5, r: 3}
                        - {q: 6, r: -8}
                        - {q: 6, r: -7}
                        - {q: 6, r: -5}
                        - {q: 6, r: -4}
                        - {q: 6, r: -2}
                        - {q: 6, r: 0}
                        - {q: 6, r: 1}
                        - {q: 7, r: -7}
                        - {q: 7, r: -6}
                        - {q: 7, r: -5}
                        - {q: 7, r: -4}
                        - {q: 7, r: -3}
                        - {q: 7, r: -2}
                        - {q: 7, r: -1}
                        - {q: 7, r: 0}
                        - {q: 7, r: 1}
                        - {q: 8, r: -8}
                        - {q: 8, r: -7}
                        - {q: 8, r: -5}
                        - {q: 8, r: -4}
                        - {q: 8, r: -3}
                        - {q: 8, r: -1}
                    can_undo: false
                    digest: ee21db911cc7dad85de2f0ff13ae3f2c
                    repeated: false
                    events:
                    - {type: character_chosen, seat: 0, hero: knight, faction: greenwood, text: Seat 0
                        plays The Knight of the Greenwood., version: 3, index: 0, time: 1800000000.25}
          links:
            act:
              operationId: chaos_kingdoms_act
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: chaos_kingdoms_validate_in_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            get_session:
              operationId: chaos_kingdoms_get_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/validate:
    post:
      operationId: chaos_kingdoms_validate_in_session
      tags: [Chaos Kingdoms]
      summary: Judge an action of this token's seat without making it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsValidateInSessionRequest'}
            examples:
              validate_in_session:
                value:
                  version: 2
                  action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsVerdict'}
              examples:
                validate_in_session:
                  value: {valid: true}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/render:
    get:
      operationId: chaos_kingdoms_render_session
      tags: [Chaos Kingdoms]
      summary: Draw a session as this token may see it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: format
        in: query
        schema:
          type: string
          enum: [png, svg]
        description: 'Default: svg.'
      - name: width
        in: query
        schema: {type: integer, minimum: 200, maximum: 2000}
        description: 'Of a PNG, in pixels. Default: 1200.'
      - name: coordinates
        in: query
        schema: {type: boolean}
        description: True to label all that notation names.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            image/svg+xml:
              schema: {type: string}
            image/png:
              schema: {type: string, format: binary}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/events:
    get:
      operationId: chaos_kingdoms_get_events
      tags: [Chaos Kingdoms]
      summary: Read a session's events, wait for the next, or stream them
      description: Follow `next_after` to see each event once. An ended game never waits. In a stream,
        each message's `data` is one such answer and its `id` is the `next_after`. It ends after the last
        version, or when the token is voided.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: The last `next_after`. From setup if left out.
      - name: wait
        in: query
        schema: {type: integer, minimum: 0, maximum: 55}
        description: Seconds to wait if nothing has happened since. A stream ignores it.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      - name: Last-Event-ID
        in: header
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Resumes a stream. It overrides `after`.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsSessionEvents'}
              examples:
                get_events:
                  value:
                    id: '00000000000000000000000000000002'
                    game: chaos-kingdoms
                    title: null
                    version: 2
                    status: playing
                    seats:
                    - {seat: 0, name: null, joined: true, bot: null, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    - {seat: 1, name: null, joined: true, bot: random, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    pack: standard@1
                    rules: 1
                    options: {}
                    table: false
                    undo: none
                    clock: null
                    decision_seconds: 60
                    to_act: 0
                    outcome: null
                    paused: false
                    resting: false
                    now: 1800000000.25
                    deadline: 1800000060.25
                    expires_at: 1802592000.25
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
                    rematch_id: null
                    rematch_of: null
                    role: player
                    is_host: false
                    you: 0
                    metadata: {}
                    view:
                      phase: setup
                      round: 0
                      turn: 0
                      first_seat: 0
                      options: {}
                      roll: null
                      steps: null
                      decision: null
                      permissions: []
                      players:
                      - seat: 0
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      - seat: 1
                        hero: null
                        faction: null
                        at: null
                        lives: 5
                        xp: 0
                        red_attack: 0
                        gold_attack: 0
                        attack: 0
                        range: 1
                        flies: false
                        item_limit: 3
                        followers: []
                        spells: []
                        items: []
                        pieces: []
                        last_visit: null
                      cities:
                      - id: ashford
                        at: {q: 4, r: -8}
                        owner: null
                        shrine: false
                      - id: brackenhold
                        at: {q: -2, r: -6}
                        owner: null
                        shrine: false
                      - id: crowmarket
                        at: {q: 6, r: -6}
                        owner: null
                        shrine: false
                      - id: dunmere
                        at: {q: -1, r: -4}
                        owner: null
                        shrine: false
                      - id: emberwick
                        at: {q: 2, r: -3}
                        owner: null
                        shrine: false
                      - id: farwatch
                        at: {q: 8, r: -2}
                        owner: null
                        shrine: false
                      - id: gullhaven
                        at: {q: -7, r: -1}
                        owner: null
                        shrine: false
                      - id: hollowgate
                        at: {q: -3, r: 0}
                        owner: null
                        shrine: false
                      - id: ironvale
                        at: {q: 4, r: 0}
                        owner: null
                        shrine: false
                      - id: juniper
                        at: {q: -7, r: 3}
                        owner: null
                        shrine: false
                      - id: kingsbarrow
                        at: {q: -2, r: 4}
                        owner: null
                        shrine: false
                      - id: lanternport
                        at: {q: 3, r: 4}
                        owner: null
                        shrine: false
                      - id: mistfall
                        at: {q: -7, r: 7}
                        owner: null
                        shrine: false
                      - id: nettlecombe
                        at: {q: 0, r: 7}
                        owner: null
                        shrine: false
                      jabberwockies: []
                      piles: []
                      decks:
                        encounter:
                          size: 60
                          discards: []
                        loot:
                          size: 40
                          discards: []
                      jabberwockies_to_place:
                      - {jabberwocky: 1, attack: 4}
                      - {jabberwocky: 2, attack: 6}
                      - {jabberwocky: 3, attack: 8}
                      - {jabberwocky: 4, attack: 10}
                    legal:
                    - action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
                      choices:
                      - field: hero
                        one_of: [knight, pedlar, ranger, sorceress, thief, valkyrie, witchfinder]
                      - field: faction
                        one_of: [greenwood, horse-lords, iron-legion, rust-goblins, sky-clans, veiled-circle]
                    can_undo: false
                    digest: 26e2f7c6a04db970fbf0768fbf257769
                    next_after: 2
                    events:
                    - {type: seat_joined, seat: 0, text: Seat 0 joins., version: 2, index: 0, time: 1800000000.25}
            text/event-stream:
              schema: {type: string}
          links:
            act:
              operationId: chaos_kingdoms_act
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: chaos_kingdoms_validate_in_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            get_events:
              operationId: chaos_kingdoms_get_events
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization,
                after: $response.body#/next_after, wait: '0'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/chaos-kingdoms/sessions/{id}/seats/{seat}/invite:
    post:
      operationId: chaos_kingdoms_invite
      tags: [Chaos Kingdoms]
      summary: Void a seat's token and invite anew
      description: For the host. Everyone sees the event `seat_invited`. A token that is voided after
        the end still reads the session and its record, as a spectator.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: seat
        in: path
        required: true
        schema: {type: integer, minimum: 0}
        example: 0
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChaosKingdomsVersionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
              examples:
                invite:
                  value: {seat: 0, invite: '000000000000000000000000000000000000000000000006'}
          links:
            join_session:
              operationId: chaos_kingdoms_join_session
              parameters: {id: $request.path.id}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ChaosKingdomsConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king:
    get:
      operationId: mole_king_get_game
      tags: [Mole King]
      summary: Read the game's players, options, packs and bots
      security:
      - {}
      - key: []
      parameters:
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameDetails'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/mole-king/rules:
    get:
      operationId: mole_king_get_rules
      tags: [Mole King]
      summary: Read the numbered rules that refusals cite
      security:
      - {}
      - key: []
      parameters:
      - name: revision
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Left out, the one that a setup without `rules` plays.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/mole-king/packs/{pack}:
    get:
      operationId: mole_king_get_pack
      tags: [Mole King]
      summary: Read a pack's board and cards
      security:
      - {}
      - key: []
      parameters:
      - name: pack
        in: path
        required: true
        description: '`name@version`, or a name for its newest version.'
        schema: {type: string}
        example: standard
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingPack'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/scenarios:
    get:
      operationId: mole_king_list_scenarios
      tags: [Mole King]
      summary: List the ready-made positions
      security:
      - {}
      - key: []
      parameters:
      - name: revision
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Also list those of later revisions of the rules, up to this one.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScenarioList'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/mole-king/scenarios/{name}:
    get:
      operationId: mole_king_get_scenario
      tags: [Mole King]
      summary: Read a ready-made position
      description: Its state can be sent to any stateless route, or start a session.
      security:
      - {}
      - key: []
      parameters:
      - name: name
        in: path
        required: true
        schema: {type: string}
        example: first-burial
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingScenario'}
              examples:
                first-burial:
                  value:
                    name: first-burial
                    description: Red has laid one card and guards one of its three moles. Blue may bury
                      the others.
                    phase: place
                    state:
                      game: mole-king
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: first-burial
                      draws: 9
                      turn: 1
                      players:
                      - seat: 0
                        silver: 2
                        hand: [red-single-1, red-pair-2, red-diagonal-1, red-full]
                        marker: {x: 1, y: 1}
                      - seat: 1
                        hand: [blue-pair-1, blue-single-3, blue-trio-2, blue-diagonal-2]
                      placed:
                      - card: red-trio-1
                        at: {x: 1, y: 0}
                    action:
                      type: place
                      seat: 1
                      card: blue-pair-1
                      at: {x: 1, y: -1}
                      rotation: 90
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/mole-king/new:
    post:
      operationId: mole_king_new
      tags: [Mole King]
      summary: Set a game up
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingNewRequest'}
            examples:
              new:
                value: {players: 2, seed: example}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingStep'}
              examples:
                new:
                  value:
                    state:
                      game: mole-king
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 9
                      players:
                      - seat: 0
                        hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                      - seat: 1
                        hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                    view:
                      phase: place
                      round: 1
                      turn: 0
                      first_seat: 0
                      paid: false
                      endgame: false
                      players:
                      - {seat: 0, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      viewer: null
                      hand: []
                      sections:
                      - x: 0
                        y: 0
                        moles: []
                      - x: 1
                        y: 0
                        moles: []
                      - x: 0
                        y: 1
                        moles: []
                      - x: 1
                        y: 1
                        moles: []
                      guarded: []
                      placed: []
                      silver_price: 4
                      silver_left: null
                    events:
                    - {type: game_started, players: 2, first_seat: 0, text: A game for 2 players begins.
                        Red goes first.}
                    - {type: cards_drawn, seat: 0, count: 4, text: Red draws 4 cards.}
                    - type: cards_seen
                      seat: 0
                      cards: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                      text: Red's hand gains red-single-1, red-diagonal-1, red-single-2 and red-diagonal-2.
                      private_to: 0
                    - {type: cards_drawn, seat: 1, count: 4, text: Blue draws 4 cards.}
                    - type: cards_seen
                      seat: 1
                      cards: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                      text: Blue's hand gains blue-diagonal-3, blue-pair-4, blue-diagonal-2 and blue-pair-3.
                      private_to: 1
                    - {type: turn_started, seat: 0, round: 1, text: Red begins a turn in round 1.}
                    to_act: 0
                    legal:
                    - action:
                        type: place
                        seat: 0
                        card: red-single-1
                        at: {x: -1, y: -2}
                        rotation: 0
                      choices:
                      - field: card
                        one_of: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                      - field: at
                        one_of:
                        - {x: -1, y: -2}
                        - {x: 0, y: -2}
                        - {x: 1, y: -2}
                        - {x: -2, y: -1}
                        - {x: -1, y: -1}
                        - {x: 0, y: -1}
                        - {x: 1, y: -1}
                        - {x: 2, y: -1}
                        - {x: -2, y: 0}
                        - {x: -1, y: 0}
                        - {x: 0, y: 0}
                        - {x: 1, y: 0}
                        - {x: 2, y: 0}
                        - {x: -2, y: 1}
                        - {x: -1, y: 1}
                        - {x: 0, y: 1}
                        - {x: 1, y: 1}
                        - {x: 2, y: 1}
                        - {x: -1, y: 2}
                        - {x: 0, y: 2}
                        - {x: 1, y: 2}
                      - field: rotation
                        one_of: [0, 90, 180, 270]
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/apply:
    post:
      operationId: mole_king_apply
      tags: [Mole King]
      summary: Apply an action
      description: 'An illegal action is a 409 that cites its rule. A table game that needs another die
        or card is the 409 `chance_required`: send the same request with one more.'
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingApplyRequest'}
            examples:
              apply:
                value:
                  state:
                    game: mole-king
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 9
                    players:
                    - seat: 0
                      hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                    - seat: 1
                      hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                  action:
                    type: place
                    seat: 0
                    card: red-single-1
                    at: {x: -1, y: -2}
                    rotation: 0
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingStep'}
              examples:
                apply:
                  value:
                    state:
                      game: mole-king
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 9
                      phase: finish
                      players:
                      - seat: 0
                        hand: [red-diagonal-1, red-single-2, red-diagonal-2]
                      - seat: 1
                        hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                      placed:
                      - card: red-single-1
                        at: {x: -1, y: -2}
                    view:
                      phase: finish
                      round: 1
                      turn: 0
                      first_seat: 0
                      paid: false
                      endgame: false
                      players:
                      - {seat: 0, gold: 1, silver: 0, hand_size: 3, deck_size: 11, marker: null, score: 1,
                        resigned: false}
                      - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      viewer: null
                      hand: []
                      sections:
                      - x: -1
                        y: -2
                        moles: [0]
                      - x: 0
                        y: -2
                        moles: []
                      - x: -1
                        y: -1
                        moles: []
                      - x: 0
                        y: -1
                        moles: []
                      - x: 0
                        y: 0
                        moles: []
                      - x: 1
                        y: 0
                        moles: []
                      - x: 0
                        y: 1
                        moles: []
                      - x: 1
                        y: 1
                        moles: []
                      guarded: []
                      placed:
                      - card: red-single-1
                        at: {x: -1, y: -2}
                      silver_price: 4
                      silver_left: null
                    events:
                    - type: card_placed
                      seat: 0
                      card: red-single-1
                      at: {x: -1, y: -2}
                      rotation: 0
                      covered: 0
                      text: Red places red-single-1 at (-1, -2).
                    to_act: 0
                    legal:
                    - action: {type: pay, seat: 0, token: gold}
                      choices:
                      - field: token
                        one_of: [gold]
                    - action: {type: end_turn, seat: 0}
                      choices:
                      - field: marker
                        one_of:
                        - {x: -1, y: -2}
                        - {x: 0, y: -2}
                        - {x: -1, y: -1}
                        - {x: 0, y: -1}
                        optional: true
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/validate:
    post:
      operationId: mole_king_validate
      tags: [Mole King]
      summary: Judge an action without applying it
      description: Answers 200 for any possible state, legal action or not. Rolls nothing.
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingValidateRequest'}
            examples:
              validate:
                value:
                  state:
                    game: mole-king
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 9
                    players:
                    - seat: 0
                      hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                    - seat: 1
                      hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                  action:
                    type: place
                    seat: 0
                    card: red-single-1
                    at: {x: -1, y: -2}
                    rotation: 0
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingVerdict'}
              examples:
                validate:
                  value: {valid: true}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/inspect:
    post:
      operationId: mole_king_inspect
      tags: [Mole King]
      summary: Check a state, and get its view and offers
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingInspectRequest'}
            examples:
              inspect:
                value:
                  state:
                    game: mole-king
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 9
                    players:
                    - seat: 0
                      hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                    - seat: 1
                      hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingStep'}
              examples:
                inspect:
                  value:
                    state:
                      game: mole-king
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 9
                      players:
                      - seat: 0
                        hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                      - seat: 1
                        hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                    view:
                      phase: place
                      round: 1
                      turn: 0
                      first_seat: 0
                      paid: false
                      endgame: false
                      players:
                      - {seat: 0, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      viewer: null
                      hand: []
                      sections:
                      - x: 0
                        y: 0
                        moles: []
                      - x: 1
                        y: 0
                        moles: []
                      - x: 0
                        y: 1
                        moles: []
                      - x: 1
                        y: 1
                        moles: []
                      guarded: []
                      placed: []
                      silver_price: 4
                      silver_left: null
                    events: []
                    to_act: 0
                    legal:
                    - action:
                        type: place
                        seat: 0
                        card: red-single-1
                        at: {x: -1, y: -2}
                        rotation: 0
                      choices:
                      - field: card
                        one_of: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                      - field: at
                        one_of:
                        - {x: -1, y: -2}
                        - {x: 0, y: -2}
                        - {x: 1, y: -2}
                        - {x: -2, y: -1}
                        - {x: -1, y: -1}
                        - {x: 0, y: -1}
                        - {x: 1, y: -1}
                        - {x: 2, y: -1}
                        - {x: -2, y: 0}
                        - {x: -1, y: 0}
                        - {x: 0, y: 0}
                        - {x: 1, y: 0}
                        - {x: 2, y: 0}
                        - {x: -2, y: 1}
                        - {x: -1, y: 1}
                        - {x: 0, y: 1}
                        - {x: 1, y: 1}
                        - {x: 2, y: 1}
                        - {x: -1, y: 2}
                        - {x: 0, y: 2}
                        - {x: 1, y: 2}
                      - field: rotation
                        one_of: [0, 90, 180, 270]
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/replay:
    post:
      operationId: mole_king_replay
      tags: [Mole King]
      summary: Replay a record
      description: Takes `setup` or `state`. A refusal names its `move` by index.
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingReplayRequest'}
            examples:
              replay:
                value:
                  state:
                    game: mole-king
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 9
                    players:
                    - seat: 0
                      hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                    - seat: 1
                      hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                  moves:
                  - action:
                      type: place
                      seat: 0
                      card: red-single-1
                      at: {x: -1, y: -2}
                      rotation: 0
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingStep'}
              examples:
                replay:
                  value:
                    state:
                      game: mole-king
                      format: 1
                      rules: 1
                      pack: standard@1
                      seed: example
                      draws: 9
                      phase: finish
                      players:
                      - seat: 0
                        hand: [red-diagonal-1, red-single-2, red-diagonal-2]
                      - seat: 1
                        hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                      placed:
                      - card: red-single-1
                        at: {x: -1, y: -2}
                    view:
                      phase: finish
                      round: 1
                      turn: 0
                      first_seat: 0
                      paid: false
                      endgame: false
                      players:
                      - {seat: 0, gold: 1, silver: 0, hand_size: 3, deck_size: 11, marker: null, score: 1,
                        resigned: false}
                      - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      viewer: null
                      hand: []
                      sections:
                      - x: -1
                        y: -2
                        moles: [0]
                      - x: 0
                        y: -2
                        moles: []
                      - x: -1
                        y: -1
                        moles: []
                      - x: 0
                        y: -1
                        moles: []
                      - x: 0
                        y: 0
                        moles: []
                      - x: 1
                        y: 0
                        moles: []
                      - x: 0
                        y: 1
                        moles: []
                      - x: 1
                        y: 1
                        moles: []
                      guarded: []
                      placed:
                      - card: red-single-1
                        at: {x: -1, y: -2}
                      silver_price: 4
                      silver_left: null
                    events:
                    - type: card_placed
                      seat: 0
                      card: red-single-1
                      at: {x: -1, y: -2}
                      rotation: 0
                      covered: 0
                      text: Red places red-single-1 at (-1, -2).
                    to_act: 0
                    legal:
                    - action: {type: pay, seat: 0, token: gold}
                      choices:
                      - field: token
                        one_of: [gold]
                    - action: {type: end_turn, seat: 0}
                      choices:
                      - field: marker
                        one_of:
                        - {x: -1, y: -2}
                        - {x: 0, y: -2}
                        - {x: -1, y: -1}
                        - {x: 0, y: -1}
                        optional: true
                    outcome: null
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/suggest:
    post:
      operationId: mole_king_suggest
      tags: [Mole King]
      summary: Ask a bot what the seat to act should do
      description: The bot sees that seat's view and offers only. The state is unchanged.
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingSuggestRequest'}
            examples:
              suggest:
                value:
                  state:
                    game: mole-king
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 9
                    players:
                    - seat: 0
                      hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                    - seat: 1
                      hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
                  bot: random
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingSuggestion'}
              examples:
                suggest:
                  value:
                    action:
                      type: place
                      seat: 0
                      card: red-single-1
                      at: {x: 0, y: -1}
                      rotation: 180
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/render:
    post:
      operationId: mole_king_render
      tags: [Mole King]
      summary: Draw a position
      security:
      - {}
      - key: []
      parameters:
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: format
        in: query
        schema:
          type: string
          enum: [png, svg]
        description: 'Default: svg.'
      - name: width
        in: query
        schema: {type: integer, minimum: 200, maximum: 2000}
        description: 'Of a PNG, in pixels. Default: 1200.'
      - name: coordinates
        in: query
        schema: {type: boolean}
        description: True to label all that notation names.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingRenderRequest'}
            examples:
              render:
                value:
                  state:
                    game: mole-king
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 9
                    players:
                    - seat: 0
                      hand: [red-single-1, red-diagonal-1, red-single-2, red-diagonal-2]
                    - seat: 1
                      hand: [blue-diagonal-3, blue-pair-4, blue-diagonal-2, blue-pair-3]
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            image/svg+xml:
              schema: {type: string}
            image/png:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions:
    post:
      operationId: mole_king_create_session
      tags: [Mole King]
      summary: Create a session
      description: Takes the fields of a setup, or a `state`.
      security:
      - {}
      - key: []
      parameters:
      - name: Idempotency-Key
        in: header
        schema: {type: string}
        description: 'With `host_token`: the same key and body get the same session. Ignored without it.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingCreateSessionRequest'}
            examples:
              create_session:
                value:
                  players: 2
                  first_seat: 0
                  bots:
                  - {seat: 1, bot: random}
                  decision_seconds: 60
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewSession'}
              examples:
                create_session:
                  value:
                    id: '00000000000000000000000000000002'
                    host_token: '000000000000000000000000000000000000000000000003'
                    spectator_token: '000000000000000000000000000000000000000000000004'
                    seats:
                    - {seat: 0, invite: '000000000000000000000000000000000000000000000005'}
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
          links:
            join_session:
              operationId: mole_king_join_session
              parameters: {id: $response.body#/id}
            get_session:
              operationId: mole_king_get_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
            get_events:
              operationId: mole_king_get_events
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}',
                wait: '0'}
            render_session:
              operationId: mole_king_render_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
            invite:
              operationId: mole_king_invite
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}',
                seat: $response.body#/seats/0/seat}
            close_session:
              operationId: mole_king_close_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
            delete_session:
              operationId: mole_king_delete_session
              parameters: {id: $response.body#/id, header.Authorization: 'Bearer {$response.body#/host_token}'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/join:
    post:
      operationId: mole_king_join_session
      tags: [Mole King]
      summary: Take a seat
      description: An invite works once. A public session that waits needs only a `token`. A request with
        a `token` may be sent again.
      security: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingJoinSessionRequest'}
            examples:
              join_session:
                value: {invite: '000000000000000000000000000000000000000000000005', token: make-this-long-and-random}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Admission'}
              examples:
                join_session:
                  value: {seat: 0, token: make-this-long-and-random}
          links:
            get_session:
              operationId: mole_king_get_session
              parameters: {id: $request.path.id, header.Authorization: 'Bearer {$response.body#/token}'}
            get_events:
              operationId: mole_king_get_events
              parameters: {id: $request.path.id, header.Authorization: 'Bearer {$response.body#/token}',
                wait: '0'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}:
    get:
      operationId: mole_king_get_session
      tags: [Mole King]
      summary: Read a session as this token may see it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingSnapshot'}
          links:
            act:
              operationId: mole_king_act
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: mole_king_validate_in_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
    delete:
      operationId: mole_king_delete_session
      tags: [Mole King]
      summary: Erase a session and its record
      description: For the host.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/close:
    post:
      operationId: mole_king_close_session
      tags: [Mole King]
      summary: End a session early, without winners
      description: For the host. It reveals the seed. Closing again changes nothing.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingSnapshot'}
          links:
            get_record:
              operationId: mole_king_get_record
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            delete_session:
              operationId: mole_king_delete_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/record:
    get:
      operationId: mole_king_get_record
      tags: [Mole King]
      summary: Read the record of a session that is over
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingSessionRecord'}
              examples:
                get_record:
                  value:
                    game: mole-king
                    setup: {first_seat: 0, pack: standard@1, players: 2, rules: 1, seed: '0000000000000000000000000000000000000000000000000000000000000001'}
                    moves:
                    - action:
                        at: {x: -1, y: -2}
                        card: red-trio-3
                        rotation: 0
                        seat: 0
                        type: place
                      by: player
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
                    outcome:
                      winners: []
                      reason: closed
                    digests: [26e2f7c6a04db970fbf0768fbf257769, 72d75af25896a51e95a12bc75b1d787f]
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/actions:
    post:
      operationId: mole_king_act
      tags: [Mole King]
      summary: Make a move in a session
      description: 'Safe to send again: a move that was made already is answered with `repeated`. Any
        other action at an old version is the 409 `stale_version`. At a table, the 409 `chance_required`
        asks for the same request with one more die or card.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingActRequest'}
            examples:
              act:
                value:
                  version: 2
                  action:
                    type: place
                    seat: 0
                    card: red-trio-3
                    at: {x: -1, y: -2}
                    rotation: 0
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingSessionMove'}
              examples:
                act:
                  value:
                    id: '00000000000000000000000000000002'
                    game: mole-king
                    title: null
                    version: 3
                    status: playing
                    seats:
                    - {seat: 0, name: null, joined: true, bot: null, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    - {seat: 1, name: null, joined: true, bot: random, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    pack: standard@1
                    rules: 1
                    options: {}
                    table: false
                    undo: none
                    clock: null
                    decision_seconds: 60
                    to_act: 0
                    outcome: null
                    paused: false
                    resting: false
                    now: 1800000000.25
                    deadline: 1800000060.25
                    expires_at: 1802592000.25
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
                    rematch_id: null
                    rematch_of: null
                    role: player
                    is_host: false
                    you: 0
                    metadata: {}
                    view:
                      phase: finish
                      round: 1
                      turn: 0
                      first_seat: 0
                      paid: false
                      endgame: false
                      players:
                      - {seat: 0, gold: 1, silver: 0, hand_size: 3, deck_size: 11, marker: null, score: 3,
                        resigned: false}
                      - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      viewer: 0
                      hand: [red-pair-4, red-single-3, red-single-4]
                      sections:
                      - x: -1
                        y: -2
                        moles: [0]
                      - x: 0
                        y: -2
                        moles: [0]
                      - x: -1
                        y: -1
                        moles: [0]
                      - x: 0
                        y: -1
                        moles: []
                      - x: 0
                        y: 0
                        moles: []
                      - x: 1
                        y: 0
                        moles: []
                      - x: 0
                        y: 1
                        moles: []
                      - x: 1
                        y: 1
                        moles: []
                      guarded: []
                      placed:
                      - card: red-trio-3
                        at: {x: -1, y: -2}
                      silver_price: 4
                      silver_left: null
                    legal:
                    - action: {type: pay, seat: 0, token: gold}
                      choices:
                      - field: token
                        one_of: [gold]
                    - action: {type: end_turn, seat: 0}
                      choices:
                      - field: marker
                        one_of:
                        - {x: -1, y: -2}
                        - {x: 0, y: -2}
                        - {x: -1, y: -1}
                        - {x: 0, y: -1}
                        optional: true
                    can_undo: false
                    digest: 72d75af25896a51e95a12bc75b1d787f
                    repeated: false
                    events:
                    - type: card_placed
                      seat: 0
                      card: red-trio-3
                      at: {x: -1, y: -2}
                      rotation: 0
                      covered: 0
                      text: Red places red-trio-3 at (-1, -2).
                      version: 3
                      index: 0
                      time: 1800000000.25
          links:
            act:
              operationId: mole_king_act
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: mole_king_validate_in_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            get_session:
              operationId: mole_king_get_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/validate:
    post:
      operationId: mole_king_validate_in_session
      tags: [Mole King]
      summary: Judge an action of this token's seat without making it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingValidateInSessionRequest'}
            examples:
              validate_in_session:
                value:
                  version: 2
                  action:
                    type: place
                    seat: 0
                    card: red-trio-3
                    at: {x: -1, y: -2}
                    rotation: 0
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingVerdict'}
              examples:
                validate_in_session:
                  value: {valid: true}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/render:
    get:
      operationId: mole_king_render_session
      tags: [Mole King]
      summary: Draw a session as this token may see it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: format
        in: query
        schema:
          type: string
          enum: [png, svg]
        description: 'Default: svg.'
      - name: width
        in: query
        schema: {type: integer, minimum: 200, maximum: 2000}
        description: 'Of a PNG, in pixels. Default: 1200.'
      - name: coordinates
        in: query
        schema: {type: boolean}
        description: True to label all that notation names.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            image/svg+xml:
              schema: {type: string}
            image/png:
              schema: {type: string, format: binary}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/events:
    get:
      operationId: mole_king_get_events
      tags: [Mole King]
      summary: Read a session's events, wait for the next, or stream them
      description: Follow `next_after` to see each event once. An ended game never waits. In a stream,
        each message's `data` is one such answer and its `id` is the `next_after`. It ends after the last
        version, or when the token is voided.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: The last `next_after`. From setup if left out.
      - name: wait
        in: query
        schema: {type: integer, minimum: 0, maximum: 55}
        description: Seconds to wait if nothing has happened since. A stream ignores it.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      - name: Last-Event-ID
        in: header
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Resumes a stream. It overrides `after`.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoleKingSessionEvents'}
              examples:
                get_events:
                  value:
                    id: '00000000000000000000000000000002'
                    game: mole-king
                    title: null
                    version: 2
                    status: playing
                    seats:
                    - {seat: 0, name: null, joined: true, bot: null, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    - {seat: 1, name: null, joined: true, bot: random, stand_in: false, reserve_seconds: null,
                      timed_out: false}
                    pack: standard@1
                    rules: 1
                    options: {}
                    table: false
                    undo: none
                    clock: null
                    decision_seconds: 60
                    to_act: 0
                    outcome: null
                    paused: false
                    resting: false
                    now: 1800000000.25
                    deadline: 1800000060.25
                    expires_at: 1802592000.25
                    commitment: 81334e4e8f5042daca0ff2af11d705a8c615f35b5fb6920f28d88b567163b114
                    rematch_id: null
                    rematch_of: null
                    role: player
                    is_host: false
                    you: 0
                    metadata: {}
                    view:
                      phase: place
                      round: 1
                      turn: 0
                      first_seat: 0
                      paid: false
                      endgame: false
                      players:
                      - {seat: 0, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0,
                        resigned: false}
                      viewer: 0
                      hand: [red-trio-3, red-pair-4, red-single-3, red-single-4]
                      sections:
                      - x: 0
                        y: 0
                        moles: []
                      - x: 1
                        y: 0
                        moles: []
                      - x: 0
                        y: 1
                        moles: []
                      - x: 1
                        y: 1
                        moles: []
                      guarded: []
                      placed: []
                      silver_price: 4
                      silver_left: null
                    legal:
                    - action:
                        type: place
                        seat: 0
                        card: red-trio-3
                        at: {x: -1, y: -2}
                        rotation: 0
                      choices:
                      - field: card
                        one_of: [red-trio-3, red-pair-4, red-single-3, red-single-4]
                      - field: at
                        one_of:
                        - {x: -1, y: -2}
                        - {x: 0, y: -2}
                        - {x: 1, y: -2}
                        - {x: -2, y: -1}
                        - {x: -1, y: -1}
                        - {x: 0, y: -1}
                        - {x: 1, y: -1}
                        - {x: 2, y: -1}
                        - {x: -2, y: 0}
                        - {x: -1, y: 0}
                        - {x: 0, y: 0}
                        - {x: 1, y: 0}
                        - {x: 2, y: 0}
                        - {x: -2, y: 1}
                        - {x: -1, y: 1}
                        - {x: 0, y: 1}
                        - {x: 1, y: 1}
                        - {x: 2, y: 1}
                        - {x: -1, y: 2}
                        - {x: 0, y: 2}
                        - {x: 1, y: 2}
                      - field: rotation
                        one_of: [0, 90, 180, 270]
                    can_undo: false
                    digest: 26e2f7c6a04db970fbf0768fbf257769
                    next_after: 2
                    events:
                    - {type: seat_joined, seat: 0, text: Seat 0 joins., version: 2, index: 0, time: 1800000000.25}
            text/event-stream:
              schema: {type: string}
          links:
            act:
              operationId: mole_king_act
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: mole_king_validate_in_session
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization}
            get_events:
              operationId: mole_king_get_events
              parameters: {id: $request.path.id, header.Authorization: $request.header.Authorization,
                after: $response.body#/next_after, wait: '0'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/mole-king/sessions/{id}/seats/{seat}/invite:
    post:
      operationId: mole_king_invite
      tags: [Mole King]
      summary: Void a seat's token and invite anew
      description: For the host. Everyone sees the event `seat_invited`. A token that is voided after
        the end still reads the session and its record, as a spectator.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: seat
        in: path
        required: true
        schema: {type: integer, minimum: 0}
        example: 0
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoleKingVersionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
              examples:
                invite:
                  value: {seat: 0, invite: '000000000000000000000000000000000000000000000006'}
          links:
            join_session:
              operationId: mole_king_join_session
              parameters: {id: $request.path.id}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/MoleKingConflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}:
    get:
      operationId: get_game
      tags: [Any game]
      summary: Read the game's players, options, packs and bots
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameDetails'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/{game}/rules:
    get:
      operationId: get_rules
      tags: [Any game]
      summary: Read the numbered rules that refusals cite
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: revision
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Left out, the one that a setup without `rules` plays.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/{game}/packs/{pack}:
    get:
      operationId: get_pack
      tags: [Any game]
      summary: Read a pack's board and cards
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: pack
        in: path
        required: true
        description: '`name@version`, or a name for its newest version.'
        schema: {type: string}
        example: standard
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePack'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/scenarios:
    get:
      operationId: list_scenarios
      tags: [Any game]
      summary: List the ready-made positions
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: revision
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Also list those of later revisions of the rules, up to this one.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScenarioList'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/{game}/scenarios/{name}:
    get:
      operationId: get_scenario
      tags: [Any game]
      summary: Read a ready-made position
      description: Its state can be sent to any stateless route, or start a session.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: name
        in: path
        required: true
        schema: {type: string}
        example: at-the-gates
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scenario'}
        '304':
          description: It has not changed.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/too_many_requests'}
  /v1/games/{game}/new:
    post:
      operationId: new
      tags: [Any game]
      summary: Set a game up
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Step'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/apply:
    post:
      operationId: apply
      tags: [Any game]
      summary: Apply an action
      description: 'An illegal action is a 409 that cites its rule. A table game that needs another die
        or card is the 409 `chance_required`: send the same request with one more.'
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ApplyRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Step'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/validate:
    post:
      operationId: validate
      tags: [Any game]
      summary: Judge an action without applying it
      description: Answers 200 for any possible state, legal action or not. Rolls nothing.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValidateRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/explain:
    post:
      operationId: explain
      tags: [Any game]
      summary: List all that blocks an action, and how a battle stands
      description: Answers 200 for any possible state. It uses only what the seat can see.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExplainRequest'}
            examples:
              explain:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
                  action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Explanation'}
              examples:
                explain:
                  value:
                    valid: true
                    blockers: []
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/inspect:
    post:
      operationId: inspect
      tags: [Any game]
      summary: Check a state, and get its view and offers
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/InspectRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Step'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/replay:
    post:
      operationId: replay
      tags: [Any game]
      summary: Replay a record
      description: Takes `setup` or `state`. A refusal names its `move` by index.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplayRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Step'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/suggest:
    post:
      operationId: suggest
      tags: [Any game]
      summary: Ask a bot what the seat to act should do
      description: The bot sees that seat's view and offers only. The state is unchanged.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SuggestRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Suggestion'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/render:
    post:
      operationId: render
      tags: [Any game]
      summary: Draw a position
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: format
        in: query
        schema:
          type: string
          enum: [png, svg]
        description: 'Default: svg.'
      - name: width
        in: query
        schema: {type: integer, minimum: 200, maximum: 2000}
        description: 'Of a PNG, in pixels. Default: 1200.'
      - name: coordinates
        in: query
        schema: {type: boolean}
        description: True to label all that notation names.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RenderRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            image/svg+xml:
              schema: {type: string}
            image/png:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/parse:
    post:
      operationId: parse
      tags: [Any game]
      summary: Read an action that a person typed
      description: Text that fits no legal action, or several, is the 409 `unreadable_action` with `suggestions`.
        The state is unchanged.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ParseRequest'}
            examples:
              parse:
                value:
                  state:
                    game: chaos-kingdoms
                    format: 1
                    rules: 1
                    pack: standard@1
                    seed: example
                    draws: 1
                    phase: setup
                    players:
                    - {seat: 0}
                    - {seat: 1}
                  text: choose-character knight greenwood
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ParsedAction'}
              examples:
                parse:
                  value:
                    action: {type: choose_character, seat: 0, hero: knight, faction: greenwood}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/packs:
    post:
      operationId: upload_pack
      tags: [Any game]
      summary: Upload a pack
      description: The pack is listed nowhere. It lasts as long as any session that uses it, and 7 days
        after its last use. A 422 gives each error's line.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      requestBody:
        required: true
        description: 'A pack''s file: YAML, JSON or an .xlsx workbook.'
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UploadedPack'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/packs/{pack}/file:
    get:
      operationId: get_pack_file
      tags: [Any game]
      summary: Download a pack's file
      description: For `tablejudge verify --pack FILE`.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: pack
        in: path
        required: true
        schema: {type: string}
        example: standard
      - name: session
        in: query
        description: The id of a session. Its token then does for an API key.
        schema: {type: string}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Content-Disposition:
              description: Names the file.
              schema: {type: string}
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions:
    post:
      operationId: create_session
      tags: [Any game]
      summary: Create a session
      description: Takes the fields of a setup, or a `state`.
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: Idempotency-Key
        in: header
        schema: {type: string}
        description: 'With `host_token`: the same key and body get the same session. Ignored without it.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateSessionRequest'}
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewSession'}
          links:
            join_session:
              operationId: join_session
              parameters: {game: $request.path.game, id: $response.body#/id}
            get_session:
              operationId: get_session
              parameters: {game: $request.path.game, id: $response.body#/id, header.Authorization: 'Bearer
                  {$response.body#/host_token}'}
            get_events:
              operationId: get_events
              parameters: {game: $request.path.game, id: $response.body#/id, header.Authorization: 'Bearer
                  {$response.body#/host_token}', wait: '0'}
            render_session:
              operationId: render_session
              parameters: {game: $request.path.game, id: $response.body#/id, header.Authorization: 'Bearer
                  {$response.body#/host_token}'}
            invite:
              operationId: invite
              parameters: {game: $request.path.game, id: $response.body#/id, header.Authorization: 'Bearer
                  {$response.body#/host_token}', seat: $response.body#/seats/0/seat}
            close_session:
              operationId: close_session
              parameters: {game: $request.path.game, id: $response.body#/id, header.Authorization: 'Bearer
                  {$response.body#/host_token}'}
            delete_session:
              operationId: delete_session
              parameters: {game: $request.path.game, id: $response.body#/id, header.Authorization: 'Bearer
                  {$response.body#/host_token}'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/join:
    post:
      operationId: join_session
      tags: [Any game]
      summary: Take a seat
      description: An invite works once. A public session that waits needs only a `token`. A request with
        a `token` may be sent again.
      security: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JoinSessionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Admission'}
          links:
            get_session:
              operationId: get_session
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: 'Bearer
                  {$response.body#/token}'}
            get_events:
              operationId: get_events
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: 'Bearer
                  {$response.body#/token}', wait: '0'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}:
    get:
      operationId: get_session
      tags: [Any game]
      summary: Read a session as this token may see it
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Snapshot'}
          links:
            act:
              operationId: act
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: validate_in_session
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
    delete:
      operationId: delete_session
      tags: [Any game]
      summary: Erase a session and its record
      description: For the host.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/pause:
    post:
      operationId: pause_session
      tags: [Any game]
      summary: Stop the clocks, the bots and all moves
      description: For the host. Pausing again only puts `expires_at` off.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VersionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/resume:
    post:
      operationId: resume_session
      tags: [Any game]
      summary: Go on with a session that is paused or resting
      description: For the host. A player may end a rest, but not a pause.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VersionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/close:
    post:
      operationId: close_session
      tags: [Any game]
      summary: End a session early, without winners
      description: For the host. It reveals the seed. Closing again changes nothing.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Snapshot'}
          links:
            get_record:
              operationId: get_record
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
            delete_session:
              operationId: delete_session
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/record:
    get:
      operationId: get_record
      tags: [Any game]
      summary: Read the record of a session that is over
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionRecord'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/rematch:
    post:
      operationId: rematch
      tags: [Any game]
      summary: Play again with the same people
      description: For each player, after the end. It answers with the next session, where every token
        of this one works. Play starts there once each person has called.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VersionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/actions:
    post:
      operationId: act
      tags: [Any game]
      summary: Make a move in a session
      description: 'Safe to send again: a move that was made already is answered with `repeated`. Any
        other action at an old version is the 409 `stale_version`. At a table, the 409 `chance_required`
        asks for the same request with one more die or card.'
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ActRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionMove'}
          links:
            act:
              operationId: act
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: validate_in_session
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
            get_session:
              operationId: get_session
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/undo:
    post:
      operationId: undo
      tags: [Any game]
      summary: Take moves back
      description: 'Without `to_version`: the caller''s last move and all after it, or for the host the
        last move. Safe to send again.'
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UndoRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionMove'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/validate:
    post:
      operationId: validate_in_session
      tags: [Any game]
      summary: Judge an action of this token's seat without making it
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValidateInSessionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/explain:
    post:
      operationId: explain_in_session
      tags: [Any game]
      summary: List all that blocks an action of this token's seat, and weigh a battle
      description: It uses only what the seat sees.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExplainInSessionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Explanation'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/parse:
    post:
      operationId: parse_in_session
      tags: [Any game]
      summary: Read an action that this token's player typed
      description: Text that fits no legal action, or several, is the 409 `unreadable_action` with `suggestions`.
        It uses only what the seat sees.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ParseInSessionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ParsedMove'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/render:
    get:
      operationId: render_session
      tags: [Any game]
      summary: Draw a session as this token may see it
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: format
        in: query
        schema:
          type: string
          enum: [png, svg]
        description: 'Default: svg.'
      - name: width
        in: query
        schema: {type: integer, minimum: 200, maximum: 2000}
        description: 'Of a PNG, in pixels. Default: 1200.'
      - name: coordinates
        in: query
        schema: {type: boolean}
        description: True to label all that notation names.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            image/svg+xml:
              schema: {type: string}
            image/png:
              schema: {type: string, format: binary}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/events:
    get:
      operationId: get_events
      tags: [Any game]
      summary: Read a session's events, wait for the next, or stream them
      description: Follow `next_after` to see each event once. An ended game never waits. In a stream,
        each message's `data` is one such answer and its `id` is the `next_after`. It ends after the last
        version, or when the token is voided.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: The last `next_after`. From setup if left out.
      - name: wait
        in: query
        schema: {type: integer, minimum: 0, maximum: 55}
        description: Seconds to wait if nothing has happened since. A stream ignores it.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum: [label, notation]
        description: What to add to each offer in `legal`.
        explode: false
      - name: Last-Event-ID
        in: header
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: Resumes a stream. It overrides `after`.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionEvents'}
            text/event-stream:
              schema: {type: string}
          links:
            act:
              operationId: act
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
            validate_in_session:
              operationId: validate_in_session
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization}
            get_events:
              operationId: get_events
              parameters: {game: $request.path.game, id: $request.path.id, header.Authorization: $request.header.Authorization,
                after: $response.body#/next_after, wait: '0'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/test/clock:
    post:
      operationId: set_test_clock
      tags: [Any game]
      summary: Move a session's time on
      description: Deadlines, waiting polls, webhooks and expiry follow at once. For the host, and only
        under `tablejudge serve --test`.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TestClockRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/test/chance:
    post:
      operationId: set_test_chance
      tags: [Any game]
      summary: Choose a session's next dice and cards
      description: They come ahead of the seed's, and replace any that were chosen before. For the host,
        and only under `tablejudge serve --test`.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TestChanceRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/test/faults:
    post:
      operationId: set_test_faults
      tags: [Any game]
      summary: Make a session's next requests fail
      description: This replaces the faults that were planned for the same route. For the host, and only
        under `tablejudge serve --test`.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TestFaultsRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/seats/{seat}/invite:
    post:
      operationId: invite
      tags: [Any game]
      summary: Void a seat's token and invite anew
      description: For the host. Everyone sees the event `seat_invited`. A token that is voided after
        the end still reads the session and its record, as a spectator.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: seat
        in: path
        required: true
        schema: {type: integer, minimum: 0}
        example: 0
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VersionRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
          links:
            join_session:
              operationId: join_session
              parameters: {game: $request.path.game, id: $request.path.id}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/seats/{seat}:
    delete:
      operationId: leave_seat
      tags: [Any game]
      summary: Give up a seat before play starts
      description: For the seat's player. If the host does it, that token cannot join again.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: seat
        in: path
        required: true
        schema: {type: integer, minimum: 0}
        example: 0
      - name: version
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: If sent, nothing changes unless the session is at this version.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
  /v1/games/{game}/sessions/{id}/seats/{seat}/bot:
    put:
      operationId: seat_bot
      tags: [Any game]
      summary: Hand a seat to a bot
      description: For the seat's player. Also for the host, if the seat is empty or has timed out.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: seat
        in: path
        required: true
        schema: {type: integer, minimum: 0}
        example: 0
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatBotRequest'}
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '400': {$ref: '#/components/responses/malformed_json'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '408': {$ref: '#/components/responses/request_timeout'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
    delete:
      operationId: unseat_bot
      tags: [Any game]
      summary: Take a seat back from a bot
      description: For the seat's player. Also for the host, if the seat is empty or has timed out.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's id, from `/v1/games`.
        schema: {type: string}
        example: chaos-kingdoms
      - name: id
        in: path
        required: true
        schema: {type: string, pattern: '^[0-9a-f]{32}$'}
      - name: seat
        in: path
        required: true
        schema: {type: integer, minimum: 0}
        example: 0
      - name: version
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        description: If sent, nothing changes unless the session is at this version.
      - name: lang
        in: query
        schema: {type: string}
        description: A language, such as `de`. An unknown one gives English.
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Summary'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/forbidden'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: Refused. `code` says why, and `rule` cites the rule if one decides.
          headers:
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            Cache-Control: {$ref: '#/components/headers/Cache-Control'}
            Content-Language:
              description: The language that was chosen.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Conflict'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/too_many_requests'}
        '503': {$ref: '#/components/responses/service_unavailable'}
webhooks:
  session.started:
    post:
      operationId: session_started
      tags: [Webhooks]
      summary: Play has started
      description: Sent at least once. Answer with any 2xx in 10 s, or it is tried for a day.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same on every try of one message.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: The time of this try, in Unix seconds.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks says, with `TABLEJUDGE_WEBHOOK_SECRET`.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
      responses:
        '200': {description: Received. Any 2xx will do.}
        4XX: {description: 'Not received, as with any other status: it is sent again.'}
  session.turn:
    post:
      operationId: session_turn
      tags: [Webhooks]
      summary: A person is now to act
      description: Sent at least once. Answer with any 2xx in 10 s, or it is tried for a day.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same on every try of one message.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: The time of this try, in Unix seconds.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks says, with `TABLEJUDGE_WEBHOOK_SECRET`.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
      responses:
        '200': {description: Received. Any 2xx will do.}
        4XX: {description: 'Not received, as with any other status: it is sent again.'}
  session.timed_out:
    post:
      operationId: session_timed_out
      tags: [Webhooks]
      summary: A seat's time has run out
      description: Sent at least once. Answer with any 2xx in 10 s, or it is tried for a day.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same on every try of one message.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: The time of this try, in Unix seconds.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks says, with `TABLEJUDGE_WEBHOOK_SECRET`.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
      responses:
        '200': {description: Received. Any 2xx will do.}
        4XX: {description: 'Not received, as with any other status: it is sent again.'}
  session.over:
    post:
      operationId: session_over
      tags: [Webhooks]
      summary: The game has ended, or the session was closed
      description: Sent at least once. Answer with any 2xx in 10 s, or it is tried for a day.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same on every try of one message.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: The time of this try, in Unix seconds.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks says, with `TABLEJUDGE_WEBHOOK_SECRET`.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
      responses:
        '200': {description: Received. Any 2xx will do.}
        4XX: {description: 'Not received, as with any other status: it is sent again.'}
components:
  schemas:
    ActRequest:
      type: object
      properties:
        version: {type: integer, minimum: 0, maximum: 2147483647, description: The version that the action
            was chosen at.}
        action: {$ref: '#/components/schemas/GameAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/GameTableChance'}
          - {type: 'null'}
      required: [action, version]
      additionalProperties: false
    Admission:
      description: A seat, and the token that plays it.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        token: {type: string}
      required: [seat, token]
    ApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        action: {$ref: '#/components/schemas/GameAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/GameTableChance'}
          - {type: 'null'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    Blocker:
      description: One reason why an action is illegal.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rule_text:
          description: That rule, with the values that are in force.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
      required: [code, rule, rule_text, detail]
    BotRemoved:
      description: A bot no longer plays the seat.
      type: object
      properties:
        type:
          type: string
          enum: [bot_removed]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        by:
          type: string
          enum: [host, player]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, by, text]
    BotSeat:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        bot: {type: string}
      required: [seat, bot]
      additionalProperties: false
    BotSeated:
      description: A bot plays the seat from now on.
      type: object
      properties:
        type:
          type: string
          enum: [bot_seated]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        bot: {type: string}
        by:
          type: string
          enum: [host, player, timeout]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, bot, by, text]
    ChaosKingdomsAbilityTriggered:
      description: A card's trigger fired. What it does follows.
      type: object
      properties:
        type:
          type: string
          enum: [ability_triggered]
        seat: {type: integer}
        card: {type: string}
        ability: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, ability, text]
    ChaosKingdomsAccept:
      description: Take the card drawn, grant the permission, agree to the trade, or say yes to a card.
      type: object
      properties:
        type:
          type: string
          enum: [accept]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsActRequest:
      type: object
      properties:
        version: {type: integer, minimum: 0, maximum: 2147483647, description: The version that the action
            was chosen at.}
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/TableChance'}
          - {type: 'null'}
      required: [action, version]
      additionalProperties: false
    ChaosKingdomsAction:
      oneOf:
      - {$ref: '#/components/schemas/ChaosKingdomsChooseCharacter'}
      - {$ref: '#/components/schemas/ChaosKingdomsPlaceHero'}
      - {$ref: '#/components/schemas/ChaosKingdomsPlaceJabberwocky'}
      - {$ref: '#/components/schemas/ChaosKingdomsRoll'}
      - {$ref: '#/components/schemas/ChaosKingdomsMove'}
      - {$ref: '#/components/schemas/ChaosKingdomsEquip'}
      - {$ref: '#/components/schemas/ChaosKingdomsActivate'}
      - {$ref: '#/components/schemas/ChaosKingdomsAskPermission'}
      - {$ref: '#/components/schemas/ChaosKingdomsEncounter'}
      - {$ref: '#/components/schemas/ChaosKingdomsSearch'}
      - {$ref: '#/components/schemas/ChaosKingdomsHeal'}
      - {$ref: '#/components/schemas/ChaosKingdomsSell'}
      - {$ref: '#/components/schemas/ChaosKingdomsCashIn'}
      - {$ref: '#/components/schemas/ChaosKingdomsBuildShrine'}
      - {$ref: '#/components/schemas/ChaosKingdomsOfferTrade'}
      - {$ref: '#/components/schemas/ChaosKingdomsAttackPlayer'}
      - {$ref: '#/components/schemas/ChaosKingdomsAttackFollower'}
      - {$ref: '#/components/schemas/ChaosKingdomsAttackCity'}
      - {$ref: '#/components/schemas/ChaosKingdomsAttackJabberwocky'}
      - {$ref: '#/components/schemas/ChaosKingdomsDestroy'}
      - {$ref: '#/components/schemas/ChaosKingdomsSteal'}
      - {$ref: '#/components/schemas/ChaosKingdomsPass'}
      - {$ref: '#/components/schemas/ChaosKingdomsFight'}
      - {$ref: '#/components/schemas/ChaosKingdomsDefend'}
      - {$ref: '#/components/schemas/ChaosKingdomsAccept'}
      - {$ref: '#/components/schemas/ChaosKingdomsDecline'}
      - {$ref: '#/components/schemas/ChaosKingdomsDiscard'}
      - {$ref: '#/components/schemas/ChaosKingdomsChoose'}
      - {$ref: '#/components/schemas/ChaosKingdomsResign'}
      - {$ref: '#/components/schemas/ChaosKingdomsAdjust'}
      discriminator:
        propertyName: type
        mapping: {choose_character: '#/components/schemas/ChaosKingdomsChooseCharacter', place_hero: '#/components/schemas/ChaosKingdomsPlaceHero',
          place_jabberwocky: '#/components/schemas/ChaosKingdomsPlaceJabberwocky', roll: '#/components/schemas/ChaosKingdomsRoll',
          move: '#/components/schemas/ChaosKingdomsMove', equip: '#/components/schemas/ChaosKingdomsEquip',
          activate: '#/components/schemas/ChaosKingdomsActivate', ask_permission: '#/components/schemas/ChaosKingdomsAskPermission',
          encounter: '#/components/schemas/ChaosKingdomsEncounter', search: '#/components/schemas/ChaosKingdomsSearch',
          heal: '#/components/schemas/ChaosKingdomsHeal', sell: '#/components/schemas/ChaosKingdomsSell',
          cash_in: '#/components/schemas/ChaosKingdomsCashIn', build_shrine: '#/components/schemas/ChaosKingdomsBuildShrine',
          offer_trade: '#/components/schemas/ChaosKingdomsOfferTrade', attack_player: '#/components/schemas/ChaosKingdomsAttackPlayer',
          attack_follower: '#/components/schemas/ChaosKingdomsAttackFollower', attack_city: '#/components/schemas/ChaosKingdomsAttackCity',
          attack_jabberwocky: '#/components/schemas/ChaosKingdomsAttackJabberwocky', destroy: '#/components/schemas/ChaosKingdomsDestroy',
          steal: '#/components/schemas/ChaosKingdomsSteal', pass: '#/components/schemas/ChaosKingdomsPass',
          fight: '#/components/schemas/ChaosKingdomsFight', defend: '#/components/schemas/ChaosKingdomsDefend',
          accept: '#/components/schemas/ChaosKingdomsAccept', decline: '#/components/schemas/ChaosKingdomsDecline',
          discard: '#/components/schemas/ChaosKingdomsDiscard', choose: '#/components/schemas/ChaosKingdomsChoose',
          resign: '#/components/schemas/ChaosKingdomsResign', adjust: '#/components/schemas/ChaosKingdomsAdjust'}
    ChaosKingdomsActivate:
      description: Use a power (CK-4.9, CK-9.2).
      type: object
      properties:
        type:
          type: string
          enum: [activate]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        source: {type: string, maxLength: 64, minLength: 1}
        to:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
          description: Only for a card with the key `jump`.
        ability:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Which of the card''s abilities, from 0. Default: 0.'
      required: [type, seat, source]
      additionalProperties: false
    ChaosKingdomsAdjust:
      description: Correct the position (CK-10.1). It needs the option `allow_adjust`, and is never listed.
      type: object
      properties:
        type:
          type: string
          enum: [adjust]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The player who is corrected. By default, `seat`.
        set:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsNewValues'}
          - {type: 'null'}
        add_cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: Cards or pieces that `target` gets, wherever they are.
        remove_cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: Cards that `target` discards.
        charges:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsHeldItem'}
            maxItems: 100
          - {type: 'null'}
          description: New charges of items.
        counters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsCounter'}
            maxItems: 100
          - {type: 'null'}
          description: New counters of cards.
        cities:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsClaim'}
            maxItems: 100
          - {type: 'null'}
          description: Each replaces that city's owner and shrine.
        jabberwockies:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsJabberwockyPlace'}
            maxItems: 4
          - {type: 'null'}
        note:
          anyOf:
          - {type: string, maxLength: 200, minLength: 1}
          - {type: 'null'}
          description: Why, in the players' own words.
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsAdjusted:
      description: A player corrected the position. What changed follows.
      type: object
      properties:
        type:
          type: string
          enum: [adjusted]
        seat: {type: integer}
        target: {type: integer}
        note: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, target, text]
    ChaosKingdomsAnswer:
      description: One choice, as the action `choose` has it. Yes is the option 1, and no is 0.
      type: object
      properties:
        option:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        number:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
      required: []
      additionalProperties: false
    ChaosKingdomsApplied:
      description: An ability that a card has put on a player for a time.
      type: object
      properties:
        owner:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Who applied the ability, or left its card on a hex.
        chosen_player:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        chosen_cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        chosen_hex:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        chosen_number:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        die:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: The total of its last roll.
        notes:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsNote'}
            maxItems: 6
          - {type: 'null'}
          description: Secret unless shown.
        card: {type: string, maxLength: 64, minLength: 1}
        ability: {description: Those inside `apply` are numbered after the card's own., type: integer,
          minimum: -2147483647, maximum: 2147483647}
        seat: {type: integer, minimum: -2147483647, maximum: 2147483647}
        until: {description: A word of `until`., type: string, maxLength: 64, minLength: 1}
        times:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'How often that must come. Default: 1.'
        waiting:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'It begins with the player''s next turn. Default: false.'
      required: [card, ability, seat, until]
      additionalProperties: false
    ChaosKingdomsAppliedView:
      description: An ability that a card has put on a player for a time.
      type: object
      properties:
        card: {type: string}
        ability: {type: integer}
        seat: {type: integer}
        until: {type: string}
        text: {description: 'What it does, and how long, in words.', type: string}
      required: [card, ability, seat, until, text]
    ChaosKingdomsApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/TableChance'}
          - {type: 'null'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    ChaosKingdomsAsideView:
      description: A card that another card, or it itself, has set aside.
      type: object
      properties:
        card: {type: string}
        under: {type: string}
      required: [card, under]
    ChaosKingdomsAskPermission:
      description: Ask a city's owner to allow a visit this turn (CK-8.8).
      type: object
      properties:
        type:
          type: string
          enum: [ask_permission]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        city: {type: string, maxLength: 64, minLength: 1}
      required: [type, seat, city]
      additionalProperties: false
    ChaosKingdomsAttackCity:
      description: Battle a city to capture it (CK-8.6).
      type: object
      properties:
        type:
          type: string
          enum: [attack_city]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        city: {type: string, maxLength: 64, minLength: 1}
        source:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: A ranged strike that lends its range, and is spent.
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The spells and charged items added to the battle.
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
      required: [type, seat, city]
      additionalProperties: false
    ChaosKingdomsAttackDeclared:
      description: A player was attacked, and may add boosts before the dice.
      type: object
      properties:
        type:
          type: string
          enum: [attack_declared]
        seat: {type: integer}
        target: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, target, text]
    ChaosKingdomsAttackFollower:
      description: Battle an opponent's follower alone (CK-5.7).
      type: object
      properties:
        type:
          type: string
          enum: [attack_follower]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        card: {type: string, maxLength: 64, minLength: 1}
        source:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: A ranged strike that lends its range, and is spent.
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The spells and charged items added to the battle.
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
      required: [type, seat, card]
      additionalProperties: false
    ChaosKingdomsAttackJabberwocky:
      description: Battle a Jabberwocky for its piece (CK-7.1).
      type: object
      properties:
        type:
          type: string
          enum: [attack_jabberwocky]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        jabberwocky: {type: integer, minimum: -2147483647, maximum: 2147483647}
        source:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: A ranged strike that lends its range, and is spent.
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The spells and charged items added to the battle.
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
      required: [type, seat, jabberwocky]
      additionalProperties: false
    ChaosKingdomsAttackPlayer:
      description: Battle another player (CK-5.5).
      type: object
      properties:
        type:
          type: string
          enum: [attack_player]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        target: {type: integer, minimum: 0, maximum: 2147483647}
        source:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: A ranged strike that lends its range, and is spent.
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The spells and charged items added to the battle.
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
      required: [type, seat, target]
      additionalProperties: false
    ChaosKingdomsBattle:
      description: A battle was rolled out.
      type: object
      properties:
        type:
          type: string
          enum: [battle]
        attacker: {$ref: '#/components/schemas/ChaosKingdomsCombatant'}
        defender: {$ref: '#/components/schemas/ChaosKingdomsCombatant'}
        attack: {description: The attacker's total before the dice., type: integer}
        defence: {description: The defender's total before the dice., type: integer}
        attack_parts:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPart'}
        defence_parts:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPart'}
        rolls:
          description: Every roll, ties included. None if a card decided.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsDice'}
        winner:
          type: string
          enum: [attacker, defender]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, attacker, defender, attack, defence, attack_parts, defence_parts, rolls, winner,
        text]
    ChaosKingdomsBoardHex:
      description: A hex of the board.
      type: object
      properties:
        q: {type: integer}
        r: {type: integer}
        terrain:
          type: string
          enum: [adventure, city, plain, water]
      required: [q, r, terrain]
    ChaosKingdomsBotSeat:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        bot:
          type: string
          enum: [greedy, random, search]
      required: [seat, bot]
      additionalProperties: false
    ChaosKingdomsBuildShrine:
      description: Build a shrine in your own city (CK-8.9).
      type: object
      properties:
        type:
          type: string
          enum: [build_shrine]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsCancelled:
      description: A card stopped what was about to befall `seat`.
      type: object
      properties:
        type:
          type: string
          enum: [cancelled]
        seat: {type: integer}
        card: {type: string}
        what: {description: The word of `when` that it interrupted., type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, what, text]
    ChaosKingdomsCardDrawn:
      description: A card was drawn.
      type: object
      properties:
        type:
          type: string
          enum: [card_drawn]
        seat: {type: integer}
        deck:
          type: string
          enum: [encounter, loot]
        card: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, deck, card, text]
    ChaosKingdomsCardMet:
      description: A player encountered a card without drawing it.
      type: object
      properties:
        type:
          type: string
          enum: [card_met]
        seat: {type: integer}
        card: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, text]
    ChaosKingdomsCardsDiscarded:
      description: Cards went to the discards.
      type: object
      properties:
        type:
          type: string
          enum: [cards_discarded]
        seat: {type: integer}
        cards:
          type: array
          items: {type: string}
        why:
          type: string
          enum: [beaten, cancelled, cost, declined, destroyed, effect, over_limit, sold]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, cards, why, text]
    ChaosKingdomsCardsGained:
      description: Cards or pieces came into a player's hands.
      type: object
      properties:
        type:
          type: string
          enum: [cards_gained]
        seat: {type: integer}
        cards:
          type: array
          items: {type: string}
        how:
          type: string
          enum: [effect, inherited, jabberwocky, loot, pile, stolen, taken, trade]
        giver: {type: integer, description: 'The seat that had them, if one did.'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, cards, how, text]
    ChaosKingdomsCardsPlaced:
      description: Cards were left on a hex.
      type: object
      properties:
        type:
          type: string
          enum: [cards_placed]
        seat: {type: integer}
        cards:
          type: array
          items: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, cards, at, text]
    ChaosKingdomsCardsReturned:
      description: Cards went back to their decks.
      type: object
      properties:
        type:
          type: string
          enum: [cards_returned]
        seat: {type: integer}
        cards:
          type: array
          items: {type: string}
        on_top: {type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, cards, on_top, text]
    ChaosKingdomsCardsSeen:
      description: What they saw, from the top. It is private to them.
      type: object
      properties:
        type:
          type: string
          enum: [cards_seen]
        seat: {type: integer}
        deck:
          type: string
          enum: [encounter, loot]
        cards:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, deck, cards, text]
    ChaosKingdomsCardsSetAside:
      description: Cards were put under `card`.
      type: object
      properties:
        type:
          type: string
          enum: [cards_set_aside]
        seat: {type: integer}
        card: {type: string}
        cards:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, cards, text]
    ChaosKingdomsCashIn:
      description: Exchange XP for gold attack in a city (CK-8.4).
      type: object
      properties:
        type:
          type: string
          enum: [cash_in]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        xp: {type: integer, minimum: -2147483647, maximum: 2147483647}
      required: [type, seat, xp]
      additionalProperties: false
    ChaosKingdomsChainCut:
      description: Abilities set each other off for too long, so the rest of them are skipped (CK-9.7).
      type: object
      properties:
        type:
          type: string
          enum: [chain_cut]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, text]
    ChaosKingdomsChangedHex:
      description: A hex that a card has changed (CK-9.13).
      type: object
      properties:
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        terrain:
          type: string
          enum: [adventure, city, plain, water]
        city:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: The city that has moved here.
      required: [at, terrain]
      additionalProperties: false
    ChaosKingdomsCharacter:
      description: A hero or a faction.
      type: object
      properties:
        id: {type: string, maxLength: 64, minLength: 1}
        name: {type: string, maxLength: 80, minLength: 1}
        flavour: {type: string, maxLength: 1000, description: 'Colour, with no bearing on play.'}
        text: {type: string, maxLength: 1000, description: 'What it does, in words. Written from its effects
            if left out.'}
        tags:
          description: Words of your own, for abilities to name it by.
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 8
        abilities:
          description: What it does, in the language of abilities.
          type: array
          items: {type: object}
          maxItems: 8
        copies: {description: 'In a file: how many of this card the deck has. Default: 1.', type: integer,
          minimum: 1, maximum: 20}
        copy_of: {type: string, maxLength: 64, minLength: 1, description: 'In a served pack: the card
            that this one is a copy of.'}
        attack: {description: 'Lasting: red attack (CK-4.3). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        range: {description: 'Lasting: how far every battle reaches (CK-5.4). Default: 1.', type: integer,
          minimum: 1, maximum: 100}
        flight: {description: 'Lasting: water is like any other hex (CK-2.5). Default: false.', type: boolean}
        teleportation: {description: 'Lasting: the same as `flight` (CK-2.6). Default: false.', type: boolean}
        carry: {description: 'Lasting: more items may be held (CK-4.2). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        boost: {type: integer, minimum: 1, maximum: 100, description: 'Power: attack added to one battle
            (CK-5.2).'}
        strike: {type: integer, minimum: 1, maximum: 100, description: 'Power: the range lent to one attack
            (CK-5.4).'}
        destroy: {$ref: '#/components/schemas/ChaosKingdomsDestroying'}
        steal: {$ref: '#/components/schemas/ChaosKingdomsStealing'}
        heal: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: lives regained
            (CK-4.9).'}
        fly: {description: 'Power, before rolling: flight for the turn (CK-4.9). Default: false.', type: boolean}
        stride: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: hexes added
            to the move.'}
        jump: {type: integer, minimum: 1, maximum: 100, description: 'Power, in place of the move: go
            up to this far.'}
        manual: {type: string, maxLength: 1000, description: 'Power, before rolling: only emits this text.'}
      required: [id, name]
    ChaosKingdomsCharacterChosen:
      description: A player picked a hero and a faction.
      type: object
      properties:
        type:
          type: string
          enum: [character_chosen]
        seat: {type: integer}
        hero: {type: string}
        faction: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, hero, faction, text]
    ChaosKingdomsChargesChanged:
      description: An item gained or lost charges, other than by being used.
      type: object
      properties:
        type:
          type: string
          enum: [charges_changed]
        seat: {type: integer}
        card: {type: string}
        charges: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, charges, text]
    ChaosKingdomsChoice:
      description: 'The values that one field of an offered action may take: `one_of`, or else `some_of`.'
      type: object
      properties:
        field: {type: string}
        one_of:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsChoiceValue'}
          description: The field takes one of these.
        some_of:
          type: array
          items: {type: string}
          description: The field takes a list of `min` to `max` of these, each once.
        min: {type: integer, minimum: 0, maximum: 2147483647}
        max: {type: integer, minimum: 0, maximum: 2147483647}
        optional: {description: 'The field may be left out. Default: false.', type: boolean}
      required: [field]
    ChaosKingdomsChoiceValue:
      anyOf:
      - {type: string}
      - {type: integer}
      - {$ref: '#/components/schemas/ChaosKingdomsHex'}
    ChaosKingdomsChoose:
      description: Answer a card's question, in the one field that its offer has a choice for (CK-9.4).
      type: object
      properties:
        type:
          type: string
          enum: [choose]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        option:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        number:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsChooseCharacter:
      description: Pick a hero and a faction (CK-1.2).
      type: object
      properties:
        type:
          type: string
          enum: [choose_character]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        hero: {type: string, maxLength: 64, minLength: 1}
        faction: {type: string, maxLength: 64, minLength: 1}
      required: [type, seat, hero, faction]
      additionalProperties: false
    ChaosKingdomsChooseDecision:
      description: A card asks. `legal` has the possible answers (CK-9.4).
      type: object
      properties:
        type:
          type: string
          enum: [choose]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        card: {type: string}
        kind:
          type: string
          enum: [cards, confirm, hex, number, option, order, player]
        text: {description: 'The question, in words.', type: string}
        ability: {description: Which of the card's abilities asks., type: integer}
        step:
          description: The path to the effect that asks. Empty before its effects.
          type: array
          items: {type: integer}
        options:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'For `option`: each in words, by its number.'
        secret:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'The other players must not see the answer. Default: false.'
        touches:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Whom the effect is done to.
        interrupts:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: 'What waits for the answer: a word of `when`.'
        about:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Whom that is about to befall.
        amount:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Its die, or its number of lives.
        cause:
          anyOf:
          - {type: string}
          - {type: 'null'}
        that_card:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: The card that it is about.
      required: [type, seat, card, kind, text, ability, step]
      additionalProperties: false
    ChaosKingdomsCitiesAbandoned:
      description: A dead player's cities belong to nobody now.
      type: object
      properties:
        type:
          type: string
          enum: [cities_abandoned]
        seat: {type: integer}
        cities:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, cities, text]
    ChaosKingdomsCity:
      description: A city of the board.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [id, name, at]
    ChaosKingdomsCityCaptured:
      description: A player took a city.
      type: object
      properties:
        type:
          type: string
          enum: [city_captured]
        seat: {type: integer}
        city: {type: string}
        previous_owner: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, city, text]
    ChaosKingdomsCityMoved:
      description: A card moved a city.
      type: object
      properties:
        type:
          type: string
          enum: [city_moved]
        city: {type: string}
        to: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, city, to, text]
    ChaosKingdomsCityView:
      description: A city of the board.
      type: object
      properties:
        id: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        owner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        shrine: {type: boolean}
      required: [id, at, owner, shrine]
    ChaosKingdomsCityVisited:
      description: A player visited a city. What came of it follows.
      type: object
      properties:
        type:
          type: string
          enum: [city_visited]
        seat: {type: integer}
        city: {type: string}
        visit:
          type: string
          enum: [build_shrine, cash_in, heal, sell]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, city, visit, text]
    ChaosKingdomsClaim:
      description: A city that is held, or that has a shrine.
      type: object
      properties:
        id: {type: string, maxLength: 64, minLength: 1}
        owner:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Left out for a dead player's shrine.
        shrine:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Default: false.'
      required: [id]
      additionalProperties: false
    ChaosKingdomsCombatant:
      description: One side of a battle.
      type: object
      properties:
        kind:
          type: string
          enum: [city, enemy, follower, jabberwocky, player]
        name: {description: 'As the pack has it, whatever `lang` and `names` say.', type: string}
        seat: {type: integer, description: 'The player, or the owner of the follower or city.'}
        card: {type: string}
        city: {type: string}
        jabberwocky: {type: integer}
      required: [kind, name]
    ChaosKingdomsConflict:
      description: A refusal as a problem document.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
        facts:
          type: object
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: string}
          description: The figures that decide.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
        needs: {$ref: '#/components/schemas/Need'}
        events:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsEvent'}
          description: 'With `needs`: the events so far.'
        move: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a replay: the index of
            the move refused.'}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the current
            version.'}
        suggestions:
          type: array
          items: {type: string}
          description: 'From `parse`: notation to try instead.'
        type: {description: 'Always `urn:tablejudge:refused`.', type: string}
        title: {type: string}
        status: {type: integer}
      required: [code, rule, detail, type, title, status]
    ChaosKingdomsCounter:
      description: The counters on a card.
      type: object
      properties:
        card: {type: string, maxLength: 64, minLength: 1}
        count: {type: integer, minimum: -2147483647, maximum: 2147483647}
      required: [card, count]
      additionalProperties: false
    ChaosKingdomsCountersChanged:
      description: Counters were put on a card, or taken off.
      type: object
      properties:
        type:
          type: string
          enum: [counters_changed]
        card: {type: string}
        counters: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, card, counters, text]
    ChaosKingdomsCreateSessionRequest:
      type: object
      properties:
        players:
          anyOf:
          - {type: integer, minimum: 2, maximum: 6}
          - {type: 'null'}
          description: How many seats there are. Send this or `state`.
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards. Such a session starts at once.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOptions'}
          - {type: 'null'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsState'}
          - {type: 'null'}
        bots:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsBotSeat'}
            maxItems: 6
          - {type: 'null'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 6
          - {type: 'null'}
          description: By seat, until a player brings one.
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31536000}
          - {type: 'null'}
          description: The time for each decision. Prefer `clock`, which also runs with nobody looking.
        undo:
          anyOf:
          - type: string
            enum: [anyone, host, none, safe]
          - {type: 'null'}
          description: Who may take moves back. `none`, but `anyone` at a table.
        title:
          anyOf:
          - {type: string, maxLength: 80}
          - {type: 'null'}
          description: The lobby shows it.
        metadata:
          anyOf:
          - type: object
            additionalProperties: {type: string}
          - {type: 'null'}
          description: 'Texts by key, for the session''s tokens and webhooks: 2,048 bytes.'
        host_token:
          anyOf:
          - {type: string, maxLength: 256, minLength: 16, pattern: '^[A-Za-z0-9._~+/=-]+$'}
          - {type: 'null'}
          description: A random token of your own making, such as a personal one.
        deal_at_start:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Deal only when play starts, so that nobody can look first.
        public:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: List it in the lobby, for anyone to join. It deals at the start.
      additionalProperties: false
      if:
        required: [players]
        properties:
          players:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          state: {type: 'null'}
        additionalProperties: true
      else:
        required: [state]
        properties:
          state:
            not: {type: 'null'}
        additionalProperties: true
    ChaosKingdomsDecisionLapsed:
      description: 'A decision closed unanswered: a party died, or nothing legal is left of it.'
      type: object
      properties:
        type:
          type: string
          enum: [decision_lapsed]
        seat: {type: integer}
        decision: {description: The phase that it would have been., type: string}
        why:
          type: string
          enum: [game_over, out_of_range, party_out, terms_unmet]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, decision, text]
    ChaosKingdomsDeckEmpty:
      description: 'Nothing was drawn: the deck and its discards are empty.'
      type: object
      properties:
        type:
          type: string
          enum: [deck_empty]
        seat: {type: integer}
        deck:
          type: string
          enum: [encounter, loot]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, deck, text]
    ChaosKingdomsDeckRefilled:
      description: A deck's discards were shuffled back into it.
      type: object
      properties:
        type:
          type: string
          enum: [deck_refilled]
        deck:
          type: string
          enum: [encounter, loot]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, deck, text]
    ChaosKingdomsDeckSeen:
      description: A player looked at the top of a deck. At a real table, they do so themselves.
      type: object
      properties:
        type:
          type: string
          enum: [deck_seen]
        seat: {type: integer}
        deck:
          type: string
          enum: [encounter, loot]
        count: {type: integer}
        reorder: {description: 'They put the cards back in any order. Default: false.', type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, deck, count, text]
    ChaosKingdomsDeckView:
      description: A deck and its discards.
      type: object
      properties:
        size: {type: integer}
        discards:
          description: The newest last.
          type: array
          items: {type: string}
        top:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsTopCardView'}
      required: [size, discards]
    ChaosKingdomsDecks:
      description: The two decks.
      type: object
      properties:
        encounter: {$ref: '#/components/schemas/ChaosKingdomsDeckView'}
        loot: {$ref: '#/components/schemas/ChaosKingdomsDeckView'}
      required: [encounter, loot]
    ChaosKingdomsDecline:
      description: Leave the card drawn, forgo retaliation, or say no to a player or a card.
      type: object
      properties:
        type:
          type: string
          enum: [decline]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsDefend:
      description: Answer an attack, with or without boosts (CK-5.3).
      type: object
      properties:
        type:
          type: string
          enum: [defend]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The spells and charged items added to the battle.
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsDefendDecision:
      description: A player under attack may add boosts.
      type: object
      properties:
        type:
          type: string
          enum: [defend]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        attacker: {type: integer, minimum: -2147483647, maximum: 2147483647}
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The attacker's, which are spent already.
        retaliation:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'This battle is itself a retaliation. Default: false.'
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
      required: [type, seat, attacker]
      additionalProperties: false
    ChaosKingdomsDestroy:
      description: Destroy an opponent's card, without dice (CK-5.8).
      type: object
      properties:
        type:
          type: string
          enum: [destroy]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        source: {type: string, maxLength: 64, minLength: 1}
        card: {type: string, maxLength: 64, minLength: 1}
      required: [type, seat, source, card]
      additionalProperties: false
    ChaosKingdomsDestroying:
      description: The power to destroy an opponent's card without dice (CK-5.8).
      type: object
      properties:
        range: {type: integer, minimum: 1, maximum: 100}
        targets:
          description: The kinds it hits.
          type: array
          items:
            type: string
            enum: [follower, item, spell]
          maxItems: 3
          minItems: 1
      required: [range, targets]
    ChaosKingdomsDice:
      description: One roll of both dice.
      type: object
      properties:
        attacker: {type: integer}
        defender: {type: integer}
      required: [attacker, defender]
    ChaosKingdomsDieChanged:
      description: A card changed a die, or had it rolled again.
      type: object
      properties:
        type:
          type: string
          enum: [die_changed]
        seat: {type: integer}
        card: {type: string}
        before: {type: integer}
        roll: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, before, roll, text]
    ChaosKingdomsDieRolled:
      description: Dice were rolled for a card, or fell where a card may still change them.
      type: object
      properties:
        type:
          type: string
          enum: [die_rolled]
        seat: {type: integer}
        dice:
          type: array
          items: {type: integer}
        card: {type: string, description: The card that they are rolled for.}
        foe: {description: 'They are those of the player''s foe. Default: false.', type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, dice, text]
    ChaosKingdomsDied:
      description: A player is out.
      type: object
      properties:
        type:
          type: string
          enum: [died]
        seat: {type: integer}
        resigned: {type: boolean}
        killer: {type: integer}
        card: {type: string, description: The enemy or the card that took the last life.}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, resigned, text]
    ChaosKingdomsDiscard:
      description: Discard the items over the limit (CK-4.5).
      type: object
      properties:
        type:
          type: string
          enum: [discard]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        cards:
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 1000
      required: [type, seat, cards]
      additionalProperties: false
    ChaosKingdomsDiscardDecision:
      description: A player over the item limit must discard.
      type: object
      properties:
        type:
          type: string
          enum: [discard]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        count: {type: integer}
      required: [type, seat, count]
      additionalProperties: false
    ChaosKingdomsEffect:
      description: Something that an event or an enemy does to players, without asking (CK-3.6).
      type: object
      properties:
        type:
          type: string
          enum: [draw_loot, gain_gold, gain_xp, go_to_city, heal, lose_follower, lose_item, lose_life,
            lose_spell, lose_xp, manual]
        amount: {description: 'How many lives, points or cards. Default: 1.', type: integer, minimum: 1,
          maximum: 100}
        who:
          type: string
          description: 'Whom it touches. Default: "drawer".'
          enum: [drawer, everyone, others]
        text: {type: string, maxLength: 1000, description: 'For `manual`: what the players are to do.'}
      required: [type]
    ChaosKingdomsEffectApplied:
      description: A card put an ability on a player for a time.
      type: object
      properties:
        type:
          type: string
          enum: [effect_applied]
        seat: {type: integer}
        card: {type: string}
        ability: {type: integer}
        until: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, ability, until, text]
    ChaosKingdomsEffectEnded:
      description: That time is over.
      type: object
      properties:
        type:
          type: string
          enum: [effect_ended]
        seat: {type: integer}
        card: {type: string}
        ability: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, ability, text]
    ChaosKingdomsEncounter:
      description: Draw an encounter on an adventure hex (CK-3.1).
      type: object
      properties:
        type:
          type: string
          enum: [encounter]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsEnemy:
      description: An encounter that must be fought.
      type: object
      properties:
        kind:
          type: string
          enum: [enemy]
        id: {type: string, maxLength: 64, minLength: 1}
        name: {type: string, maxLength: 80, minLength: 1}
        flavour: {type: string, maxLength: 1000, description: 'Colour, with no bearing on play.'}
        text: {type: string, maxLength: 1000, description: 'What it does, in words. Written from its effects
            if left out.'}
        tags:
          description: Words of your own, for abilities to name it by.
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 8
        abilities:
          description: What it does, in the language of abilities.
          type: array
          items: {type: object}
          maxItems: 8
        copies: {description: 'In a file: how many of this card the deck has. Default: 1.', type: integer,
          minimum: 1, maximum: 20}
        copy_of: {type: string, maxLength: 64, minLength: 1, description: 'In a served pack: the card
            that this one is a copy of.'}
        strength: {description: Its attack., type: integer, minimum: 0, maximum: 100}
        xp: {description: 'What beating it gives. Default: 0.', type: integer, minimum: 0, maximum: 100}
        on_win:
          description: What follows if the player wins.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsEffect'}
          maxItems: 8
        on_loss:
          description: What follows if the player loses.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsEffect'}
          maxItems: 8
      required: [kind, id, name, strength]
    ChaosKingdomsEquip:
      description: Pick the three items in use (CK-4.6).
      type: object
      properties:
        type:
          type: string
          enum: [equip]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        items:
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 1000
      required: [type, seat, items]
      additionalProperties: false
    ChaosKingdomsEquipped:
      description: A player picked the items in use.
      type: object
      properties:
        type:
          type: string
          enum: [equipped]
        seat: {type: integer}
        items:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, items, text]
    ChaosKingdomsEvent:
      oneOf:
      - {$ref: '#/components/schemas/ChaosKingdomsGameStarted'}
      - {$ref: '#/components/schemas/ChaosKingdomsCharacterChosen'}
      - {$ref: '#/components/schemas/ChaosKingdomsHeroPlaced'}
      - {$ref: '#/components/schemas/ChaosKingdomsJabberwockyPlaced'}
      - {$ref: '#/components/schemas/ChaosKingdomsTurnStarted'}
      - {$ref: '#/components/schemas/ChaosKingdomsEquipped'}
      - {$ref: '#/components/schemas/ChaosKingdomsPowerUsed'}
      - {$ref: '#/components/schemas/ChaosKingdomsRolled'}
      - {$ref: '#/components/schemas/ChaosKingdomsMoved'}
      - {$ref: '#/components/schemas/ChaosKingdomsSearched'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardDrawn'}
      - {$ref: '#/components/schemas/ChaosKingdomsDeckRefilled'}
      - {$ref: '#/components/schemas/ChaosKingdomsDeckEmpty'}
      - {$ref: '#/components/schemas/ChaosKingdomsItemCharged'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardsGained'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardsDiscarded'}
      - {$ref: '#/components/schemas/ChaosKingdomsManualEffect'}
      - {$ref: '#/components/schemas/ChaosKingdomsLivesChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsXpChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsGoldGained'}
      - {$ref: '#/components/schemas/ChaosKingdomsAttackDeclared'}
      - {$ref: '#/components/schemas/ChaosKingdomsBattle'}
      - {$ref: '#/components/schemas/ChaosKingdomsRetaliationDeclined'}
      - {$ref: '#/components/schemas/ChaosKingdomsDecisionLapsed'}
      - {$ref: '#/components/schemas/ChaosKingdomsDied'}
      - {$ref: '#/components/schemas/ChaosKingdomsPileDropped'}
      - {$ref: '#/components/schemas/ChaosKingdomsCityCaptured'}
      - {$ref: '#/components/schemas/ChaosKingdomsCitiesAbandoned'}
      - {$ref: '#/components/schemas/ChaosKingdomsCityVisited'}
      - {$ref: '#/components/schemas/ChaosKingdomsShrineBuilt'}
      - {$ref: '#/components/schemas/ChaosKingdomsPermissionAsked'}
      - {$ref: '#/components/schemas/ChaosKingdomsPermissionAnswered'}
      - {$ref: '#/components/schemas/ChaosKingdomsTradeOffered'}
      - {$ref: '#/components/schemas/ChaosKingdomsTradeAnswered'}
      - {$ref: '#/components/schemas/ChaosKingdomsPassed'}
      - {$ref: '#/components/schemas/ChaosKingdomsGameOver'}
      - {$ref: '#/components/schemas/ChaosKingdomsAbilityTriggered'}
      - {$ref: '#/components/schemas/ChaosKingdomsQuestionAsked'}
      - {$ref: '#/components/schemas/ChaosKingdomsQuestionAnswered'}
      - {$ref: '#/components/schemas/ChaosKingdomsNoteWritten'}
      - {$ref: '#/components/schemas/ChaosKingdomsNoteShown'}
      - {$ref: '#/components/schemas/ChaosKingdomsDieRolled'}
      - {$ref: '#/components/schemas/ChaosKingdomsDieChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsCancelled'}
      - {$ref: '#/components/schemas/ChaosKingdomsEffectApplied'}
      - {$ref: '#/components/schemas/ChaosKingdomsEffectEnded'}
      - {$ref: '#/components/schemas/ChaosKingdomsCountersChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsChargesChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsGoldLost'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardMet'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardsPlaced'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardsSetAside'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardsReturned'}
      - {$ref: '#/components/schemas/ChaosKingdomsDeckSeen'}
      - {$ref: '#/components/schemas/ChaosKingdomsCardsSeen'}
      - {$ref: '#/components/schemas/ChaosKingdomsJabberwockyMoved'}
      - {$ref: '#/components/schemas/ChaosKingdomsTerrainChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsCityMoved'}
      - {$ref: '#/components/schemas/ChaosKingdomsHexMarked'}
      - {$ref: '#/components/schemas/ChaosKingdomsShrineRazed'}
      - {$ref: '#/components/schemas/ChaosKingdomsTurnMissed'}
      - {$ref: '#/components/schemas/ChaosKingdomsTurnsChanged'}
      - {$ref: '#/components/schemas/ChaosKingdomsOrderReversed'}
      - {$ref: '#/components/schemas/ChaosKingdomsChainCut'}
      - {$ref: '#/components/schemas/ChaosKingdomsAdjusted'}
      discriminator:
        propertyName: type
        mapping: {game_started: '#/components/schemas/ChaosKingdomsGameStarted', character_chosen: '#/components/schemas/ChaosKingdomsCharacterChosen',
          hero_placed: '#/components/schemas/ChaosKingdomsHeroPlaced', jabberwocky_placed: '#/components/schemas/ChaosKingdomsJabberwockyPlaced',
          turn_started: '#/components/schemas/ChaosKingdomsTurnStarted', equipped: '#/components/schemas/ChaosKingdomsEquipped',
          power_used: '#/components/schemas/ChaosKingdomsPowerUsed', rolled: '#/components/schemas/ChaosKingdomsRolled',
          moved: '#/components/schemas/ChaosKingdomsMoved', searched: '#/components/schemas/ChaosKingdomsSearched',
          card_drawn: '#/components/schemas/ChaosKingdomsCardDrawn', deck_refilled: '#/components/schemas/ChaosKingdomsDeckRefilled',
          deck_empty: '#/components/schemas/ChaosKingdomsDeckEmpty', item_charged: '#/components/schemas/ChaosKingdomsItemCharged',
          cards_gained: '#/components/schemas/ChaosKingdomsCardsGained', cards_discarded: '#/components/schemas/ChaosKingdomsCardsDiscarded',
          manual_effect: '#/components/schemas/ChaosKingdomsManualEffect', lives_changed: '#/components/schemas/ChaosKingdomsLivesChanged',
          xp_changed: '#/components/schemas/ChaosKingdomsXpChanged', gold_gained: '#/components/schemas/ChaosKingdomsGoldGained',
          attack_declared: '#/components/schemas/ChaosKingdomsAttackDeclared', battle: '#/components/schemas/ChaosKingdomsBattle',
          retaliation_declined: '#/components/schemas/ChaosKingdomsRetaliationDeclined', decision_lapsed: '#/components/schemas/ChaosKingdomsDecisionLapsed',
          died: '#/components/schemas/ChaosKingdomsDied', pile_dropped: '#/components/schemas/ChaosKingdomsPileDropped',
          city_captured: '#/components/schemas/ChaosKingdomsCityCaptured', cities_abandoned: '#/components/schemas/ChaosKingdomsCitiesAbandoned',
          city_visited: '#/components/schemas/ChaosKingdomsCityVisited', shrine_built: '#/components/schemas/ChaosKingdomsShrineBuilt',
          permission_asked: '#/components/schemas/ChaosKingdomsPermissionAsked', permission_answered: '#/components/schemas/ChaosKingdomsPermissionAnswered',
          trade_offered: '#/components/schemas/ChaosKingdomsTradeOffered', trade_answered: '#/components/schemas/ChaosKingdomsTradeAnswered',
          passed: '#/components/schemas/ChaosKingdomsPassed', game_over: '#/components/schemas/ChaosKingdomsGameOver',
          ability_triggered: '#/components/schemas/ChaosKingdomsAbilityTriggered', question_asked: '#/components/schemas/ChaosKingdomsQuestionAsked',
          question_answered: '#/components/schemas/ChaosKingdomsQuestionAnswered', note_written: '#/components/schemas/ChaosKingdomsNoteWritten',
          note_shown: '#/components/schemas/ChaosKingdomsNoteShown', die_rolled: '#/components/schemas/ChaosKingdomsDieRolled',
          die_changed: '#/components/schemas/ChaosKingdomsDieChanged', cancelled: '#/components/schemas/ChaosKingdomsCancelled',
          effect_applied: '#/components/schemas/ChaosKingdomsEffectApplied', effect_ended: '#/components/schemas/ChaosKingdomsEffectEnded',
          counters_changed: '#/components/schemas/ChaosKingdomsCountersChanged', charges_changed: '#/components/schemas/ChaosKingdomsChargesChanged',
          gold_lost: '#/components/schemas/ChaosKingdomsGoldLost', card_met: '#/components/schemas/ChaosKingdomsCardMet',
          cards_placed: '#/components/schemas/ChaosKingdomsCardsPlaced', cards_set_aside: '#/components/schemas/ChaosKingdomsCardsSetAside',
          cards_returned: '#/components/schemas/ChaosKingdomsCardsReturned', deck_seen: '#/components/schemas/ChaosKingdomsDeckSeen',
          cards_seen: '#/components/schemas/ChaosKingdomsCardsSeen', jabberwocky_moved: '#/components/schemas/ChaosKingdomsJabberwockyMoved',
          terrain_changed: '#/components/schemas/ChaosKingdomsTerrainChanged', city_moved: '#/components/schemas/ChaosKingdomsCityMoved',
          hex_marked: '#/components/schemas/ChaosKingdomsHexMarked', shrine_razed: '#/components/schemas/ChaosKingdomsShrineRazed',
          turn_missed: '#/components/schemas/ChaosKingdomsTurnMissed', turns_changed: '#/components/schemas/ChaosKingdomsTurnsChanged',
          order_reversed: '#/components/schemas/ChaosKingdomsOrderReversed', chain_cut: '#/components/schemas/ChaosKingdomsChainCut',
          adjusted: '#/components/schemas/ChaosKingdomsAdjusted'}
    ChaosKingdomsEventCard:
      description: An encounter that is resolved by its text.
      type: object
      properties:
        kind:
          type: string
          enum: [event]
        id: {type: string, maxLength: 64, minLength: 1}
        name: {type: string, maxLength: 80, minLength: 1}
        flavour: {type: string, maxLength: 1000, description: 'Colour, with no bearing on play.'}
        text: {type: string, maxLength: 1000, description: 'What it does, in words. Written from its effects
            if left out.'}
        tags:
          description: Words of your own, for abilities to name it by.
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 8
        abilities:
          description: What it does, in the language of abilities.
          type: array
          items: {type: object}
          maxItems: 8
        copies: {description: 'In a file: how many of this card the deck has. Default: 1.', type: integer,
          minimum: 1, maximum: 20}
        copy_of: {type: string, maxLength: 64, minLength: 1, description: 'In a served pack: the card
            that this one is a copy of.'}
        effects:
          description: What it does, unless `abilities` say so.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsEffect'}
          maxItems: 8
      required: [kind, id, name, effects]
    ChaosKingdomsFight:
      description: Fight the enemy that was drawn (CK-3.3).
      type: object
      properties:
        type:
          type: string
          enum: [fight]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The spells and charged items added to the battle.
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsFightDecision:
      description: The enemy that was drawn must be fought.
      type: object
      properties:
        type:
          type: string
          enum: [fight]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        card: {type: string, maxLength: 64, minLength: 1}
        strength:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Only for a foe that the card's ability calls up.
      required: [type, seat, card]
      additionalProperties: false
    ChaosKingdomsFollower:
      description: A companion, found as an encounter.
      type: object
      properties:
        kind:
          type: string
          enum: [follower]
        id: {type: string, maxLength: 64, minLength: 1}
        name: {type: string, maxLength: 80, minLength: 1}
        flavour: {type: string, maxLength: 1000, description: 'Colour, with no bearing on play.'}
        text: {type: string, maxLength: 1000, description: 'What it does, in words. Written from its effects
            if left out.'}
        tags:
          description: Words of your own, for abilities to name it by.
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 8
        abilities:
          description: What it does, in the language of abilities.
          type: array
          items: {type: object}
          maxItems: 8
        copies: {description: 'In a file: how many of this card the deck has. Default: 1.', type: integer,
          minimum: 1, maximum: 20}
        copy_of: {type: string, maxLength: 64, minLength: 1, description: 'In a served pack: the card
            that this one is a copy of.'}
        attack: {description: 'Lasting: red attack (CK-4.3). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        range: {description: 'Lasting: how far every battle reaches (CK-5.4). Default: 1.', type: integer,
          minimum: 1, maximum: 100}
        flight: {description: 'Lasting: water is like any other hex (CK-2.5). Default: false.', type: boolean}
        teleportation: {description: 'Lasting: the same as `flight` (CK-2.6). Default: false.', type: boolean}
        carry: {description: 'Lasting: more items may be held (CK-4.2). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        boost: {type: integer, minimum: 1, maximum: 100, description: 'Power: attack added to one battle
            (CK-5.2).'}
        strike: {type: integer, minimum: 1, maximum: 100, description: 'Power: the range lent to one attack
            (CK-5.4).'}
        destroy: {$ref: '#/components/schemas/ChaosKingdomsDestroying'}
        steal: {$ref: '#/components/schemas/ChaosKingdomsStealing'}
        heal: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: lives regained
            (CK-4.9).'}
        fly: {description: 'Power, before rolling: flight for the turn (CK-4.9). Default: false.', type: boolean}
        stride: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: hexes added
            to the move.'}
        jump: {type: integer, minimum: 1, maximum: 100, description: 'Power, in place of the move: go
            up to this far.'}
        manual: {type: string, maxLength: 1000, description: 'Power, before rolling: only emits this text.'}
        xp: {description: 'What selling, beating or destroying it gives. Default: 0.', type: integer,
          minimum: 0, maximum: 100}
        strength: {description: The attack value that it defends itself with (CK-5.11)., type: integer,
          minimum: 0, maximum: 100}
      required: [kind, id, name, strength]
    ChaosKingdomsGameOver:
      description: The game ended.
      type: object
      properties:
        type:
          type: string
          enum: [game_over]
        winners:
          type: array
          items: {type: integer}
        reason:
          type: string
          enum: [card, last_standing, round_limit, shrines, tesseract]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, winners, reason, text]
    ChaosKingdomsGameStarted:
      description: The first player is known, and setup begins.
      type: object
      properties:
        type:
          type: string
          enum: [game_started]
        players: {type: integer}
        first_seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, players, first_seat, text]
    ChaosKingdomsGoldGained:
      description: A player gained gold attack.
      type: object
      properties:
        type:
          type: string
          enum: [gold_gained]
        seat: {type: integer}
        change: {type: integer}
        gold_attack: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, change, gold_attack, text]
    ChaosKingdomsGoldLost:
      description: A player lost gold attack.
      type: object
      properties:
        type:
          type: string
          enum: [gold_lost]
        seat: {type: integer}
        change: {description: Below 0., type: integer}
        gold_attack: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, change, gold_attack, text]
    ChaosKingdomsHappening:
      description: Something that befell a player this turn.
      type: object
      properties:
        seat: {type: integer, minimum: -2147483647, maximum: 2147483647}
        what: {description: 'A word of `when`, or `steps` or `roll`.', type: string, maxLength: 64, minLength: 1}
        amount:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 0.'
      required: [seat, what]
      additionalProperties: false
    ChaosKingdomsHeal:
      description: Regain a life in a city (CK-8.2).
      type: object
      properties:
        type:
          type: string
          enum: [heal]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsHeldItem:
      description: An item that a player holds or that lies in a pile.
      type: object
      properties:
        card: {type: string, maxLength: 64, minLength: 1}
        charges:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: How many are left. Needed if the card has charges.
        spare:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Held beyond the three in use (CK-4.6). Default: false.'
      required: [card]
      additionalProperties: false
    ChaosKingdomsHeroPlaced:
      description: A player picked a starting hex.
      type: object
      properties:
        type:
          type: string
          enum: [hero_placed]
        seat: {type: integer}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, at, text]
    ChaosKingdomsHex:
      description: 'A hex in axial coordinates: `q` grows to the right and `r` down to the right.'
      type: object
      properties:
        q: {type: integer, minimum: -2147483647, maximum: 2147483647}
        r: {type: integer, minimum: -2147483647, maximum: 2147483647}
      required: [q, r]
      additionalProperties: false
    ChaosKingdomsHexMarked:
      description: A card put a token on a hex, or took one off.
      type: object
      properties:
        type:
          type: string
          enum: [hex_marked]
        seat: {type: integer}
        card: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        change:
          type: integer
          enum: [-1, 1]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, at, change, text]
    ChaosKingdomsHexToken:
      description: A token that a card has put on a hex.
      type: object
      properties:
        card: {type: string, maxLength: 64, minLength: 1}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [card, at]
      additionalProperties: false
    ChaosKingdomsInspectRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state]
      additionalProperties: false
    ChaosKingdomsItem:
      description: Loot that takes a slot. If it has charges, each use of a power spends one.
      type: object
      properties:
        kind:
          type: string
          enum: [item]
        id: {type: string, maxLength: 64, minLength: 1}
        name: {type: string, maxLength: 80, minLength: 1}
        flavour: {type: string, maxLength: 1000, description: 'Colour, with no bearing on play.'}
        text: {type: string, maxLength: 1000, description: 'What it does, in words. Written from its effects
            if left out.'}
        tags:
          description: Words of your own, for abilities to name it by.
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 8
        abilities:
          description: What it does, in the language of abilities.
          type: array
          items: {type: object}
          maxItems: 8
        copies: {description: 'In a file: how many of this card the deck has. Default: 1.', type: integer,
          minimum: 1, maximum: 20}
        copy_of: {type: string, maxLength: 64, minLength: 1, description: 'In a served pack: the card
            that this one is a copy of.'}
        attack: {description: 'Lasting: red attack (CK-4.3). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        range: {description: 'Lasting: how far every battle reaches (CK-5.4). Default: 1.', type: integer,
          minimum: 1, maximum: 100}
        flight: {description: 'Lasting: water is like any other hex (CK-2.5). Default: false.', type: boolean}
        teleportation: {description: 'Lasting: the same as `flight` (CK-2.6). Default: false.', type: boolean}
        carry: {description: 'Lasting: more items may be held (CK-4.2). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        boost: {type: integer, minimum: 1, maximum: 100, description: 'Power: attack added to one battle
            (CK-5.2).'}
        strike: {type: integer, minimum: 1, maximum: 100, description: 'Power: the range lent to one attack
            (CK-5.4).'}
        destroy: {$ref: '#/components/schemas/ChaosKingdomsDestroying'}
        steal: {$ref: '#/components/schemas/ChaosKingdomsStealing'}
        heal: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: lives regained
            (CK-4.9).'}
        fly: {description: 'Power, before rolling: flight for the turn (CK-4.9). Default: false.', type: boolean}
        stride: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: hexes added
            to the move.'}
        jump: {type: integer, minimum: 1, maximum: 100, description: 'Power, in place of the move: go
            up to this far.'}
        manual: {type: string, maxLength: 1000, description: 'Power, before rolling: only emits this text.'}
        xp: {description: 'What selling, beating or destroying it gives. Default: 0.', type: integer,
          minimum: 0, maximum: 100}
        charges:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: string, pattern: ^(die)$}
          description: How many it comes with; `die` for one die's worth.
      required: [kind, id, name]
    ChaosKingdomsItemCharged:
      description: An item taken from a deck got its charges.
      type: object
      properties:
        type:
          type: string
          enum: [item_charged]
        seat: {type: integer}
        card: {type: string}
        charges: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, charges, text]
    ChaosKingdomsItemView:
      description: An item, held or in a pile.
      type: object
      properties:
        card: {type: string}
        in_use: {type: boolean}
        charges:
          description: Null for a card without charges.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [card, in_use, charges]
    ChaosKingdomsJabberwocky:
      description: A Jabberwocky on the board.
      type: object
      properties:
        jabberwocky: {description: '1 to 4, by rising attack.', type: integer, minimum: -2147483647, maximum: 2147483647}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [jabberwocky, at]
      additionalProperties: false
    ChaosKingdomsJabberwockyMoved:
      description: A card moved a Jabberwocky.
      type: object
      properties:
        type:
          type: string
          enum: [jabberwocky_moved]
        jabberwocky: {type: integer}
        to: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, jabberwocky, to, text]
    ChaosKingdomsJabberwockyPlace:
      description: Where a correction puts a Jabberwocky.
      type: object
      properties:
        jabberwocky: {type: integer, minimum: -2147483647, maximum: 2147483647}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
          description: 'If left out, it is beaten: `target` gets its piece.'
      required: [jabberwocky]
      additionalProperties: false
    ChaosKingdomsJabberwockyPlaced:
      description: A player placed a Jabberwocky.
      type: object
      properties:
        type:
          type: string
          enum: [jabberwocky_placed]
        seat: {type: integer}
        jabberwocky: {type: integer}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, jabberwocky, at, text]
    ChaosKingdomsJabberwockyView:
      description: A Jabberwocky that is on the board.
      type: object
      properties:
        jabberwocky: {type: integer}
        attack: {type: integer}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [jabberwocky, attack, at]
    ChaosKingdomsJoinSessionRequest:
      type: object
      properties:
        invite:
          anyOf:
          - {type: string, maxLength: 256}
          - {type: 'null'}
          description: Not needed in a public session.
        token:
          anyOf:
          - {type: string, maxLength: 256, minLength: 16, pattern: '^[A-Za-z0-9._~+/=-]+$'}
          - {type: 'null'}
          description: A random token of your own making, so that a retry is safe.
        name:
          anyOf:
          - {type: string, maxLength: 40}
          - {type: 'null'}
          description: What everyone calls this seat.
        seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'Without an invite: the seat wanted. The lowest free one if left out.'
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      additionalProperties: false
    ChaosKingdomsLivesChanged:
      description: A player lost or regained lives.
      type: object
      properties:
        type:
          type: string
          enum: [lives_changed]
        seat: {type: integer}
        change: {type: integer}
        lives: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, change, lives, text]
    ChaosKingdomsManualEffect:
      description: A card's text, for the players to carry out themselves.
      type: object
      properties:
        type:
          type: string
          enum: [manual_effect]
        seat: {type: integer}
        card: {type: string}
        instruction: {description: 'What the card says to do, as the pack has it. Default: "".', type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, text]
    ChaosKingdomsMove:
      description: Move to a hex (CK-2.2).
      type: object
      properties:
        type:
          type: string
          enum: [move]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        to: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [type, seat, to]
      additionalProperties: false
    ChaosKingdomsMoved:
      description: A hero went to another hex.
      type: object
      properties:
        type:
          type: string
          enum: [moved]
        seat: {type: integer}
        from: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        to: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        by:
          type: string
          enum: [effect, jump, move]
        path:
          description: The hexes entered, in order, on a shortest legal route. A jump enters only `to`.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, from, to, by, text]
    ChaosKingdomsNewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 6, description: How many seats there are.}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards, in place of a seed.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOptions'}
          - {type: 'null'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [players]
      additionalProperties: false
    ChaosKingdomsNewValues:
      description: What a correction gives a player. A field that is left out stays as it is.
      type: object
      properties:
        lives:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        xp:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        gold_attack:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        missed_turns:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
      required: []
      additionalProperties: false
    ChaosKingdomsNote:
      description: What a player has chosen in secret, or their last bid (CK-9.10).
      type: object
      properties:
        seat: {type: integer, minimum: -2147483647, maximum: 2147483647}
        target:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        number:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'For a word: its place in the list, from 1.'
        word:
          anyOf:
          - {type: string, maxLength: 80}
          - {type: 'null'}
        shown:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Default: false.'
      required: [seat]
      additionalProperties: false
    ChaosKingdomsNoteShown:
      description: A secret choice is shown to everyone.
      type: object
      properties:
        type:
          type: string
          enum: [note_shown]
        seat: {type: integer}
        card: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
        target: {type: integer}
        cards:
          type: array
          items: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        number: {type: integer}
        word: {type: string, description: Of those that the card lists.}
      required: [type, seat, card, text]
    ChaosKingdomsNoteView:
      description: A note that a card keeps. Until it is shown, only its writer sees what it says.
      type: object
      properties:
        card: {type: string}
        seat: {type: integer}
        says: {$ref: '#/components/schemas/ChaosKingdomsNote'}
      required: [card, seat]
    ChaosKingdomsNoteWritten:
      description: What a player chose in secret. It is private to them.
      type: object
      properties:
        type:
          type: string
          enum: [note_written]
        seat: {type: integer}
        card: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
        target: {type: integer}
        cards:
          type: array
          items: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        number: {type: integer}
        word: {type: string, description: Of those that the card lists.}
      required: [type, seat, card, text]
    ChaosKingdomsOffer:
      description: A legal action, and the choices that may be swapped into it in any combination.
      type: object
      properties:
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
        choices:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsChoice'}
        odds: {$ref: '#/components/schemas/Odds'}
        label: {type: string, description: 'With `include=label`: what its button says.'}
        notation: {type: string, description: 'With `include=notation`: `action`, as typed.'}
      required: [action, choices]
    ChaosKingdomsOfferTrade:
      description: Offer a trade of loot to an opponent within 1 hex (CK-6.8).
      type: object
      properties:
        type:
          type: string
          enum: [offer_trade]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        target: {type: integer, minimum: 0, maximum: 2147483647}
        give:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        take:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
      required: [type, seat, target]
      additionalProperties: false
    ChaosKingdomsOpenBattle:
      description: A battle that is declared, and not yet decided.
      type: object
      properties:
        attacker: {type: integer, minimum: -2147483647, maximum: 2147483647}
        against:
          type: string
          enum: [city, enemy, follower, jabberwocky, player]
        defender:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: The player who is attacked.
        card:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: The enemy or the follower.
        city:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
        jabberwocky:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        strength:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Of a foe that the ability of `card` calls up.
        source:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: What lends the attack its range.
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        defence_boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        attack_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        defence_bonus:
          anyOf:
          - {type: integer, minimum: -100, maximum: 100}
          - {type: 'null'}
          description: 'Added to that side for this battle. Needs `allow_adjust`. Default: 0.'
        rolls:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsDice'}
            maxItems: 1000
          - {type: 'null'}
          description: The ties so far.
        winner:
          anyOf:
          - type: string
            enum: [attacker, defender]
          - {type: 'null'}
          description: If a card decides.
      required: [attacker, against]
      additionalProperties: false
    ChaosKingdomsOptions:
      description: How the game is played.
      type: object
      properties:
        jabberwockies:
          anyOf:
          - type: string
            enum: [final, prototype]
          - {type: 'null'}
          description: 'Which attack values they have (CK-7.2). Default: "final".'
        setup:
          anyOf:
          - type: string
            enum: [manual, random]
          - {type: 'null'}
          description: '`random` makes every setup choice by the seed. Default: "manual".'
        round_limit:
          anyOf:
          - {type: integer, minimum: 1, maximum: 2147483647}
          - {type: 'null'}
          description: A game still open after this round is a draw (CK-1.8).
        max_lives:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
          description: 'House rule: the most lives, and those at the start (CK-1.2). Default: 5.'
        item_limit:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
          description: 'House rule: how many items a player holds (CK-4.1). Default: 3.'
        items_in_use:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
          description: 'House rule: how many of them can be used (CK-4.2). Default: 3.'
        actions_per_turn:
          anyOf:
          - {type: integer, minimum: 1, maximum: 5}
          - {type: 'null'}
          description: 'House rule: how many actions follow the move (CK-2.1). Default: 1.'
        shrines_to_win:
          anyOf:
          - {type: integer, minimum: 1, maximum: 5}
          - {type: 'null'}
          description: 'House rule: how many shrines win (CK-1.7). Default: 5.'
        allow_adjust:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Allows the action `adjust`, and bonuses in a battle (CK-10.1). Default: false.'
      required: []
      additionalProperties: false
    ChaosKingdomsOrderReversed:
      description: A card turned the order of play round.
      type: object
      properties:
        type:
          type: string
          enum: [order_reversed]
        card: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, card, text]
    ChaosKingdomsOutcome:
      description: How a game ended.
      type: object
      properties:
        winners:
          description: Empty in a draw.
          type: array
          items: {type: integer, minimum: 0, maximum: 2147483647}
          maxItems: 64
        reason: {$ref: '#/components/schemas/ChaosKingdomsReason'}
      required: [winners, reason]
      additionalProperties: false
    ChaosKingdomsPack:
      description: A board and its cards.
      type: object
      properties:
        game: {description: The id of the game that the pack is for., type: string, maxLength: 64, minLength: 1}
        name: {description: 'With `version`, makes the pack''s id: `name@version`.', type: string, maxLength: 64,
          minLength: 1}
        version: {description: A published version never changes., type: integer, minimum: 1, maximum: 2147483647}
        title: {type: string, maxLength: 80, minLength: 1}
        description: {type: string, maxLength: 1000}
        id: {description: '`name@version`.', type: string}
        hexes:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsBoardHex'}
        cities:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsCity'}
        heroes:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsCharacter'}
        factions:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsCharacter'}
        encounters:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/ChaosKingdomsEnemy'}
            - {$ref: '#/components/schemas/ChaosKingdomsFollower'}
            - {$ref: '#/components/schemas/ChaosKingdomsItem'}
            - {$ref: '#/components/schemas/ChaosKingdomsEventCard'}
            discriminator:
              propertyName: kind
              mapping: {enemy: '#/components/schemas/ChaosKingdomsEnemy', follower: '#/components/schemas/ChaosKingdomsFollower',
                item: '#/components/schemas/ChaosKingdomsItem', event: '#/components/schemas/ChaosKingdomsEventCard'}
        loot:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/ChaosKingdomsItem'}
            - {$ref: '#/components/schemas/ChaosKingdomsSpell'}
            discriminator:
              propertyName: kind
              mapping: {item: '#/components/schemas/ChaosKingdomsItem', spell: '#/components/schemas/ChaosKingdomsSpell'}
      required: [game, name, version, id, hexes, cities, heroes, factions, encounters, loot]
    ChaosKingdomsPart:
      description: One term of a total.
      type: object
      properties:
        kind:
          type: string
          enum: [ability, bonus, boost, cities, city_bonus, faction, follower, gold, hero, item, strength]
        value: {type: integer}
        source: {type: string, description: 'The id of the card, character or city.'}
      required: [kind, value]
    ChaosKingdomsPass:
      description: End the turn without acting (CK-2.6).
      type: object
      properties:
        type:
          type: string
          enum: [pass]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsPassed:
      description: A player took no action.
      type: object
      properties:
        type:
          type: string
          enum: [passed]
        seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    ChaosKingdomsPending:
      description: An ability that is under way, or with `rule` a step of the rules that waits for some.
      type: object
      properties:
        owner:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Who applied the ability, or left its card on a hex.
        chosen_player:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        chosen_cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        chosen_hex:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        chosen_number:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        die:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: The total of its last roll.
        notes:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsNote'}
            maxItems: 6
          - {type: 'null'}
          description: Secret unless shown.
        that_player:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        opponent:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'The other player in it: a killer, thief or target.'
        that_card:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
        that_hex:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        path:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsHex'}
            maxItems: 1000
          - {type: 'null'}
          description: 'Of a move: the hexes entered.'
        those:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The cards that its last effect drew or moved.
        amount:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
        cause:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: A word of the condition `cause`.
        source:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: The card that brought it about.
        against:
          anyOf:
          - type: string
            enum: [city, enemy, follower, jabberwocky, player]
          - {type: 'null'}
          description: 'In a battle: the kind of foe.'
        attacking:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        foe_attack:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'In a battle: that of a foe who is no player.'
        boosts:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: 'In a battle: those of this side.'
        seat: {description: 'Whose ability it is, or whom the rule''s step befalls.', type: integer, minimum: -2147483647,
          maximum: 2147483647}
        card:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
        ability:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Which of the card''s abilities, from 0. Default: 0.'
        step:
          anyOf:
          - type: array
            items: {type: integer, minimum: -2147483647, maximum: 2147483647}
            maxItems: 32
          - {type: 'null'}
          description: 'A path into `do`: an effect, its branch, an effect. Empty before `do` has begun.'
        they:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Whom the effect touches, if not `seat`.
        only:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'This entry is for one effect and one player of its `who`. Default: false.'
        copied:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Another card copies this power, so it costs nothing. Default: false.'
        answers:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsAnswer'}
            maxItems: 64
          - {type: 'null'}
          description: For this effect.
        via:
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 500
          - {type: 'null'}
          description: The abilities that led to it, as `card/number`. They do not answer it.
        rule:
          anyOf:
          - type: string
            enum: [attack, battle, battle_over, card_roll, casting, charge_roll, dying, encounter, losing_card,
              losing_life, move_roll, next_turn, power, retaliation, rolled, search_roll, verdict]
          - {type: 'null'}
        announced:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'The abilities that interrupt it are ahead of it. Default: false.'
        cancelled:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Default: false.'
        dice:
          anyOf:
          - type: array
            items: {type: integer, minimum: -2147483647, maximum: 2147483647}
            maxItems: 32
          - {type: 'null'}
          description: The dice that the step waits with.
        slot:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'For `rolled`: which of the waiting step''s `dice` it is. Default: 0.'
        battle:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOpenBattle'}
          - {type: 'null'}
      required: [seat]
      additionalProperties: false
    ChaosKingdomsPermission:
      description: An owner's answer, which holds for this turn (CK-8.13).
      type: object
      properties:
        city: {type: string, maxLength: 64, minLength: 1}
        granted: {type: boolean}
      required: [city, granted]
      additionalProperties: false
    ChaosKingdomsPermissionAnswered:
      description: A city's owner answered.
      type: object
      properties:
        type:
          type: string
          enum: [permission_answered]
        seat: {type: integer}
        city: {type: string}
        granted: {type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, city, granted, text]
    ChaosKingdomsPermissionAsked:
      description: A player asked to visit a city.
      type: object
      properties:
        type:
          type: string
          enum: [permission_asked]
        seat: {type: integer}
        city: {type: string}
        owner: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, city, owner, text]
    ChaosKingdomsPermissionDecision:
      description: The player whose turn it is asks to visit this seat's city.
      type: object
      properties:
        type:
          type: string
          enum: [permission]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        city: {type: string, maxLength: 64, minLength: 1}
      required: [type, seat, city]
      additionalProperties: false
    ChaosKingdomsPile:
      description: What a dead player left behind (CK-6.2).
      type: object
      properties:
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        followers:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The longest-held first, as with spells and items.
        spells:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        items:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsHeldItem'}
            maxItems: 1000
          - {type: 'null'}
        pieces:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: '`tesseract-1` to `tesseract-4`.'
      required: [at]
      additionalProperties: false
    ChaosKingdomsPileDropped:
      description: A dead player's cards fell on their hex.
      type: object
      properties:
        type:
          type: string
          enum: [pile_dropped]
        seat: {type: integer}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        cards:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, at, cards, text]
    ChaosKingdomsPileView:
      description: What a dead player left behind.
      type: object
      properties:
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        followers:
          type: array
          items: {type: string}
        spells:
          type: array
          items: {type: string}
        items:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsItemView'}
        pieces:
          type: array
          items: {type: string}
      required: [at, followers, spells, items, pieces]
    ChaosKingdomsPinnedSetup:
      description: A setup as it was sent, with the seed, rules and pack that it was played with.
      type: object
      properties:
        players: {type: integer, minimum: 0, maximum: 2147483647}
        seed: {description: Empty at a table., type: string, maxLength: 256}
        table: {type: boolean, description: 'Default: false.'}
        first_seat: {type: integer, minimum: 0, maximum: 2147483647}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/ChaosKingdomsOptions'}
      required: [players, seed, pack, rules]
    ChaosKingdomsPlaceHero:
      description: Pick a starting hex (CK-1.3).
      type: object
      properties:
        type:
          type: string
          enum: [place_hero]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [type, seat, at]
      additionalProperties: false
    ChaosKingdomsPlaceJabberwocky:
      description: Put a Jabberwocky on the board (CK-1.4).
      type: object
      properties:
        type:
          type: string
          enum: [place_jabberwocky]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        jabberwocky: {type: integer, minimum: -2147483647, maximum: 2147483647}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [type, seat, jabberwocky, at]
      additionalProperties: false
    ChaosKingdomsPlacedCard:
      description: A card that an ability has left on a hex, or has set aside.
      type: object
      properties:
        card: {type: string, maxLength: 64, minLength: 1}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        owner:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Who left it.
        charges:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Of an item that has been held.
        under:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: 'In place of `at`: the card that has set it aside.'
      required: [card]
      additionalProperties: false
    ChaosKingdomsPlacedView:
      description: A card that lies on a hex.
      type: object
      properties:
        card: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
      required: [card, at]
    ChaosKingdomsPlayer:
      description: One seat.
      type: object
      properties:
        seat: {description: 'The player''s place in `players`, from 0.', type: integer, minimum: -2147483647,
          maximum: 2147483647}
        hero:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
        faction:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
          description: Left out before placing, and after death.
        lives:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: '0 for a player who is out. Default: 5.'
        xp:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 0.'
        gold_attack:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 0.'
        last_visit:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: The city visited on their last turn (CK-8.5).
        missed_turns:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'How many of their next turns they miss. Default: 0.'
        followers:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The longest-held first, as with spells and items.
        spells:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
        items:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsHeldItem'}
            maxItems: 1000
          - {type: 'null'}
        pieces:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: '`tesseract-1` to `tesseract-4`.'
      required: [seat]
      additionalProperties: false
    ChaosKingdomsPlayerView:
      description: One seat, with all that follows from its cards.
      type: object
      properties:
        seat: {type: integer}
        hero:
          anyOf:
          - {type: string}
          - {type: 'null'}
        faction:
          anyOf:
          - {type: string}
          - {type: 'null'}
        at:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsHex'}
          - {type: 'null'}
        lives: {type: integer}
        xp: {type: integer}
        red_attack: {type: integer}
        gold_attack: {type: integer}
        attack: {type: integer}
        range: {description: How far a battle reaches without a `source`., type: integer}
        flies: {description: By flight or by teleportation., type: boolean}
        item_limit: {type: integer}
        followers:
          type: array
          items: {type: string}
        spells:
          type: array
          items: {type: string}
        items:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsItemView'}
        pieces:
          type: array
          items: {type: string}
        last_visit:
          description: The city visited on their last turn.
          anyOf:
          - {type: string}
          - {type: 'null'}
        missed_turns: {description: 'How many of their next turns they miss. Default: 0.', type: integer}
        max_lives: {type: integer, description: Only where cards can change it.}
      required: [seat, hero, faction, at, lives, xp, red_attack, gold_attack, attack, range, flies, item_limit,
        followers, spells, items, pieces, last_visit]
    ChaosKingdomsPowerUsed:
      description: A source's power was used. A spell is now discarded; a charged item has one charge
        less.
      type: object
      properties:
        type:
          type: string
          enum: [power_used]
        seat: {type: integer}
        source: {type: string}
        charges: {type: integer, description: How many are left.}
        kind:
          type: string
          enum: [hero, spell]
          description: Left out for a faction, a follower or an item.
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, source, text]
    ChaosKingdomsQuestionAnswered:
      description: A player answered a card. A secret answer, or the order given to a deck, is not told.
      type: object
      properties:
        type:
          type: string
          enum: [question_answered]
        seat: {type: integer}
        card: {type: string}
        kind:
          type: string
          enum: [cards, confirm, hex, number, option, order, player]
        option: {type: integer, description: 'For `confirm`: 1 is yes, and 0 is no.'}
        secret: {type: boolean, description: 'Default: false.'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
        target: {type: integer}
        cards:
          type: array
          items: {type: string}
        at: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        number: {type: integer}
        word: {type: string, description: Of those that the card lists.}
      required: [type, seat, card, kind, text]
    ChaosKingdomsQuestionAsked:
      description: A card waits for a player's choice. The view's `decision` has the question.
      type: object
      properties:
        type:
          type: string
          enum: [question_asked]
        seat: {type: integer}
        card: {type: string}
        kind:
          type: string
          enum: [cards, confirm, hex, number, option, order, player]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, kind, text]
    ChaosKingdomsReason:
      type: string
      enum: [card, closed, last_standing, round_limit, shrines, tesseract]
    ChaosKingdomsRecordedMove:
      description: One move of a record.
      type: object
      properties:
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/TableChance'}
          - {type: 'null'}
        by:
          anyOf:
          - type: string
            enum: [bot, host, player, timeout]
          - {type: 'null'}
          description: Who chose it. This has no bearing on the replay.
      required: [action]
      additionalProperties: false
    ChaosKingdomsRefusal:
      description: A well-formed request that the rules do not allow. It changes nothing.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
        facts:
          type: object
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: string}
          description: The figures that decide.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
        needs: {$ref: '#/components/schemas/Need'}
        events:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsEvent'}
          description: 'With `needs`: the events so far.'
        move: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a replay: the index of
            the move refused.'}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the current
            version.'}
        suggestions:
          type: array
          items: {type: string}
          description: 'From `parse`: notation to try instead.'
      required: [code, rule, detail]
    ChaosKingdomsRenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state]
      additionalProperties: false
    ChaosKingdomsReplayRequest:
      type: object
      properties:
        game:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: Checked against the route's game.
        setup:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsSetup'}
          - {type: 'null'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsState'}
          - {type: 'null'}
        scripted:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: In a seeded game, a move's `chance` comes ahead of the seed's.
        moves:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsRecordedMove'}
            maxItems: 10000
          - {type: 'null'}
        undone:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsUndoneMoves'}
            maxItems: 10000
          - {type: 'null'}
          description: Of a session's record. `tablejudge verify` checks them; a replay does not.
        commitment:
          anyOf:
          - {type: string, maxLength: 64}
          - {type: 'null'}
          description: Checked against the seed.
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOutcome'}
          - {type: 'null'}
          description: Checked against how the moves end.
        digests:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64}
            maxItems: 10001
          - {type: 'null'}
          description: Of a session's record. `tablejudge verify` checks them; a replay does not.
        events:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for the events of every move, not only the last.
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      additionalProperties: false
      if:
        required: [setup]
        properties:
          setup:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          state: {type: 'null'}
        additionalProperties: true
      else:
        required: [state]
        properties:
          state:
            not: {type: 'null'}
        additionalProperties: true
    ChaosKingdomsResign:
      description: Leave the game. Any seat still playing may send it at any time; it is never listed.
      type: object
      properties:
        type:
          type: string
          enum: [resign]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsRetaliateDecision:
      description: A player who was attacked may strike back.
      type: object
      properties:
        type:
          type: string
          enum: [retaliate]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        attacker: {type: integer, minimum: -2147483647, maximum: 2147483647}
      required: [type, seat, attacker]
      additionalProperties: false
    ChaosKingdomsRetaliationDeclined:
      description: A player chose not to strike back.
      type: object
      properties:
        type:
          type: string
          enum: [retaliation_declined]
        seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    ChaosKingdomsRoll:
      description: Roll the die for the move (CK-2.2).
      type: object
      properties:
        type:
          type: string
          enum: [roll]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsRolled:
      description: The die was rolled for the move.
      type: object
      properties:
        type:
          type: string
          enum: [rolled]
        seat: {type: integer}
        roll: {type: integer}
        steps: {description: 'How far the move may go, longer moves included.', type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, roll, steps, text]
    ChaosKingdomsScenario:
      description: A named, seeded position for a client's tests to start from.
      type: object
      properties:
        name: {type: string}
        description: {type: string}
        phase: {description: The phase that the position's view shows., type: string}
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        action: {$ref: '#/components/schemas/ChaosKingdomsAction', description: 'A legal action to try,
            unless it is over.'}
      required: [name, description, phase, state]
    ChaosKingdomsSearch:
      description: Roll for an encounter on a hex without an icon (CK-3.2).
      type: object
      properties:
        type:
          type: string
          enum: [search]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsSearched:
      description: The die was rolled for a search.
      type: object
      properties:
        type:
          type: string
          enum: [searched]
        seat: {type: integer}
        roll: {type: integer}
        found: {type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, roll, found, text]
    ChaosKingdomsSell:
      description: Discard loot in a city for its XP (CK-8.3).
      type: object
      properties:
        type:
          type: string
          enum: [sell]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        cards:
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 1000
      required: [type, seat, cards]
      additionalProperties: false
    ChaosKingdomsSessionEvents:
      description: The session as it is now, and the events of some whole versions.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/ChaosKingdomsOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOutcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/ChaosKingdomsView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsOffer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
        next_after: {description: 'Send this as `after` next. Below `version`, more is ready.', type: integer,
          minimum: 0, maximum: 2147483647}
        events:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/ChaosKingdomsGameStarted'}
            - {$ref: '#/components/schemas/ChaosKingdomsCharacterChosen'}
            - {$ref: '#/components/schemas/ChaosKingdomsHeroPlaced'}
            - {$ref: '#/components/schemas/ChaosKingdomsJabberwockyPlaced'}
            - {$ref: '#/components/schemas/ChaosKingdomsTurnStarted'}
            - {$ref: '#/components/schemas/ChaosKingdomsEquipped'}
            - {$ref: '#/components/schemas/ChaosKingdomsPowerUsed'}
            - {$ref: '#/components/schemas/ChaosKingdomsRolled'}
            - {$ref: '#/components/schemas/ChaosKingdomsMoved'}
            - {$ref: '#/components/schemas/ChaosKingdomsSearched'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardDrawn'}
            - {$ref: '#/components/schemas/ChaosKingdomsDeckRefilled'}
            - {$ref: '#/components/schemas/ChaosKingdomsDeckEmpty'}
            - {$ref: '#/components/schemas/ChaosKingdomsItemCharged'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsGained'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsDiscarded'}
            - {$ref: '#/components/schemas/ChaosKingdomsManualEffect'}
            - {$ref: '#/components/schemas/ChaosKingdomsLivesChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsXpChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsGoldGained'}
            - {$ref: '#/components/schemas/ChaosKingdomsAttackDeclared'}
            - {$ref: '#/components/schemas/ChaosKingdomsBattle'}
            - {$ref: '#/components/schemas/ChaosKingdomsRetaliationDeclined'}
            - {$ref: '#/components/schemas/ChaosKingdomsDecisionLapsed'}
            - {$ref: '#/components/schemas/ChaosKingdomsDied'}
            - {$ref: '#/components/schemas/ChaosKingdomsPileDropped'}
            - {$ref: '#/components/schemas/ChaosKingdomsCityCaptured'}
            - {$ref: '#/components/schemas/ChaosKingdomsCitiesAbandoned'}
            - {$ref: '#/components/schemas/ChaosKingdomsCityVisited'}
            - {$ref: '#/components/schemas/ChaosKingdomsShrineBuilt'}
            - {$ref: '#/components/schemas/ChaosKingdomsPermissionAsked'}
            - {$ref: '#/components/schemas/ChaosKingdomsPermissionAnswered'}
            - {$ref: '#/components/schemas/ChaosKingdomsTradeOffered'}
            - {$ref: '#/components/schemas/ChaosKingdomsTradeAnswered'}
            - {$ref: '#/components/schemas/ChaosKingdomsPassed'}
            - {$ref: '#/components/schemas/ChaosKingdomsGameOver'}
            - {$ref: '#/components/schemas/ChaosKingdomsAbilityTriggered'}
            - {$ref: '#/components/schemas/ChaosKingdomsQuestionAsked'}
            - {$ref: '#/components/schemas/ChaosKingdomsQuestionAnswered'}
            - {$ref: '#/components/schemas/ChaosKingdomsNoteWritten'}
            - {$ref: '#/components/schemas/ChaosKingdomsNoteShown'}
            - {$ref: '#/components/schemas/ChaosKingdomsDieRolled'}
            - {$ref: '#/components/schemas/ChaosKingdomsDieChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsCancelled'}
            - {$ref: '#/components/schemas/ChaosKingdomsEffectApplied'}
            - {$ref: '#/components/schemas/ChaosKingdomsEffectEnded'}
            - {$ref: '#/components/schemas/ChaosKingdomsCountersChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsChargesChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsGoldLost'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardMet'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsPlaced'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsSetAside'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsReturned'}
            - {$ref: '#/components/schemas/ChaosKingdomsDeckSeen'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsSeen'}
            - {$ref: '#/components/schemas/ChaosKingdomsJabberwockyMoved'}
            - {$ref: '#/components/schemas/ChaosKingdomsTerrainChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsCityMoved'}
            - {$ref: '#/components/schemas/ChaosKingdomsHexMarked'}
            - {$ref: '#/components/schemas/ChaosKingdomsShrineRazed'}
            - {$ref: '#/components/schemas/ChaosKingdomsTurnMissed'}
            - {$ref: '#/components/schemas/ChaosKingdomsTurnsChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsOrderReversed'}
            - {$ref: '#/components/schemas/ChaosKingdomsChainCut'}
            - {$ref: '#/components/schemas/ChaosKingdomsAdjusted'}
            - {$ref: '#/components/schemas/SeatJoined'}
            - {$ref: '#/components/schemas/SeatInvited'}
            - {$ref: '#/components/schemas/TimedOut'}
            - {$ref: '#/components/schemas/SessionClosed'}
            - {$ref: '#/components/schemas/SeatLeft'}
            - {$ref: '#/components/schemas/BotSeated'}
            - {$ref: '#/components/schemas/BotRemoved'}
            - {$ref: '#/components/schemas/SessionPaused'}
            - {$ref: '#/components/schemas/SessionResting'}
            - {$ref: '#/components/schemas/SessionResumed'}
            - {$ref: '#/components/schemas/Undone'}
            - {$ref: '#/components/schemas/RematchOffered'}
            discriminator:
              propertyName: type
              mapping: {game_started: '#/components/schemas/ChaosKingdomsGameStarted', character_chosen: '#/components/schemas/ChaosKingdomsCharacterChosen',
                hero_placed: '#/components/schemas/ChaosKingdomsHeroPlaced', jabberwocky_placed: '#/components/schemas/ChaosKingdomsJabberwockyPlaced',
                turn_started: '#/components/schemas/ChaosKingdomsTurnStarted', equipped: '#/components/schemas/ChaosKingdomsEquipped',
                power_used: '#/components/schemas/ChaosKingdomsPowerUsed', rolled: '#/components/schemas/ChaosKingdomsRolled',
                moved: '#/components/schemas/ChaosKingdomsMoved', searched: '#/components/schemas/ChaosKingdomsSearched',
                card_drawn: '#/components/schemas/ChaosKingdomsCardDrawn', deck_refilled: '#/components/schemas/ChaosKingdomsDeckRefilled',
                deck_empty: '#/components/schemas/ChaosKingdomsDeckEmpty', item_charged: '#/components/schemas/ChaosKingdomsItemCharged',
                cards_gained: '#/components/schemas/ChaosKingdomsCardsGained', cards_discarded: '#/components/schemas/ChaosKingdomsCardsDiscarded',
                manual_effect: '#/components/schemas/ChaosKingdomsManualEffect', lives_changed: '#/components/schemas/ChaosKingdomsLivesChanged',
                xp_changed: '#/components/schemas/ChaosKingdomsXpChanged', gold_gained: '#/components/schemas/ChaosKingdomsGoldGained',
                attack_declared: '#/components/schemas/ChaosKingdomsAttackDeclared', battle: '#/components/schemas/ChaosKingdomsBattle',
                retaliation_declined: '#/components/schemas/ChaosKingdomsRetaliationDeclined', decision_lapsed: '#/components/schemas/ChaosKingdomsDecisionLapsed',
                died: '#/components/schemas/ChaosKingdomsDied', pile_dropped: '#/components/schemas/ChaosKingdomsPileDropped',
                city_captured: '#/components/schemas/ChaosKingdomsCityCaptured', cities_abandoned: '#/components/schemas/ChaosKingdomsCitiesAbandoned',
                city_visited: '#/components/schemas/ChaosKingdomsCityVisited', shrine_built: '#/components/schemas/ChaosKingdomsShrineBuilt',
                permission_asked: '#/components/schemas/ChaosKingdomsPermissionAsked', permission_answered: '#/components/schemas/ChaosKingdomsPermissionAnswered',
                trade_offered: '#/components/schemas/ChaosKingdomsTradeOffered', trade_answered: '#/components/schemas/ChaosKingdomsTradeAnswered',
                passed: '#/components/schemas/ChaosKingdomsPassed', game_over: '#/components/schemas/ChaosKingdomsGameOver',
                ability_triggered: '#/components/schemas/ChaosKingdomsAbilityTriggered', question_asked: '#/components/schemas/ChaosKingdomsQuestionAsked',
                question_answered: '#/components/schemas/ChaosKingdomsQuestionAnswered', note_written: '#/components/schemas/ChaosKingdomsNoteWritten',
                note_shown: '#/components/schemas/ChaosKingdomsNoteShown', die_rolled: '#/components/schemas/ChaosKingdomsDieRolled',
                die_changed: '#/components/schemas/ChaosKingdomsDieChanged', cancelled: '#/components/schemas/ChaosKingdomsCancelled',
                effect_applied: '#/components/schemas/ChaosKingdomsEffectApplied', effect_ended: '#/components/schemas/ChaosKingdomsEffectEnded',
                counters_changed: '#/components/schemas/ChaosKingdomsCountersChanged', charges_changed: '#/components/schemas/ChaosKingdomsChargesChanged',
                gold_lost: '#/components/schemas/ChaosKingdomsGoldLost', card_met: '#/components/schemas/ChaosKingdomsCardMet',
                cards_placed: '#/components/schemas/ChaosKingdomsCardsPlaced', cards_set_aside: '#/components/schemas/ChaosKingdomsCardsSetAside',
                cards_returned: '#/components/schemas/ChaosKingdomsCardsReturned', deck_seen: '#/components/schemas/ChaosKingdomsDeckSeen',
                cards_seen: '#/components/schemas/ChaosKingdomsCardsSeen', jabberwocky_moved: '#/components/schemas/ChaosKingdomsJabberwockyMoved',
                terrain_changed: '#/components/schemas/ChaosKingdomsTerrainChanged', city_moved: '#/components/schemas/ChaosKingdomsCityMoved',
                hex_marked: '#/components/schemas/ChaosKingdomsHexMarked', shrine_razed: '#/components/schemas/ChaosKingdomsShrineRazed',
                turn_missed: '#/components/schemas/ChaosKingdomsTurnMissed', turns_changed: '#/components/schemas/ChaosKingdomsTurnsChanged',
                order_reversed: '#/components/schemas/ChaosKingdomsOrderReversed', chain_cut: '#/components/schemas/ChaosKingdomsChainCut',
                adjusted: '#/components/schemas/ChaosKingdomsAdjusted', seat_joined: '#/components/schemas/SeatJoined',
                seat_invited: '#/components/schemas/SeatInvited', timed_out: '#/components/schemas/TimedOut',
                session_closed: '#/components/schemas/SessionClosed', seat_left: '#/components/schemas/SeatLeft',
                bot_seated: '#/components/schemas/BotSeated', bot_removed: '#/components/schemas/BotRemoved',
                session_paused: '#/components/schemas/SessionPaused', session_resting: '#/components/schemas/SessionResting',
                session_resumed: '#/components/schemas/SessionResumed', undone: '#/components/schemas/Undone',
                rematch_offered: '#/components/schemas/RematchOffered'}
            required: [version, index]
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest, next_after, events]
    ChaosKingdomsSessionMove:
      description: The session as it is now, and the events of the move that was sent.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/ChaosKingdomsOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOutcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/ChaosKingdomsView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsOffer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
        repeated: {description: 'The move had been made already, and was not made again.', type: boolean}
        events:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/ChaosKingdomsGameStarted'}
            - {$ref: '#/components/schemas/ChaosKingdomsCharacterChosen'}
            - {$ref: '#/components/schemas/ChaosKingdomsHeroPlaced'}
            - {$ref: '#/components/schemas/ChaosKingdomsJabberwockyPlaced'}
            - {$ref: '#/components/schemas/ChaosKingdomsTurnStarted'}
            - {$ref: '#/components/schemas/ChaosKingdomsEquipped'}
            - {$ref: '#/components/schemas/ChaosKingdomsPowerUsed'}
            - {$ref: '#/components/schemas/ChaosKingdomsRolled'}
            - {$ref: '#/components/schemas/ChaosKingdomsMoved'}
            - {$ref: '#/components/schemas/ChaosKingdomsSearched'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardDrawn'}
            - {$ref: '#/components/schemas/ChaosKingdomsDeckRefilled'}
            - {$ref: '#/components/schemas/ChaosKingdomsDeckEmpty'}
            - {$ref: '#/components/schemas/ChaosKingdomsItemCharged'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsGained'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsDiscarded'}
            - {$ref: '#/components/schemas/ChaosKingdomsManualEffect'}
            - {$ref: '#/components/schemas/ChaosKingdomsLivesChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsXpChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsGoldGained'}
            - {$ref: '#/components/schemas/ChaosKingdomsAttackDeclared'}
            - {$ref: '#/components/schemas/ChaosKingdomsBattle'}
            - {$ref: '#/components/schemas/ChaosKingdomsRetaliationDeclined'}
            - {$ref: '#/components/schemas/ChaosKingdomsDecisionLapsed'}
            - {$ref: '#/components/schemas/ChaosKingdomsDied'}
            - {$ref: '#/components/schemas/ChaosKingdomsPileDropped'}
            - {$ref: '#/components/schemas/ChaosKingdomsCityCaptured'}
            - {$ref: '#/components/schemas/ChaosKingdomsCitiesAbandoned'}
            - {$ref: '#/components/schemas/ChaosKingdomsCityVisited'}
            - {$ref: '#/components/schemas/ChaosKingdomsShrineBuilt'}
            - {$ref: '#/components/schemas/ChaosKingdomsPermissionAsked'}
            - {$ref: '#/components/schemas/ChaosKingdomsPermissionAnswered'}
            - {$ref: '#/components/schemas/ChaosKingdomsTradeOffered'}
            - {$ref: '#/components/schemas/ChaosKingdomsTradeAnswered'}
            - {$ref: '#/components/schemas/ChaosKingdomsPassed'}
            - {$ref: '#/components/schemas/ChaosKingdomsGameOver'}
            - {$ref: '#/components/schemas/ChaosKingdomsAbilityTriggered'}
            - {$ref: '#/components/schemas/ChaosKingdomsQuestionAsked'}
            - {$ref: '#/components/schemas/ChaosKingdomsQuestionAnswered'}
            - {$ref: '#/components/schemas/ChaosKingdomsNoteWritten'}
            - {$ref: '#/components/schemas/ChaosKingdomsNoteShown'}
            - {$ref: '#/components/schemas/ChaosKingdomsDieRolled'}
            - {$ref: '#/components/schemas/ChaosKingdomsDieChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsCancelled'}
            - {$ref: '#/components/schemas/ChaosKingdomsEffectApplied'}
            - {$ref: '#/components/schemas/ChaosKingdomsEffectEnded'}
            - {$ref: '#/components/schemas/ChaosKingdomsCountersChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsChargesChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsGoldLost'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardMet'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsPlaced'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsSetAside'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsReturned'}
            - {$ref: '#/components/schemas/ChaosKingdomsDeckSeen'}
            - {$ref: '#/components/schemas/ChaosKingdomsCardsSeen'}
            - {$ref: '#/components/schemas/ChaosKingdomsJabberwockyMoved'}
            - {$ref: '#/components/schemas/ChaosKingdomsTerrainChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsCityMoved'}
            - {$ref: '#/components/schemas/ChaosKingdomsHexMarked'}
            - {$ref: '#/components/schemas/ChaosKingdomsShrineRazed'}
            - {$ref: '#/components/schemas/ChaosKingdomsTurnMissed'}
            - {$ref: '#/components/schemas/ChaosKingdomsTurnsChanged'}
            - {$ref: '#/components/schemas/ChaosKingdomsOrderReversed'}
            - {$ref: '#/components/schemas/ChaosKingdomsChainCut'}
            - {$ref: '#/components/schemas/ChaosKingdomsAdjusted'}
            - {$ref: '#/components/schemas/SeatJoined'}
            - {$ref: '#/components/schemas/SeatInvited'}
            - {$ref: '#/components/schemas/TimedOut'}
            - {$ref: '#/components/schemas/SessionClosed'}
            - {$ref: '#/components/schemas/SeatLeft'}
            - {$ref: '#/components/schemas/BotSeated'}
            - {$ref: '#/components/schemas/BotRemoved'}
            - {$ref: '#/components/schemas/SessionPaused'}
            - {$ref: '#/components/schemas/SessionResting'}
            - {$ref: '#/components/schemas/SessionResumed'}
            - {$ref: '#/components/schemas/Undone'}
            - {$ref: '#/components/schemas/RematchOffered'}
            discriminator:
              propertyName: type
              mapping: {game_started: '#/components/schemas/ChaosKingdomsGameStarted', character_chosen: '#/components/schemas/ChaosKingdomsCharacterChosen',
                hero_placed: '#/components/schemas/ChaosKingdomsHeroPlaced', jabberwocky_placed: '#/components/schemas/ChaosKingdomsJabberwockyPlaced',
                turn_started: '#/components/schemas/ChaosKingdomsTurnStarted', equipped: '#/components/schemas/ChaosKingdomsEquipped',
                power_used: '#/components/schemas/ChaosKingdomsPowerUsed', rolled: '#/components/schemas/ChaosKingdomsRolled',
                moved: '#/components/schemas/ChaosKingdomsMoved', searched: '#/components/schemas/ChaosKingdomsSearched',
                card_drawn: '#/components/schemas/ChaosKingdomsCardDrawn', deck_refilled: '#/components/schemas/ChaosKingdomsDeckRefilled',
                deck_empty: '#/components/schemas/ChaosKingdomsDeckEmpty', item_charged: '#/components/schemas/ChaosKingdomsItemCharged',
                cards_gained: '#/components/schemas/ChaosKingdomsCardsGained', cards_discarded: '#/components/schemas/ChaosKingdomsCardsDiscarded',
                manual_effect: '#/components/schemas/ChaosKingdomsManualEffect', lives_changed: '#/components/schemas/ChaosKingdomsLivesChanged',
                xp_changed: '#/components/schemas/ChaosKingdomsXpChanged', gold_gained: '#/components/schemas/ChaosKingdomsGoldGained',
                attack_declared: '#/components/schemas/ChaosKingdomsAttackDeclared', battle: '#/components/schemas/ChaosKingdomsBattle',
                retaliation_declined: '#/components/schemas/ChaosKingdomsRetaliationDeclined', decision_lapsed: '#/components/schemas/ChaosKingdomsDecisionLapsed',
                died: '#/components/schemas/ChaosKingdomsDied', pile_dropped: '#/components/schemas/ChaosKingdomsPileDropped',
                city_captured: '#/components/schemas/ChaosKingdomsCityCaptured', cities_abandoned: '#/components/schemas/ChaosKingdomsCitiesAbandoned',
                city_visited: '#/components/schemas/ChaosKingdomsCityVisited', shrine_built: '#/components/schemas/ChaosKingdomsShrineBuilt',
                permission_asked: '#/components/schemas/ChaosKingdomsPermissionAsked', permission_answered: '#/components/schemas/ChaosKingdomsPermissionAnswered',
                trade_offered: '#/components/schemas/ChaosKingdomsTradeOffered', trade_answered: '#/components/schemas/ChaosKingdomsTradeAnswered',
                passed: '#/components/schemas/ChaosKingdomsPassed', game_over: '#/components/schemas/ChaosKingdomsGameOver',
                ability_triggered: '#/components/schemas/ChaosKingdomsAbilityTriggered', question_asked: '#/components/schemas/ChaosKingdomsQuestionAsked',
                question_answered: '#/components/schemas/ChaosKingdomsQuestionAnswered', note_written: '#/components/schemas/ChaosKingdomsNoteWritten',
                note_shown: '#/components/schemas/ChaosKingdomsNoteShown', die_rolled: '#/components/schemas/ChaosKingdomsDieRolled',
                die_changed: '#/components/schemas/ChaosKingdomsDieChanged', cancelled: '#/components/schemas/ChaosKingdomsCancelled',
                effect_applied: '#/components/schemas/ChaosKingdomsEffectApplied', effect_ended: '#/components/schemas/ChaosKingdomsEffectEnded',
                counters_changed: '#/components/schemas/ChaosKingdomsCountersChanged', charges_changed: '#/components/schemas/ChaosKingdomsChargesChanged',
                gold_lost: '#/components/schemas/ChaosKingdomsGoldLost', card_met: '#/components/schemas/ChaosKingdomsCardMet',
                cards_placed: '#/components/schemas/ChaosKingdomsCardsPlaced', cards_set_aside: '#/components/schemas/ChaosKingdomsCardsSetAside',
                cards_returned: '#/components/schemas/ChaosKingdomsCardsReturned', deck_seen: '#/components/schemas/ChaosKingdomsDeckSeen',
                cards_seen: '#/components/schemas/ChaosKingdomsCardsSeen', jabberwocky_moved: '#/components/schemas/ChaosKingdomsJabberwockyMoved',
                terrain_changed: '#/components/schemas/ChaosKingdomsTerrainChanged', city_moved: '#/components/schemas/ChaosKingdomsCityMoved',
                hex_marked: '#/components/schemas/ChaosKingdomsHexMarked', shrine_razed: '#/components/schemas/ChaosKingdomsShrineRazed',
                turn_missed: '#/components/schemas/ChaosKingdomsTurnMissed', turns_changed: '#/components/schemas/ChaosKingdomsTurnsChanged',
                order_reversed: '#/components/schemas/ChaosKingdomsOrderReversed', chain_cut: '#/components/schemas/ChaosKingdomsChainCut',
                adjusted: '#/components/schemas/ChaosKingdomsAdjusted', seat_joined: '#/components/schemas/SeatJoined',
                seat_invited: '#/components/schemas/SeatInvited', timed_out: '#/components/schemas/TimedOut',
                session_closed: '#/components/schemas/SessionClosed', seat_left: '#/components/schemas/SeatLeft',
                bot_seated: '#/components/schemas/BotSeated', bot_removed: '#/components/schemas/BotRemoved',
                session_paused: '#/components/schemas/SessionPaused', session_resting: '#/components/schemas/SessionResting',
                session_resumed: '#/components/schemas/SessionResumed', undone: '#/components/schemas/Undone',
                rematch_offered: '#/components/schemas/RematchOffered'}
            required: [version, index]
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest, repeated, events]
    ChaosKingdomsSessionRecord:
      description: A whole game, from `setup` or `state`. `replay` and `tablejudge verify` take it as
        it is.
      type: object
      properties:
        game: {type: string}
        setup: {$ref: '#/components/schemas/ChaosKingdomsPinnedSetup'}
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        scripted: {description: 'Test mode put the moves'' `chance` ahead of the seed''s. Default: false.',
          type: boolean}
        moves:
          description: The moves that stand.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsRecordedMove'}
        undone:
          description: Each undo, the earliest first.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsUndoneMoves'}
        commitment: {type: string, description: Left out if the session had none.}
        outcome: {$ref: '#/components/schemas/ChaosKingdomsOutcome'}
        digests:
          description: 'A hash chain: that of the start, then one for each move.'
          type: array
          items: {type: string}
      required: [game, moves, outcome, digests]
    ChaosKingdomsSetup:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 6, description: How many seats there are.}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards, in place of a seed.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOptions'}
          - {type: 'null'}
      required: [players]
      additionalProperties: false
    ChaosKingdomsShrineBuilt:
      description: A player built a shrine.
      type: object
      properties:
        type:
          type: string
          enum: [shrine_built]
        seat: {type: integer}
        city: {type: string}
        shrines: {description: How many they have now., type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, city, shrines, text]
    ChaosKingdomsShrineRazed:
      description: A card destroyed a shrine.
      type: object
      properties:
        type:
          type: string
          enum: [shrine_razed]
        city: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, city, text]
    ChaosKingdomsSnapshot:
      description: A session as one token may see it. Times are Unix time, in seconds with a fraction.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/ChaosKingdomsOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOutcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/ChaosKingdomsView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsOffer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest]
    ChaosKingdomsSpell:
      description: Loot that is discarded when its power is used.
      type: object
      properties:
        kind:
          type: string
          enum: [spell]
        id: {type: string, maxLength: 64, minLength: 1}
        name: {type: string, maxLength: 80, minLength: 1}
        flavour: {type: string, maxLength: 1000, description: 'Colour, with no bearing on play.'}
        text: {type: string, maxLength: 1000, description: 'What it does, in words. Written from its effects
            if left out.'}
        tags:
          description: Words of your own, for abilities to name it by.
          type: array
          items: {type: string, maxLength: 64, minLength: 1}
          maxItems: 8
        abilities:
          description: What it does, in the language of abilities.
          type: array
          items: {type: object}
          maxItems: 8
        copies: {description: 'In a file: how many of this card the deck has. Default: 1.', type: integer,
          minimum: 1, maximum: 20}
        copy_of: {type: string, maxLength: 64, minLength: 1, description: 'In a served pack: the card
            that this one is a copy of.'}
        attack: {description: 'Lasting: red attack (CK-4.3). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        range: {description: 'Lasting: how far every battle reaches (CK-5.4). Default: 1.', type: integer,
          minimum: 1, maximum: 100}
        flight: {description: 'Lasting: water is like any other hex (CK-2.5). Default: false.', type: boolean}
        teleportation: {description: 'Lasting: the same as `flight` (CK-2.6). Default: false.', type: boolean}
        carry: {description: 'Lasting: more items may be held (CK-4.2). Default: 0.', type: integer, minimum: 0,
          maximum: 100}
        boost: {type: integer, minimum: 1, maximum: 100, description: 'Power: attack added to one battle
            (CK-5.2).'}
        strike: {type: integer, minimum: 1, maximum: 100, description: 'Power: the range lent to one attack
            (CK-5.4).'}
        destroy: {$ref: '#/components/schemas/ChaosKingdomsDestroying'}
        steal: {$ref: '#/components/schemas/ChaosKingdomsStealing'}
        heal: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: lives regained
            (CK-4.9).'}
        fly: {description: 'Power, before rolling: flight for the turn (CK-4.9). Default: false.', type: boolean}
        stride: {type: integer, minimum: 1, maximum: 20, description: 'Power, before rolling: hexes added
            to the move.'}
        jump: {type: integer, minimum: 1, maximum: 100, description: 'Power, in place of the move: go
            up to this far.'}
        manual: {type: string, maxLength: 1000, description: 'Power, before rolling: only emits this text.'}
        xp: {description: 'What selling, beating or destroying it gives. Default: 0.', type: integer,
          minimum: 0, maximum: 100}
      required: [kind, id, name]
    ChaosKingdomsState:
      description: A game of Chaos Kingdoms. A deck is its cards that are found nowhere else.
      type: object
      properties:
        game:
          type: string
          enum: [chaos-kingdoms]
        format: {description: The version of the state's shape., type: integer, minimum: 0, maximum: 2147483647}
        rules: {description: The revision of the rulebook that the game is played by., type: integer,
          minimum: 0, maximum: 2147483647}
        pack: {description: 'The board and cards, as `name@version`.', type: string, maxLength: 80, minLength: 1}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. A table game has none.
        draws:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'How many draws the seed has given so far. Default: 0.'
        options:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOptions'}
          - {type: 'null'}
        first_seat:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'A round begins when play reaches or passes this seat. Default: 0.'
        round:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 1.'
        turn:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Whose turn it is. Default: 0.'
        phase:
          anyOf:
          - type: string
            enum: [action, end, move, over, setup, start]
          - {type: 'null'}
          description: 'How far the turn has come. At `end` the action is spent, but a decision is open.
            Default: "start".'
        roll:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: The movement die, in phase `move`.
        players:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPlayer'}
          maxItems: 64
        cities:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsClaim'}
            maxItems: 100
          - {type: 'null'}
          description: A city that is not listed is neutral.
        jabberwockies:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsJabberwocky'}
            maxItems: 64
          - {type: 'null'}
        piles:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsPile'}
            maxItems: 64
          - {type: 'null'}
        discards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: Of both decks, the newest last.
        decision:
          anyOf:
          - oneOf:
            - {$ref: '#/components/schemas/ChaosKingdomsFightDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsTakeDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsDefendDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsRetaliateDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsPermissionDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsTradeDecision'}
            discriminator:
              propertyName: type
              mapping: {fight: '#/components/schemas/ChaosKingdomsFightDecision', take: '#/components/schemas/ChaosKingdomsTakeDecision',
                defend: '#/components/schemas/ChaosKingdomsDefendDecision', retaliate: '#/components/schemas/ChaosKingdomsRetaliateDecision',
                permission: '#/components/schemas/ChaosKingdomsPermissionDecision', trade: '#/components/schemas/ChaosKingdomsTradeDecision'}
          - {type: 'null'}
          description: What is asked. A player over the item limit discards before it.
        equipped:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'The items in use were picked this turn (CK-4.6). Default: false.'
        activated:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: The sources used before rolling this turn (CK-4.9).
        permissions:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsPermission'}
            maxItems: 100
          - {type: 'null'}
        trades_asked:
          anyOf:
          - type: array
            items: {type: integer, minimum: -2147483647, maximum: 2147483647}
            maxItems: 64
          - {type: 'null'}
          description: The seats offered a trade this turn (CK-6.9).
        actions_taken:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Counted only where a turn can have several. Default: 0.'
        passed:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'There, whether the rest of them are given up. Default: false.'
        visited:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: There, the city visited this turn.
        pending:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsPending'}
            maxItems: 1000
          - {type: 'null'}
          description: What is still to be done, from the front. It waits while a `decision` is open.
        chain:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'The steps that abilities have taken in this chain (CK-9.7). Default: 0.'
        applied:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsApplied'}
            maxItems: 100
          - {type: 'null'}
        used:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsUsedAbility'}
            maxItems: 10000
          - {type: 'null'}
        counters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsCounter'}
            maxItems: 1200
          - {type: 'null'}
        placed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsPlacedCard'}
            maxItems: 1000
          - {type: 'null'}
        marks:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsHexToken'}
            maxItems: 100
          - {type: 'null'}
        deck_top:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsTopCard'}
            maxItems: 1000
          - {type: 'null'}
          description: Secret. Each deck's next card comes first.
        extra_turn:
          anyOf:
          - type: string
            enum: [next, now]
          - {type: 'null'}
          description: The player has another turn, or is taking it.
        more_turns:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'How many extra turns follow that one. Default: 0.'
        hexes:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsChangedHex'}
            maxItems: 100
          - {type: 'null'}
        reversed:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Play goes anticlockwise (CK-9.11). Default: false.'
        winners:
          anyOf:
          - type: array
            items: {type: integer, minimum: -2147483647, maximum: 2147483647}
            maxItems: 32
          - {type: 'null'}
          description: The seats that a card has made win (CK-9.11).
        barred:
          anyOf:
          - type: array
            items: {type: integer, minimum: -2147483647, maximum: 2147483647}
            maxItems: 32
          - {type: 'null'}
          description: 'Once it is over: the seats that were forbidden to win.'
        happened:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ChaosKingdomsHappening'}
            maxItems: 200
          - {type: 'null'}
          description: This turn, as far as some card asks about it.
      required: [game, format, rules, pack, players]
      additionalProperties: false
    ChaosKingdomsSteal:
      description: Steal an opponent's loot or piece (CK-6.6).
      type: object
      properties:
        type:
          type: string
          enum: [steal]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        source: {type: string, maxLength: 64, minLength: 1}
        card: {type: string, maxLength: 64, minLength: 1}
      required: [type, seat, source, card]
      additionalProperties: false
    ChaosKingdomsStealing:
      description: The power to steal an opponent's loot (CK-6.6).
      type: object
      properties:
        range: {type: integer, minimum: 1, maximum: 100}
        pieces: {description: 'Whether it takes tesseract pieces too (CK-7.3). Default: true.', type: boolean}
      required: [range]
    ChaosKingdomsStep:
      description: A position, how it came about and what may happen next.
      type: object
      properties:
        state: {description: Send this back with the next action. It holds every secret., $ref: '#/components/schemas/ChaosKingdomsState'}
        view: {$ref: '#/components/schemas/ChaosKingdomsView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsEvent'}
        to_act:
          description: Null when the game is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        legal:
          description: Together, exactly the legal actions, but for `resign`.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsOffer'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/ChaosKingdomsOutcome'}
          - {type: 'null'}
      required: [state, view, events, to_act, legal, outcome]
    ChaosKingdomsSuggestRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        bot:
          type: string
          enum: [greedy, random, search]
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Varies the bot's own choices. It is not the game's seed.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [bot, state]
      additionalProperties: false
    ChaosKingdomsSuggestion:
      description: What a bot would do in the place of the seat to act.
      type: object
      properties:
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
      required: [action]
    ChaosKingdomsTakeDecision:
      description: The follower or item that was drawn may be taken.
      type: object
      properties:
        type:
          type: string
          enum: [take]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        card: {type: string, maxLength: 64, minLength: 1}
        charges:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Only for an item that was left on a hex with some.
      required: [type, seat, card]
      additionalProperties: false
    ChaosKingdomsTerrainChanged:
      description: A card gave hexes another terrain.
      type: object
      properties:
        type:
          type: string
          enum: [terrain_changed]
        card: {type: string}
        hexes:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsHex'}
        terrain:
          type: string
          enum: [adventure, city, plain, water]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, card, hexes, terrain, text]
    ChaosKingdomsTopCard:
      description: A card whose place on top of its deck is fixed.
      type: object
      properties:
        deck:
          type: string
          enum: [encounter, loot]
        card: {type: string, maxLength: 64, minLength: 1}
        seen_by:
          anyOf:
          - type: array
            items: {type: integer, minimum: -2147483647, maximum: 2147483647}
            maxItems: 32
          - {type: 'null'}
      required: [deck, card]
      additionalProperties: false
    ChaosKingdomsTopCardView:
      description: A card that the viewer knows to be near the top of its deck.
      type: object
      properties:
        place: {description: 0 is the next to be drawn., type: integer}
        card: {type: string}
      required: [place, card]
    ChaosKingdomsTradeAnswered:
      description: A player answered the offer of a trade.
      type: object
      properties:
        type:
          type: string
          enum: [trade_answered]
        seat: {type: integer}
        accepted: {type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, accepted, text]
    ChaosKingdomsTradeDecision:
      description: The player whose turn it is offers a trade.
      type: object
      properties:
        type:
          type: string
          enum: [trade]
        seat: {description: Who must answer., type: integer, minimum: -2147483647, maximum: 2147483647}
        give:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: What the player who offers would give.
        take:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 1000
          - {type: 'null'}
          description: What they would take from this seat.
      required: [type, seat]
      additionalProperties: false
    ChaosKingdomsTradeOffered:
      description: A player offered a trade.
      type: object
      properties:
        type:
          type: string
          enum: [trade_offered]
        seat: {type: integer}
        target: {type: integer}
        give:
          type: array
          items: {type: string}
        take:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, target, give, take, text]
    ChaosKingdomsTurnMissed:
      description: A player missed a turn.
      type: object
      properties:
        type:
          type: string
          enum: [turn_missed]
        seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    ChaosKingdomsTurnStarted:
      description: A player's turn began.
      type: object
      properties:
        type:
          type: string
          enum: [turn_started]
        seat: {type: integer}
        round: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, round, text]
    ChaosKingdomsTurnsChanged:
      description: A card gave a player another turn, took turns away, or ended this one.
      type: object
      properties:
        type:
          type: string
          enum: [turns_changed]
        seat: {type: integer}
        card: {type: string}
        change: {description: 'Above 0 for extra turns, below 0 for missed ones, 0 for the end.', type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, change, text]
    ChaosKingdomsUndoneMoves:
      description: The moves that one undo took back.
      type: object
      properties:
        after: {description: How many of the moves that stood at the time came before them., type: integer,
          minimum: 0, maximum: 2147483647}
        moves:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsRecordedMove'}
      required: [after, moves]
      additionalProperties: false
    ChaosKingdomsUnplacedJabberwocky:
      description: A Jabberwocky that is still to be placed.
      type: object
      properties:
        jabberwocky: {type: integer}
        attack: {type: integer}
      required: [jabberwocky, attack]
    ChaosKingdomsUsedAbility:
      description: An ability with `once` that cannot be used again yet.
      type: object
      properties:
        card: {type: string, maxLength: 64, minLength: 1}
        ability:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 0.'
        seat:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: Only for one that several players can have.
      required: [card]
      additionalProperties: false
    ChaosKingdomsValidateInSessionRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The version that the action was chosen at.
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
      required: [action]
      additionalProperties: false
    ChaosKingdomsValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ChaosKingdomsState'}
        action: {$ref: '#/components/schemas/ChaosKingdomsAction'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    ChaosKingdomsVerdict:
      description: Whether an action is legal.
      type: object
      properties:
        valid: {type: boolean}
        odds: {$ref: '#/components/schemas/Odds', description: For a legal battle.}
        refusal: {$ref: '#/components/schemas/ChaosKingdomsRefusal', description: For an illegal action.}
      required: [valid]
    ChaosKingdomsVersionRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      additionalProperties: false
    ChaosKingdomsView:
      description: A position, complete and with its derived values.
      type: object
      properties:
        phase:
          type: string
          description: What the seat to act is asked.
          enum: [action, choose, defend, discard, fight, move, over, permission, retaliate, setup, start,
            take, trade]
        round: {description: 0 during setup., type: integer}
        turn: {description: Whose turn it is. Another seat may be the one to act., type: integer}
        first_seat: {type: integer}
        options: {$ref: '#/components/schemas/ChaosKingdomsOptions'}
        roll:
          description: The movement die, between the roll and the move.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        steps:
          description: How far the move may go, once that is known.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        decision:
          description: What is being decided.
          anyOf:
          - oneOf:
            - {$ref: '#/components/schemas/ChaosKingdomsFightDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsTakeDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsDefendDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsRetaliateDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsPermissionDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsTradeDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsDiscardDecision'}
            - {$ref: '#/components/schemas/ChaosKingdomsChooseDecision'}
            discriminator:
              propertyName: type
              mapping: {fight: '#/components/schemas/ChaosKingdomsFightDecision', take: '#/components/schemas/ChaosKingdomsTakeDecision',
                defend: '#/components/schemas/ChaosKingdomsDefendDecision', retaliate: '#/components/schemas/ChaosKingdomsRetaliateDecision',
                permission: '#/components/schemas/ChaosKingdomsPermissionDecision', trade: '#/components/schemas/ChaosKingdomsTradeDecision',
                discard: '#/components/schemas/ChaosKingdomsDiscardDecision', choose: '#/components/schemas/ChaosKingdomsChooseDecision'}
          - {type: 'null'}
        permissions:
          description: The answers given this turn.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPermission'}
        players:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPlayerView'}
        cities:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsCityView'}
        jabberwockies:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsJabberwockyView'}
        piles:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPileView'}
        decks: {$ref: '#/components/schemas/ChaosKingdomsDecks'}
        applied:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsAppliedView'}
        placed:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsPlacedView'}
        aside:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsAsideView'}
        hexes:
          description: Those that differ from the pack's.
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsChangedHex'}
        counters:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsCounter'}
        marks:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsHexToken'}
        notes:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsNoteView'}
        reversed: {description: 'Play goes anticlockwise. Default: false.', type: boolean}
        actions_left: {type: integer, description: Only where a turn can have several.}
        jabberwockies_to_place:
          type: array
          items: {$ref: '#/components/schemas/ChaosKingdomsUnplacedJabberwocky'}
      required: [phase, round, turn, first_seat, options, roll, steps, decision, permissions, players,
        cities, jabberwockies, piles, decks]
    ChaosKingdomsXpChanged:
      description: A player gained, spent or lost XP.
      type: object
      properties:
        type:
          type: string
          enum: [xp_changed]
        seat: {type: integer}
        change: {type: integer}
        xp: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, change, xp, text]
    Choice:
      description: 'The values that one field of an offered action may take: `one_of`, or else `some_of`.'
      type: object
      properties:
        field: {type: string}
        one_of:
          type: array
          items: {$ref: '#/components/schemas/GameChoiceValue'}
          description: The field takes one of these.
        some_of:
          type: array
          items: {type: string}
          description: The field takes a list of `min` to `max` of these, each once.
        min: {type: integer, minimum: 0, maximum: 2147483647}
        max: {type: integer, minimum: 0, maximum: 2147483647}
        optional: {description: 'The field may be left out. Default: false.', type: boolean}
      required: [field]
    Clock:
      description: A time limit for each turn, and a reserve for the whole game.
      type: object
      properties:
        turn_seconds: {description: 'For each of a seat''s turns, and for each question that it is asked
            out of turn.', type: integer, minimum: 1, maximum: 31536000}
        reserve_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 31536000}
          - {type: 'null'}
          description: 'Each seat''s, which runs past `turn_seconds`. Default: 0.'
        increment_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 31536000}
          - {type: 'null'}
          description: 'Added to a seat''s reserve after its turn. Default: 0.'
        on_timeout:
          anyOf:
          - type: string
            enum: [bot, default, resign]
          - {type: 'null'}
          description: 'Default actions for the rest of the turn, a bot in the seat, or a resignation.
            Default: "default".'
      required: [turn_seconds]
      additionalProperties: false
    Conflict:
      description: A refusal as a problem document.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
        facts:
          type: object
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: string}
          description: The figures that decide.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
        needs: {$ref: '#/components/schemas/Need'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
          description: 'With `needs`: the events so far.'
        move: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a replay: the index of
            the move refused.'}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the current
            version.'}
        suggestions:
          type: array
          items: {type: string}
          description: 'From `parse`: notation to try instead.'
        type: {description: 'Always `urn:tablejudge:refused`.', type: string}
        title: {type: string}
        status: {type: integer}
      required: [code, rule, detail, type, title, status]
    CreateSessionRequest:
      type: object
      properties:
        players:
          anyOf:
          - {type: integer, minimum: 1}
          - {type: 'null'}
          description: How many seats there are. Send this or `state`.
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards. Such a session starts at once.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/GameOptions'}
          - {type: 'null'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/GameState'}
          - {type: 'null'}
        bots:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/BotSeat'}
            maxItems: 6
          - {type: 'null'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 6
          - {type: 'null'}
          description: By seat, until a player brings one.
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31536000}
          - {type: 'null'}
          description: The time for each decision. Prefer `clock`, which also runs with nobody looking.
        undo:
          anyOf:
          - type: string
            enum: [anyone, host, none, safe]
          - {type: 'null'}
          description: Who may take moves back. `none`, but `anyone` at a table.
        title:
          anyOf:
          - {type: string, maxLength: 80}
          - {type: 'null'}
          description: The lobby shows it.
        metadata:
          anyOf:
          - type: object
            additionalProperties: {type: string}
          - {type: 'null'}
          description: 'Texts by key, for the session''s tokens and webhooks: 2,048 bytes.'
        host_token:
          anyOf:
          - {type: string, maxLength: 256, minLength: 16, pattern: '^[A-Za-z0-9._~+/=-]+$'}
          - {type: 'null'}
          description: A random token of your own making, such as a personal one.
        deal_at_start:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Deal only when play starts, so that nobody can look first.
        public:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: List it in the lobby, for anyone to join. It deals at the start.
      additionalProperties: false
      if:
        required: [players]
        properties:
          players:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          state: {type: 'null'}
        additionalProperties: true
      else:
        required: [state]
        properties:
          state:
            not: {type: 'null'}
        additionalProperties: true
    ExplainInSessionRequest:
      type: object
      properties:
        action: {$ref: '#/components/schemas/GameAction'}
      required: [action]
      additionalProperties: false
    ExplainRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        action: {$ref: '#/components/schemas/GameAction'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    Explanation:
      description: Whether an action is legal, and why not.
      type: object
      properties:
        valid: {type: boolean}
        blockers:
          description: Every independent one. The first is what `validate` says.
          type: array
          items: {$ref: '#/components/schemas/Blocker'}
        battle: {$ref: '#/components/schemas/Forecast', description: 'For a battle, in any phase and at
            any distance.'}
      required: [valid, blockers]
    Fault:
      description: One thing wrong with a document.
      type: object
      properties:
        pointer: {description: 'Where it is, as a JSON Pointer.', type: string}
        detail: {type: string}
        line: {type: integer, minimum: 0, maximum: 2147483647, description: 'In an uploaded file: the
            line, or the row.'}
        sheet: {type: string, description: 'In an uploaded workbook: the sheet.'}
        cell: {type: string, description: 'In an uploaded workbook: the cell, such as `C5`.'}
      required: [pointer, detail]
    Forecast:
      description: A battle as it would be fought.
      type: object
      properties:
        attacker: {$ref: '#/components/schemas/ForecastSide'}
        defender: {$ref: '#/components/schemas/ForecastSide'}
        odds: {$ref: '#/components/schemas/Odds'}
        remedies:
          description: 'Best first: the fewest cards that make it better than even lead.'
          type: array
          items: {$ref: '#/components/schemas/Remedy'}
      required: [attacker, defender, odds, remedies]
    ForecastPart:
      description: One of the numbers that a side adds to its die.
      type: object
      properties:
        amount: {type: integer, minimum: -2147483647, maximum: 2147483647}
        text: {description: What it is for. Its wording may change., type: string}
        source: {type: string, description: 'The id of the hero, faction or card that gives it.'}
      required: [amount, text]
    ForecastSide:
      description: One side of a battle. The parts add up to the total.
      type: object
      properties:
        total: {type: integer, minimum: -2147483647, maximum: 2147483647}
        parts:
          type: array
          items: {$ref: '#/components/schemas/ForecastPart'}
      required: [total, parts]
    GameAction: {description: 'Something that a seat does: `type`, `seat` and that type''s fields.', type: object,
      additionalProperties: true}
    GameChoiceValue: {description: 'A value, of any type, for one field of an action.'}
    GameDetails:
      description: What a setup may ask for.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        players: {$ref: '#/components/schemas/PlayerRange'}
        format: {description: The format of a new state., type: integer}
        rules: {description: The revision that a setup without `rules` plays., type: integer}
        latest_rules: {description: The newest revision. Ask for it in a new game., type: integer}
        options:
          description: The JSON Schema of each option, by name.
          type: object
          additionalProperties: {type: object}
        packs:
          description: Each as `name@version`.
          type: array
          items: {type: string}
        bots:
          type: array
          items: {type: string}
        languages:
          description: What `lang` may ask for.
          type: array
          items: {type: string}
      required: [id, name, players, format, rules, latest_rules, options, packs, bots, languages]
    GameEvent:
      description: Something that happened. Its other fields depend on `type`.
      type: object
      properties:
        type: {type: string}
        text: {type: string}
        private_to: {type: integer}
        version: {type: integer}
        index: {type: integer}
        time: {type: number, format: double}
      required: [type, text]
      additionalProperties: true
    GameList:
      description: The games that the service referees.
      type: object
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/GameSummary'}
      required: [games]
    GameOptions: {description: House rules. The game's details list them., type: object, additionalProperties: true}
    GamePack: {description: A game's board and cards., type: object, additionalProperties: true}
    GameReason: {description: Why a game ended., type: string}
    GameSessionEvent:
      description: Something that happened in a session. Its other fields depend on `type`.
      type: object
      properties:
        type: {type: string}
        text: {type: string}
        private_to: {type: integer}
        version: {type: integer}
        index: {type: integer}
        time: {type: number, format: double}
      required: [type, text, version, index]
      additionalProperties: true
    GameState: {description: A game's whole state. Send it back as it came., type: object, additionalProperties: true}
    GameSummary:
      description: A game that the service referees.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        players: {$ref: '#/components/schemas/PlayerRange'}
      required: [id, name, players]
    GameTableChance:
      description: The dice rolled and the cards drawn at a real table, in order.
      type: object
      properties:
        dice:
          type: array
          items: {type: integer, minimum: 1}
        cards:
          type: array
          items: {type: string}
      additionalProperties: false
    GameView: {description: What a seat or a spectator may see., type: object, additionalProperties: true}
    Health:
      description: The process is serving.
      type: object
      properties:
        status:
          type: string
          enum: [ok]
      required: [status]
    InspectRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state]
      additionalProperties: false
    Invitation:
      description: Whoever first sends this invite to `join` gets the seat.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        invite: {type: string}
      required: [seat, invite]
    JoinSessionRequest:
      type: object
      properties:
        invite:
          anyOf:
          - {type: string, maxLength: 256}
          - {type: 'null'}
          description: Not needed in a public session.
        token:
          anyOf:
          - {type: string, maxLength: 256, minLength: 16, pattern: '^[A-Za-z0-9._~+/=-]+$'}
          - {type: 'null'}
          description: A random token of your own making, so that a retry is safe.
        name:
          anyOf:
          - {type: string, maxLength: 40}
          - {type: 'null'}
          description: What everyone calls this seat.
        seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'Without an invite: the seat wanted. The lowest free one if left out.'
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      additionalProperties: false
    MoleKingActRequest:
      type: object
      properties:
        version: {type: integer, minimum: 0, maximum: 2147483647, description: The version that the action
            was chosen at.}
        action: {$ref: '#/components/schemas/MoleKingAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/TableChance'}
          - {type: 'null'}
      required: [action, version]
      additionalProperties: false
    MoleKingAction:
      oneOf:
      - {$ref: '#/components/schemas/MoleKingPlace'}
      - {$ref: '#/components/schemas/MoleKingPay'}
      - {$ref: '#/components/schemas/MoleKingEndTurn'}
      - {$ref: '#/components/schemas/MoleKingResign'}
      - {$ref: '#/components/schemas/MoleKingAdjust'}
      discriminator:
        propertyName: type
        mapping: {place: '#/components/schemas/MoleKingPlace', pay: '#/components/schemas/MoleKingPay',
          end_turn: '#/components/schemas/MoleKingEndTurn', resign: '#/components/schemas/MoleKingResign',
          adjust: '#/components/schemas/MoleKingAdjust'}
    MoleKingAdjust:
      description: Correct a player's tokens (MK-1.6). It needs `allow_adjust`, and is never listed.
      type: object
      properties:
        type:
          type: string
          enum: [adjust]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        target: {description: The player whose tokens are corrected., type: integer, minimum: 0, maximum: 2147483647}
        set:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingTokens'}
          - {type: 'null'}
        note:
          anyOf:
          - {type: string, maxLength: 200, minLength: 1}
          - {type: 'null'}
          description: Why, in the players' own words.
      required: [type, seat, target]
      additionalProperties: false
    MoleKingAdjusted:
      description: A player corrected the tokens of `target`.
      type: object
      properties:
        type:
          type: string
          enum: [adjusted]
        seat: {type: integer}
        target: {type: integer}
        gold: {description: 'What `target` has now, as with `silver`.', type: integer}
        silver: {type: integer}
        note: {type: string, description: 'Why, in the player''s own words.'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, target, gold, silver, text]
    MoleKingApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/MoleKingState'}
        action: {$ref: '#/components/schemas/MoleKingAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/TableChance'}
          - {type: 'null'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    MoleKingBotSeat:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        bot:
          type: string
          enum: [greedy, random, search]
      required: [seat, bot]
      additionalProperties: false
    MoleKingCard:
      description: One physical card, unturned.
      type: object
      properties:
        id: {type: string}
        colour: {description: Seat N plays colour N., type: integer}
        rows:
          description: Each row is a list of sections, and each section a list of its moles' colours.
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer}
      required: [id, colour, rows]
    MoleKingCardPlaced:
      description: A player laid a card.
      type: object
      properties:
        type:
          type: string
          enum: [card_placed]
        seat: {type: integer}
        card: {type: string}
        at: {$ref: '#/components/schemas/MoleKingSection'}
        rotation:
          type: integer
          enum: [0, 90, 180, 270]
        covered: {description: How many sections it covers., type: integer}
        buried:
          description: The colour of each mole that showed in them.
          type: array
          items: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, card, at, rotation, covered, text]
    MoleKingCardsDrawn:
      description: 'A player drew from their deck. At a table: the player should do so now.'
      type: object
      properties:
        type:
          type: string
          enum: [cards_drawn]
        seat: {type: integer}
        count: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, count, text]
    MoleKingCardsSeen:
      description: Which cards a player drew. It is private to that seat, and a table game has none.
      type: object
      properties:
        type:
          type: string
          enum: [cards_seen]
        seat: {type: integer}
        cards:
          type: array
          items: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, cards, text]
    MoleKingChoice:
      description: 'The values that one field of an offered action may take: `one_of`, or else `some_of`.'
      type: object
      properties:
        field: {type: string}
        one_of:
          type: array
          items: {$ref: '#/components/schemas/MoleKingChoiceValue'}
          description: The field takes one of these.
        some_of:
          type: array
          items: {type: string}
          description: The field takes a list of `min` to `max` of these, each once.
        min: {type: integer, minimum: 0, maximum: 2147483647}
        max: {type: integer, minimum: 0, maximum: 2147483647}
        optional: {description: 'The field may be left out. Default: false.', type: boolean}
      required: [field]
    MoleKingChoiceValue:
      anyOf:
      - {type: string}
      - {type: integer}
      - {$ref: '#/components/schemas/MoleKingSection'}
    MoleKingConflict:
      description: A refusal as a problem document.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
        facts:
          type: object
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: string}
          description: The figures that decide.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
        needs: {$ref: '#/components/schemas/Need'}
        events:
          type: array
          items: {$ref: '#/components/schemas/MoleKingEvent'}
          description: 'With `needs`: the events so far.'
        move: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a replay: the index of
            the move refused.'}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the current
            version.'}
        suggestions:
          type: array
          items: {type: string}
          description: 'From `parse`: notation to try instead.'
        type: {description: 'Always `urn:tablejudge:refused`.', type: string}
        title: {type: string}
        status: {type: integer}
      required: [code, rule, detail, type, title, status]
    MoleKingCreateSessionRequest:
      type: object
      properties:
        players:
          anyOf:
          - {type: integer, minimum: 2, maximum: 4}
          - {type: 'null'}
          description: How many seats there are. Send this or `state`.
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards. Such a session starts at once.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOptions'}
          - {type: 'null'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingState'}
          - {type: 'null'}
        bots:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/MoleKingBotSeat'}
            maxItems: 4
          - {type: 'null'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 4
          - {type: 'null'}
          description: By seat, until a player brings one.
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31536000}
          - {type: 'null'}
          description: The time for each decision. Prefer `clock`, which also runs with nobody looking.
        undo:
          anyOf:
          - type: string
            enum: [anyone, host, none, safe]
          - {type: 'null'}
          description: Who may take moves back. `none`, but `anyone` at a table.
        title:
          anyOf:
          - {type: string, maxLength: 80}
          - {type: 'null'}
          description: The lobby shows it.
        metadata:
          anyOf:
          - type: object
            additionalProperties: {type: string}
          - {type: 'null'}
          description: 'Texts by key, for the session''s tokens and webhooks: 2,048 bytes.'
        host_token:
          anyOf:
          - {type: string, maxLength: 256, minLength: 16, pattern: '^[A-Za-z0-9._~+/=-]+$'}
          - {type: 'null'}
          description: A random token of your own making, such as a personal one.
        deal_at_start:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Deal only when play starts, so that nobody can look first.
        public:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: List it in the lobby, for anyone to join. It deals at the start.
      additionalProperties: false
      if:
        required: [players]
        properties:
          players:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          state: {type: 'null'}
        additionalProperties: true
      else:
        required: [state]
        properties:
          state:
            not: {type: 'null'}
        additionalProperties: true
    MoleKingEndTurn:
      description: End the turn and draw back up to a full hand (MK-2.8, MK-2.10).
      type: object
      properties:
        type:
          type: string
          enum: [end_turn]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        marker:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingSection'}
          - {type: 'null'}
          description: A section of the card placed last, to put the marker on.
      required: [type, seat]
      additionalProperties: false
    MoleKingEndgameStarted:
      description: A player was the first to use all their cards, so no mole may be covered any more.
      type: object
      properties:
        type:
          type: string
          enum: [endgame_started]
        seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    MoleKingEvent:
      oneOf:
      - {$ref: '#/components/schemas/MoleKingGameStarted'}
      - {$ref: '#/components/schemas/MoleKingCardsDrawn'}
      - {$ref: '#/components/schemas/MoleKingCardsSeen'}
      - {$ref: '#/components/schemas/MoleKingTurnStarted'}
      - {$ref: '#/components/schemas/MoleKingMarkerReturned'}
      - {$ref: '#/components/schemas/MoleKingCardPlaced'}
      - {$ref: '#/components/schemas/MoleKingSilverGained'}
      - {$ref: '#/components/schemas/MoleKingPaid'}
      - {$ref: '#/components/schemas/MoleKingMarkerPlaced'}
      - {$ref: '#/components/schemas/MoleKingEndgameStarted'}
      - {$ref: '#/components/schemas/MoleKingResigned'}
      - {$ref: '#/components/schemas/MoleKingAdjusted'}
      - {$ref: '#/components/schemas/MoleKingGameOver'}
      discriminator:
        propertyName: type
        mapping: {game_started: '#/components/schemas/MoleKingGameStarted', cards_drawn: '#/components/schemas/MoleKingCardsDrawn',
          cards_seen: '#/components/schemas/MoleKingCardsSeen', turn_started: '#/components/schemas/MoleKingTurnStarted',
          marker_returned: '#/components/schemas/MoleKingMarkerReturned', card_placed: '#/components/schemas/MoleKingCardPlaced',
          silver_gained: '#/components/schemas/MoleKingSilverGained', paid: '#/components/schemas/MoleKingPaid',
          marker_placed: '#/components/schemas/MoleKingMarkerPlaced', endgame_started: '#/components/schemas/MoleKingEndgameStarted',
          resigned: '#/components/schemas/MoleKingResigned', adjusted: '#/components/schemas/MoleKingAdjusted',
          game_over: '#/components/schemas/MoleKingGameOver'}
    MoleKingGameOver:
      description: The game ended.
      type: object
      properties:
        type:
          type: string
          enum: [game_over]
        winners:
          type: array
          items: {type: integer}
        reason:
          type: string
          enum: [last_standing, most_moles]
        scores:
          description: The visible moles of each seat.
          type: array
          items: {type: integer}
        tiebreak:
          type: array
          items: {type: integer}
          description: 'If tokens broke a tie: what each seat''s are worth, in silver.'
        by_turn_order: {description: 'A tie went to the earliest in turn order. Default: false.', type: boolean}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, winners, reason, scores, text]
    MoleKingGameStarted:
      description: The first player is known, and setup begins.
      type: object
      properties:
        type:
          type: string
          enum: [game_started]
        players: {type: integer}
        first_seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, players, first_seat, text]
    MoleKingInspectRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/MoleKingState'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state]
      additionalProperties: false
    MoleKingJoinSessionRequest:
      type: object
      properties:
        invite:
          anyOf:
          - {type: string, maxLength: 256}
          - {type: 'null'}
          description: Not needed in a public session.
        token:
          anyOf:
          - {type: string, maxLength: 256, minLength: 16, pattern: '^[A-Za-z0-9._~+/=-]+$'}
          - {type: 'null'}
          description: A random token of your own making, so that a retry is safe.
        name:
          anyOf:
          - {type: string, maxLength: 40}
          - {type: 'null'}
          description: What everyone calls this seat.
        seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'Without an invite: the seat wanted. The lowest free one if left out.'
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      additionalProperties: false
    MoleKingMarkerPlaced:
      description: A player put their marker on the card that they placed last.
      type: object
      properties:
        type:
          type: string
          enum: [marker_placed]
        seat: {type: integer}
        at: {$ref: '#/components/schemas/MoleKingSection'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, at, text]
    MoleKingMarkerReturned:
      description: A marker left the table, at the start of its owner's turn or on their resigning.
      type: object
      properties:
        type:
          type: string
          enum: [marker_returned]
        seat: {type: integer}
        at: {$ref: '#/components/schemas/MoleKingSection'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, at, text]
    MoleKingNewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 4, description: How many seats there are.}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards, in place of a seed.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOptions'}
          - {type: 'null'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [players]
      additionalProperties: false
    MoleKingOffer:
      description: A legal action, and the choices that may be swapped into it in any combination.
      type: object
      properties:
        action: {$ref: '#/components/schemas/MoleKingAction'}
        choices:
          type: array
          items: {$ref: '#/components/schemas/MoleKingChoice'}
        odds: {$ref: '#/components/schemas/Odds'}
        label: {type: string, description: 'With `include=label`: what its button says.'}
        notation: {type: string, description: 'With `include=notation`: `action`, as typed.'}
      required: [action, choices]
    MoleKingOptions:
      description: How the game is played.
      type: object
      properties:
        marker_guards:
          anyOf:
          - type: string
            enum: [card, section]
          - {type: 'null'}
          description: 'What a marker keeps from being covered (MK-2.9). If left out: `section` in revision
            1, `card` in revision 2.'
        max_overlap:
          anyOf:
          - {type: integer, minimum: 0, maximum: 16}
          - {type: 'null'}
          description: 'The most sections that a card may cover (MK-2.5). If left out: no limit in revision
            1, and 2 in revision 2.'
        tiebreak:
          anyOf:
          - type: string
            enum: [shared, tokens, turn_order]
          - {type: 'null'}
          description: 'Who wins a tie (MK-3.5): all, the one with most tokens left, or the earliest in
            turn order. If left out: `shared` in revision 1, `turn_order` in revision 2.'
        hand_size:
          anyOf:
          - {type: integer, minimum: 1, maximum: 60}
          - {type: 'null'}
          description: 'The cards in a full hand (MK-1.1, MK-2.10). Default: 4.'
        starting_gold:
          anyOf:
          - {type: integer, minimum: 0, maximum: 99}
          - {type: 'null'}
          description: 'The gold that each player starts with (MK-1.1). Default: 1.'
        silver_price:
          anyOf:
          - {type: integer, minimum: 1, maximum: 999}
          - {type: 'null'}
          description: 'The silver that an extra placement costs (MK-2.6). Default: 4.'
        silver_supply:
          anyOf:
          - {type: integer, minimum: 0, maximum: 999}
          - {type: 'null'}
          description: 'All the silver that there is (MK-2.5). If left out: no limit in revision 1, and
            16 in revision 2.'
        max_silver:
          anyOf:
          - {type: integer, minimum: 0, maximum: 999}
          - {type: 'null'}
          description: 'The most silver that one player may hold (MK-2.5). If left out: no limit in revision
            1, and 2 more than `silver_price` in revision 2.'
        allow_adjust:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Players may send corrections (MK-1.6). Default: false.'
      required: []
      additionalProperties: false
    MoleKingOutcome:
      description: How a game ended.
      type: object
      properties:
        winners:
          description: Empty in a draw.
          type: array
          items: {type: integer, minimum: 0, maximum: 2147483647}
          maxItems: 64
        reason: {$ref: '#/components/schemas/MoleKingReason'}
      required: [winners, reason]
      additionalProperties: false
    MoleKingPack:
      description: The cards of all four colours.
      type: object
      properties:
        game: {description: The id of the game that the pack is for., type: string, maxLength: 64, minLength: 1}
        name: {description: 'With `version`, makes the pack''s id: `name@version`.', type: string, maxLength: 64,
          minLength: 1}
        version: {description: A published version never changes., type: integer, minimum: 1, maximum: 2147483647}
        title: {type: string, maxLength: 80, minLength: 1}
        description: {type: string, maxLength: 1000}
        id: {description: '`name@version`.', type: string}
        colours:
          description: The names of colours 0 to 3.
          type: array
          items: {type: string}
        start: {$ref: '#/components/schemas/MoleKingStartingCard'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/MoleKingCard'}
      required: [game, name, version, id, colours, start, cards]
    MoleKingPaid:
      description: A player bought an extra placement.
      type: object
      properties:
        type:
          type: string
          enum: [paid]
        seat: {type: integer}
        token:
          type: string
          enum: [gold, silver]
        amount: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, token, amount, text]
    MoleKingPay:
      description: Buy one more placement, for 1 gold or the price in silver (MK-2.6).
      type: object
      properties:
        type:
          type: string
          enum: [pay]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        token:
          type: string
          enum: [gold, silver]
      required: [type, seat, token]
      additionalProperties: false
    MoleKingPinnedSetup:
      description: A setup as it was sent, with the seed, rules and pack that it was played with.
      type: object
      properties:
        players: {type: integer, minimum: 0, maximum: 2147483647}
        seed: {description: Empty at a table., type: string, maxLength: 256}
        table: {type: boolean, description: 'Default: false.'}
        first_seat: {type: integer, minimum: 0, maximum: 2147483647}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/MoleKingOptions'}
      required: [players, seed, pack, rules]
    MoleKingPlace:
      description: Lay a card on the table (MK-2.2).
      type: object
      properties:
        type:
          type: string
          enum: [place]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        card: {type: string, maxLength: 64, minLength: 1}
        at: {description: 'The card''s top-left section, once it is turned.', $ref: '#/components/schemas/MoleKingSection'}
        rotation:
          anyOf:
          - type: integer
            enum: [0, 90, 180, 270]
          - {type: 'null'}
          description: 'How far to turn it clockwise. Default: 0.'
      required: [type, seat, card, at]
      additionalProperties: false
    MoleKingPlacement:
      description: A card on the table.
      type: object
      properties:
        card: {type: string, maxLength: 64, minLength: 1}
        at: {description: 'Its top-left section, once it is turned.', $ref: '#/components/schemas/MoleKingSection'}
        rotation:
          anyOf:
          - type: integer
            enum: [0, 90, 180, 270]
          - {type: 'null'}
          description: 'How far it is turned clockwise. Default: 0.'
      required: [card, at]
      additionalProperties: false
    MoleKingPlayer:
      description: One seat. It plays the colour of the same number.
      type: object
      properties:
        seat: {description: 'The player''s place in `players`, from 0.', type: integer, minimum: -2147483647,
          maximum: 2147483647}
        gold:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 1.'
        silver:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 0.'
        hand:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 64
          - {type: 'null'}
          description: Secret. A table game leaves it out (MK-1.3).
        marker:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingSection'}
          - {type: 'null'}
          description: Left out while it is off the table.
        resigned:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'Default: false.'
      required: [seat]
      additionalProperties: false
    MoleKingPlayerView:
      description: What everyone knows of a seat.
      type: object
      properties:
        seat: {type: integer}
        gold: {type: integer}
        silver: {type: integer}
        hand_size: {description: 'At a table, what the rules give; full once a seat is out.', type: integer}
        deck_size: {type: integer}
        marker:
          description: Null while it is off the table.
          anyOf:
          - {$ref: '#/components/schemas/MoleKingSection'}
          - {type: 'null'}
        score: {description: The visible moles of the seat's colour (MK-3.5)., type: integer}
        resigned: {type: boolean}
      required: [seat, gold, silver, hand_size, deck_size, marker, score, resigned]
    MoleKingReason:
      type: string
      enum: [closed, last_standing, most_moles]
    MoleKingRecordedMove:
      description: One move of a record.
      type: object
      properties:
        action: {$ref: '#/components/schemas/MoleKingAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/TableChance'}
          - {type: 'null'}
        by:
          anyOf:
          - type: string
            enum: [bot, host, player, timeout]
          - {type: 'null'}
          description: Who chose it. This has no bearing on the replay.
      required: [action]
      additionalProperties: false
    MoleKingRefusal:
      description: A well-formed request that the rules do not allow. It changes nothing.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
        facts:
          type: object
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: string}
          description: The figures that decide.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
        needs: {$ref: '#/components/schemas/Need'}
        events:
          type: array
          items: {$ref: '#/components/schemas/MoleKingEvent'}
          description: 'With `needs`: the events so far.'
        move: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a replay: the index of
            the move refused.'}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the current
            version.'}
        suggestions:
          type: array
          items: {type: string}
          description: 'From `parse`: notation to try instead.'
      required: [code, rule, detail]
    MoleKingRenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/MoleKingState'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state]
      additionalProperties: false
    MoleKingReplayRequest:
      type: object
      properties:
        game:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: Checked against the route's game.
        setup:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingSetup'}
          - {type: 'null'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingState'}
          - {type: 'null'}
        scripted:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: In a seeded game, a move's `chance` comes ahead of the seed's.
        moves:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/MoleKingRecordedMove'}
            maxItems: 10000
          - {type: 'null'}
        undone:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/MoleKingUndoneMoves'}
            maxItems: 10000
          - {type: 'null'}
          description: Of a session's record. `tablejudge verify` checks them; a replay does not.
        commitment:
          anyOf:
          - {type: string, maxLength: 64}
          - {type: 'null'}
          description: Checked against the seed.
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOutcome'}
          - {type: 'null'}
          description: Checked against how the moves end.
        digests:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64}
            maxItems: 10001
          - {type: 'null'}
          description: Of a session's record. `tablejudge verify` checks them; a replay does not.
        events:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for the events of every move, not only the last.
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      additionalProperties: false
      if:
        required: [setup]
        properties:
          setup:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          state: {type: 'null'}
        additionalProperties: true
      else:
        required: [state]
        properties:
          state:
            not: {type: 'null'}
        additionalProperties: true
    MoleKingResign:
      description: Leave the game. Any seat still playing may send it at any time; it is never listed.
      type: object
      properties:
        type:
          type: string
          enum: [resign]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
      required: [type, seat]
      additionalProperties: false
    MoleKingResigned:
      description: A player left the game.
      type: object
      properties:
        type:
          type: string
          enum: [resigned]
        seat: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    MoleKingScenario:
      description: A named, seeded position for a client's tests to start from.
      type: object
      properties:
        name: {type: string}
        description: {type: string}
        phase: {description: The phase that the position's view shows., type: string}
        state: {$ref: '#/components/schemas/MoleKingState'}
        action: {$ref: '#/components/schemas/MoleKingAction', description: 'A legal action to try, unless
            it is over.'}
      required: [name, description, phase, state]
    MoleKingSection:
      description: A square of the table's grid. The starting card's top-left section is (0, 0).
      type: object
      properties:
        x: {description: Grows to the right., type: integer, minimum: -2147483647, maximum: 2147483647}
        y: {description: Grows downward., type: integer, minimum: -2147483647, maximum: 2147483647}
      required: [x, y]
      additionalProperties: false
    MoleKingSectionView:
      description: A section that shows.
      type: object
      properties:
        x: {type: integer}
        y: {type: integer}
        moles:
          description: The seat that owns each mole. A colour that nobody plays keeps its number.
          type: array
          items: {type: integer}
      required: [x, y, moles]
    MoleKingSessionEvents:
      description: The session as it is now, and the events of some whole versions.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/MoleKingOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOutcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/MoleKingView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/MoleKingOffer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
        next_after: {description: 'Send this as `after` next. Below `version`, more is ready.', type: integer,
          minimum: 0, maximum: 2147483647}
        events:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/MoleKingGameStarted'}
            - {$ref: '#/components/schemas/MoleKingCardsDrawn'}
            - {$ref: '#/components/schemas/MoleKingCardsSeen'}
            - {$ref: '#/components/schemas/MoleKingTurnStarted'}
            - {$ref: '#/components/schemas/MoleKingMarkerReturned'}
            - {$ref: '#/components/schemas/MoleKingCardPlaced'}
            - {$ref: '#/components/schemas/MoleKingSilverGained'}
            - {$ref: '#/components/schemas/MoleKingPaid'}
            - {$ref: '#/components/schemas/MoleKingMarkerPlaced'}
            - {$ref: '#/components/schemas/MoleKingEndgameStarted'}
            - {$ref: '#/components/schemas/MoleKingResigned'}
            - {$ref: '#/components/schemas/MoleKingAdjusted'}
            - {$ref: '#/components/schemas/MoleKingGameOver'}
            - {$ref: '#/components/schemas/SeatJoined'}
            - {$ref: '#/components/schemas/SeatInvited'}
            - {$ref: '#/components/schemas/TimedOut'}
            - {$ref: '#/components/schemas/SessionClosed'}
            - {$ref: '#/components/schemas/SeatLeft'}
            - {$ref: '#/components/schemas/BotSeated'}
            - {$ref: '#/components/schemas/BotRemoved'}
            - {$ref: '#/components/schemas/SessionPaused'}
            - {$ref: '#/components/schemas/SessionResting'}
            - {$ref: '#/components/schemas/SessionResumed'}
            - {$ref: '#/components/schemas/Undone'}
            - {$ref: '#/components/schemas/RematchOffered'}
            discriminator:
              propertyName: type
              mapping: {game_started: '#/components/schemas/MoleKingGameStarted', cards_drawn: '#/components/schemas/MoleKingCardsDrawn',
                cards_seen: '#/components/schemas/MoleKingCardsSeen', turn_started: '#/components/schemas/MoleKingTurnStarted',
                marker_returned: '#/components/schemas/MoleKingMarkerReturned', card_placed: '#/components/schemas/MoleKingCardPlaced',
                silver_gained: '#/components/schemas/MoleKingSilverGained', paid: '#/components/schemas/MoleKingPaid',
                marker_placed: '#/components/schemas/MoleKingMarkerPlaced', endgame_started: '#/components/schemas/MoleKingEndgameStarted',
                resigned: '#/components/schemas/MoleKingResigned', adjusted: '#/components/schemas/MoleKingAdjusted',
                game_over: '#/components/schemas/MoleKingGameOver', seat_joined: '#/components/schemas/SeatJoined',
                seat_invited: '#/components/schemas/SeatInvited', timed_out: '#/components/schemas/TimedOut',
                session_closed: '#/components/schemas/SessionClosed', seat_left: '#/components/schemas/SeatLeft',
                bot_seated: '#/components/schemas/BotSeated', bot_removed: '#/components/schemas/BotRemoved',
                session_paused: '#/components/schemas/SessionPaused', session_resting: '#/components/schemas/SessionResting',
                session_resumed: '#/components/schemas/SessionResumed', undone: '#/components/schemas/Undone',
                rematch_offered: '#/components/schemas/RematchOffered'}
            required: [version, index]
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest, next_after, events]
    MoleKingSessionMove:
      description: The session as it is now, and the events of the move that was sent.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/MoleKingOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOutcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/MoleKingView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/MoleKingOffer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
        repeated: {description: 'The move had been made already, and was not made again.', type: boolean}
        events:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/MoleKingGameStarted'}
            - {$ref: '#/components/schemas/MoleKingCardsDrawn'}
            - {$ref: '#/components/schemas/MoleKingCardsSeen'}
            - {$ref: '#/components/schemas/MoleKingTurnStarted'}
            - {$ref: '#/components/schemas/MoleKingMarkerReturned'}
            - {$ref: '#/components/schemas/MoleKingCardPlaced'}
            - {$ref: '#/components/schemas/MoleKingSilverGained'}
            - {$ref: '#/components/schemas/MoleKingPaid'}
            - {$ref: '#/components/schemas/MoleKingMarkerPlaced'}
            - {$ref: '#/components/schemas/MoleKingEndgameStarted'}
            - {$ref: '#/components/schemas/MoleKingResigned'}
            - {$ref: '#/components/schemas/MoleKingAdjusted'}
            - {$ref: '#/components/schemas/MoleKingGameOver'}
            - {$ref: '#/components/schemas/SeatJoined'}
            - {$ref: '#/components/schemas/SeatInvited'}
            - {$ref: '#/components/schemas/TimedOut'}
            - {$ref: '#/components/schemas/SessionClosed'}
            - {$ref: '#/components/schemas/SeatLeft'}
            - {$ref: '#/components/schemas/BotSeated'}
            - {$ref: '#/components/schemas/BotRemoved'}
            - {$ref: '#/components/schemas/SessionPaused'}
            - {$ref: '#/components/schemas/SessionResting'}
            - {$ref: '#/components/schemas/SessionResumed'}
            - {$ref: '#/components/schemas/Undone'}
            - {$ref: '#/components/schemas/RematchOffered'}
            discriminator:
              propertyName: type
              mapping: {game_started: '#/components/schemas/MoleKingGameStarted', cards_drawn: '#/components/schemas/MoleKingCardsDrawn',
                cards_seen: '#/components/schemas/MoleKingCardsSeen', turn_started: '#/components/schemas/MoleKingTurnStarted',
                marker_returned: '#/components/schemas/MoleKingMarkerReturned', card_placed: '#/components/schemas/MoleKingCardPlaced',
                silver_gained: '#/components/schemas/MoleKingSilverGained', paid: '#/components/schemas/MoleKingPaid',
                marker_placed: '#/components/schemas/MoleKingMarkerPlaced', endgame_started: '#/components/schemas/MoleKingEndgameStarted',
                resigned: '#/components/schemas/MoleKingResigned', adjusted: '#/components/schemas/MoleKingAdjusted',
                game_over: '#/components/schemas/MoleKingGameOver', seat_joined: '#/components/schemas/SeatJoined',
                seat_invited: '#/components/schemas/SeatInvited', timed_out: '#/components/schemas/TimedOut',
                session_closed: '#/components/schemas/SessionClosed', seat_left: '#/components/schemas/SeatLeft',
                bot_seated: '#/components/schemas/BotSeated', bot_removed: '#/components/schemas/BotRemoved',
                session_paused: '#/components/schemas/SessionPaused', session_resting: '#/components/schemas/SessionResting',
                session_resumed: '#/components/schemas/SessionResumed', undone: '#/components/schemas/Undone',
                rematch_offered: '#/components/schemas/RematchOffered'}
            required: [version, index]
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest, repeated, events]
    MoleKingSessionRecord:
      description: A whole game, from `setup` or `state`. `replay` and `tablejudge verify` take it as
        it is.
      type: object
      properties:
        game: {type: string}
        setup: {$ref: '#/components/schemas/MoleKingPinnedSetup'}
        state: {$ref: '#/components/schemas/MoleKingState'}
        scripted: {description: 'Test mode put the moves'' `chance` ahead of the seed''s. Default: false.',
          type: boolean}
        moves:
          description: The moves that stand.
          type: array
          items: {$ref: '#/components/schemas/MoleKingRecordedMove'}
        undone:
          description: Each undo, the earliest first.
          type: array
          items: {$ref: '#/components/schemas/MoleKingUndoneMoves'}
        commitment: {type: string, description: Left out if the session had none.}
        outcome: {$ref: '#/components/schemas/MoleKingOutcome'}
        digests:
          description: 'A hash chain: that of the start, then one for each move.'
          type: array
          items: {type: string}
      required: [game, moves, outcome, digests]
    MoleKingSetup:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 4, description: How many seats there are.}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards, in place of a seed.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOptions'}
          - {type: 'null'}
      required: [players]
      additionalProperties: false
    MoleKingSilverGained:
      description: A player was paid for the sections that they covered.
      type: object
      properties:
        type:
          type: string
          enum: [silver_gained]
        seat: {type: integer}
        amount: {description: 'Less than was covered, if silver is limited (MK-2.5).', type: integer}
        silver: {description: What they have now., type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, amount, silver, text]
    MoleKingSnapshot:
      description: A session as one token may see it. Times are Unix time, in seconds with a fraction.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/MoleKingOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOutcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/MoleKingView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/MoleKingOffer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest]
    MoleKingStartingCard:
      description: The card that lies on the table at the start, with its top-left section at (0, 0).
      type: object
      properties:
        rows:
          description: Each row is a list of sections, and each section a list of its moles' colours.
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer}
      required: [rows]
    MoleKingState:
      description: A game of Mole King. A deck is the cards of its colour that are found nowhere else.
      type: object
      properties:
        game:
          type: string
          enum: [mole-king]
        format: {description: The version of the state's shape., type: integer, minimum: 0, maximum: 2147483647}
        rules: {description: The revision of the rulebook that the game is played by., type: integer,
          minimum: 0, maximum: 2147483647}
        pack: {description: 'The board and cards, as `name@version`.', type: string, maxLength: 80, minLength: 1}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. A table game has none.
        draws:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'How many draws the seed has given so far. Default: 0.'
        options:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOptions'}
          - {type: 'null'}
        first_seat:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'A round begins when play reaches or passes this seat. Default: 0.'
        round:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Default: 1.'
        turn:
          anyOf:
          - {type: integer, minimum: -2147483647, maximum: 2147483647}
          - {type: 'null'}
          description: 'Whose turn it is. Default: 0.'
        phase:
          anyOf:
          - type: string
            enum: [finish, over, place]
          - {type: 'null'}
          description: '`finish` follows each placement. Default: "place".'
        paid:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: 'This turn''s extra placement is bought (MK-2.7). Default: false.'
        players:
          type: array
          items: {$ref: '#/components/schemas/MoleKingPlayer'}
          maxItems: 64
        placed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/MoleKingPlacement'}
            maxItems: 256
          - {type: 'null'}
          description: The cards on the table, the lowest first. The starting card is not listed.
      required: [game, format, rules, pack, players]
      additionalProperties: false
    MoleKingStep:
      description: A position, how it came about and what may happen next.
      type: object
      properties:
        state: {description: Send this back with the next action. It holds every secret., $ref: '#/components/schemas/MoleKingState'}
        view: {$ref: '#/components/schemas/MoleKingView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/MoleKingEvent'}
        to_act:
          description: Null when the game is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        legal:
          description: Together, exactly the legal actions, but for `resign`.
          type: array
          items: {$ref: '#/components/schemas/MoleKingOffer'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/MoleKingOutcome'}
          - {type: 'null'}
      required: [state, view, events, to_act, legal, outcome]
    MoleKingSuggestRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/MoleKingState'}
        bot:
          type: string
          enum: [greedy, random, search]
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Varies the bot's own choices. It is not the game's seed.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [bot, state]
      additionalProperties: false
    MoleKingSuggestion:
      description: What a bot would do in the place of the seat to act.
      type: object
      properties:
        action: {$ref: '#/components/schemas/MoleKingAction'}
      required: [action]
    MoleKingTokens:
      description: New values. One that is left out stays as it is.
      type: object
      properties:
        gold:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        silver:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
      required: []
      additionalProperties: false
    MoleKingTurnStarted:
      description: A player's turn began.
      type: object
      properties:
        type:
          type: string
          enum: [turn_started]
        seat: {type: integer}
        round: {type: integer}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, round, text]
    MoleKingUndoneMoves:
      description: The moves that one undo took back.
      type: object
      properties:
        after: {description: How many of the moves that stood at the time came before them., type: integer,
          minimum: 0, maximum: 2147483647}
        moves:
          type: array
          items: {$ref: '#/components/schemas/MoleKingRecordedMove'}
      required: [after, moves]
      additionalProperties: false
    MoleKingValidateInSessionRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The version that the action was chosen at.
        action: {$ref: '#/components/schemas/MoleKingAction'}
      required: [action]
      additionalProperties: false
    MoleKingValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/MoleKingState'}
        action: {$ref: '#/components/schemas/MoleKingAction'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    MoleKingVerdict:
      description: Whether an action is legal.
      type: object
      properties:
        valid: {type: boolean}
        odds: {$ref: '#/components/schemas/Odds', description: For a legal battle.}
        refusal: {$ref: '#/components/schemas/MoleKingRefusal', description: For an illegal action.}
      required: [valid]
    MoleKingVersionRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      additionalProperties: false
    MoleKingView:
      description: The table, the tokens and the viewer's own hand.
      type: object
      properties:
        phase:
          type: string
          enum: [finish, over, place]
        round: {type: integer}
        turn: {description: 'Whose turn it is, or was when the game ended.', type: integer}
        first_seat: {type: integer}
        paid: {description: This turn's extra placement is bought (MK-2.7)., type: boolean}
        endgame: {description: A player has used all their cards (MK-3.1)., type: boolean}
        players:
          type: array
          items: {$ref: '#/components/schemas/MoleKingPlayerView'}
        viewer:
          description: The seat whose view this is. Null in the public one.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hand:
          description: The viewer's cards. Empty without a viewer, and at a table.
          type: array
          items: {type: string}
        sections:
          description: The visible table, in reading order.
          type: array
          items: {$ref: '#/components/schemas/MoleKingSectionView'}
        guarded:
          description: The sections that markers guard (MK-2.9).
          type: array
          items: {$ref: '#/components/schemas/MoleKingSection'}
        placed:
          description: The cards on the starting card, the lowest first.
          type: array
          items: {$ref: '#/components/schemas/MoleKingPlacement'}
        silver_price: {description: What an extra placement costs in silver (MK-2.6)., type: integer}
        silver_left:
          description: In the supply. Null if it has no limit (MK-2.5).
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [phase, round, turn, first_seat, paid, endgame, players, viewer, hand, sections, guarded,
        placed, silver_price, silver_left]
    Need:
      description: The die or card that a table game must supply next.
      type: object
      properties:
        kind:
          type: string
          enum: [card, die]
        for: {type: string, description: What the die is for.}
        seat: {type: integer, minimum: 0, maximum: 2147483647, description: 'The seat that rolls or draws,
            if a player does.'}
        side:
          type: string
          enum: [attacker, defender]
        attempt: {type: integer, minimum: 0, maximum: 2147483647, description: '1, and one more after
            each tie.'}
        attack: {type: integer, minimum: -2147483647, maximum: 2147483647}
        defence: {type: integer, minimum: -2147483647, maximum: 2147483647}
        card: {type: string, description: The card that the die is rolled for.}
        deck: {type: string}
        one_of:
          type: array
          items: {type: string}
          description: The cards that are left in the deck.
        sides: {type: integer, minimum: 0, maximum: 2147483647, description: 'How many sides the die has,
            if not 6.'}
      required: [kind]
    NewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 1, description: How many seats there are.}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards, in place of a seed.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/GameOptions'}
          - {type: 'null'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [players]
      additionalProperties: false
    NewSession:
      description: A session's id and secrets. They are stored as hashes, so this is the only sight of
        them.
      type: object
      properties:
        id: {type: string}
        host_token: {description: 'Watches, invites anew, closes and erases.', type: string}
        spectator_token: {description: Watches. Any number of people may share it., type: string}
        seats:
          description: The seats that no bot plays.
          type: array
          items: {$ref: '#/components/schemas/Invitation'}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, host_token, spectator_token, seats, commitment]
    Odds:
      description: The attacker wins exactly `wins` in `out_of` battles, if the defender adds nothing.
      type: object
      properties:
        attack: {type: integer, minimum: -2147483647, maximum: 2147483647}
        defence: {type: integer, minimum: -2147483647, maximum: 2147483647}
        wins: {type: integer, minimum: 0, maximum: 2147483647}
        out_of: {type: integer, minimum: 0, maximum: 2147483647}
        excludes:
          description: 'Cards in play whose abilities could still change the result. Default: [].'
          type: array
          items: {type: string}
      required: [attack, defence, wins, out_of]
    Offer:
      description: A legal action, and the choices that may be swapped into it in any combination.
      type: object
      properties:
        action: {$ref: '#/components/schemas/GameAction'}
        choices:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
        odds: {$ref: '#/components/schemas/Odds'}
        label: {type: string, description: 'With `include=label`: what its button says.'}
        notation: {type: string, description: 'With `include=notation`: `action`, as typed.'}
      required: [action, choices]
    Outcome:
      description: How a game ended.
      type: object
      properties:
        winners:
          description: Empty in a draw.
          type: array
          items: {type: integer, minimum: 0, maximum: 2147483647}
          maxItems: 64
        reason: {$ref: '#/components/schemas/GameReason'}
      required: [winners, reason]
      additionalProperties: false
    ParseInSessionRequest:
      type: object
      properties:
        text: {type: string, maxLength: 20000, description: What a person typed.}
        seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'For the host of a table: whom it is typed for. The seat to act if left out.'
      required: [text]
      additionalProperties: false
    ParseRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        text: {type: string, maxLength: 20000, description: What a person typed.}
        seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: 'Who typed it. Default: the seat to act.'
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state, text]
      additionalProperties: false
    ParsedAction:
      description: The legal action that a text stands for, ready to send.
      type: object
      properties:
        action: {$ref: '#/components/schemas/GameAction'}
      required: [action]
    ParsedMove:
      description: The legal action that a text stands for. Send this whole object to `actions`.
      type: object
      properties:
        version: {type: integer, minimum: 0, maximum: 2147483647}
        action: {$ref: '#/components/schemas/GameAction'}
      required: [version, action]
    PinnedSetup:
      description: A setup as it was sent, with the seed, rules and pack that it was played with.
      type: object
      properties:
        players: {type: integer, minimum: 1}
        seed: {description: Empty at a table., type: string, maxLength: 256}
        table: {type: boolean, description: 'Default: false.'}
        first_seat: {type: integer, minimum: 0, maximum: 2147483647}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/GameOptions'}
      required: [players, seed, pack, rules]
    PlayerRange:
      description: How many may play.
      type: object
      properties:
        min: {type: integer}
        max: {type: integer}
      required: [min, max]
    Problem:
      description: An error that is not a refusal by the rules.
      type: object
      properties:
        title: {type: string}
        status: {type: integer}
        code: {description: 'Stable: branch on this.', type: string}
        detail: {description: What to change. Its wording may change., type: string}
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
      required: [title, status, code, detail]
    Readiness:
      description: The process takes requests.
      type: object
      properties:
        status:
          type: string
          enum: [ok]
        store: {$ref: '#/components/schemas/StoreStatus'}
        test_mode: {description: 'The server runs under `--test`, so a host can set a session''s time
            and dice. Default: false.', type: boolean}
      required: [status, store]
    RecordedMove:
      description: One move of a record.
      type: object
      properties:
        action: {$ref: '#/components/schemas/GameAction'}
        chance:
          anyOf:
          - {$ref: '#/components/schemas/GameTableChance'}
          - {type: 'null'}
        by:
          anyOf:
          - type: string
            enum: [bot, host, player, timeout]
          - {type: 'null'}
          description: Who chose it. This has no bearing on the replay.
      required: [action]
      additionalProperties: false
    Refusal:
      description: A well-formed request that the rules do not allow. It changes nothing.
      type: object
      properties:
        code: {description: 'Stable: branch on this.', type: string}
        rule:
          description: The id of the rule that decides, where one does.
          anyOf:
          - {type: string}
          - {type: 'null'}
        detail: {description: What to change. Its wording may change., type: string}
        facts:
          type: object
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: string}
          description: The figures that decide.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Everything that is wrong, by place.
        needs: {$ref: '#/components/schemas/Need'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
          description: 'With `needs`: the events so far.'
        move: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a replay: the index of
            the move refused.'}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the current
            version.'}
        suggestions:
          type: array
          items: {type: string}
          description: 'From `parse`: notation to try instead.'
      required: [code, rule, detail]
    RefusalCode:
      description: A refusal code and what it means.
      type: object
      properties:
        code: {type: string}
        meaning: {type: string}
      required: [code, meaning]
    RematchOffered:
      description: A player made the next session. Every token of this one works there.
      type: object
      properties:
        type:
          type: string
          enum: [rematch_offered]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        rematch_id: {type: string}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, rematch_id, text]
    Remedy:
      description: A way to bring a battle in range, or to raise its odds.
      type: object
      properties:
        text: {description: What to do. Its wording may change., type: string}
        action: {description: 'The action that was asked about, changed so.', $ref: '#/components/schemas/GameAction'}
        odds: {$ref: '#/components/schemas/Odds'}
        valid: {description: Whether that action is legal now., type: boolean}
      required: [text, action, odds, valid]
    RenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [state]
      additionalProperties: false
    ReplayRequest:
      type: object
      properties:
        game:
          anyOf:
          - {type: string, maxLength: 64, minLength: 1}
          - {type: 'null'}
          description: Checked against the route's game.
        setup:
          anyOf:
          - {$ref: '#/components/schemas/Setup'}
          - {type: 'null'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/GameState'}
          - {type: 'null'}
        scripted:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: In a seeded game, a move's `chance` comes ahead of the seed's.
        moves:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/RecordedMove'}
            maxItems: 10000
          - {type: 'null'}
        undone:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/UndoneMoves'}
            maxItems: 10000
          - {type: 'null'}
          description: Of a session's record. `tablejudge verify` checks them; a replay does not.
        commitment:
          anyOf:
          - {type: string, maxLength: 64}
          - {type: 'null'}
          description: Checked against the seed.
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
          description: Checked against how the moves end.
        digests:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64}
            maxItems: 10001
          - {type: 'null'}
          description: Of a session's record. `tablejudge verify` checks them; a replay does not.
        events:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for the events of every move, not only the last.
        viewer:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Show only what this seat may see.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      additionalProperties: false
      if:
        required: [setup]
        properties:
          setup:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          state: {type: 'null'}
        additionalProperties: true
      else:
        required: [state]
        properties:
          state:
            not: {type: 'null'}
        additionalProperties: true
    Rule:
      description: One numbered rule.
      type: object
      properties:
        id: {type: string}
        section: {type: string}
        kind:
          type: string
          description: '`game` is the game''s own rule; `ruling` is ours, where the game is silent.'
          enum: [game, ruling]
        text: {type: string}
      required: [id, section, kind, text]
    Rulebook:
      description: The rules that a game is refereed by.
      type: object
      properties:
        game: {type: string}
        revision: {description: What a state's `rules` refers to., type: integer}
        preface: {type: string}
        rules:
          type: array
          items: {$ref: '#/components/schemas/Rule'}
        refusals:
          description: The codes that are this game's own.
          type: array
          items: {$ref: '#/components/schemas/RefusalCode'}
      required: [game, revision, preface, rules, refusals]
    Scenario:
      description: A named, seeded position for a client's tests to start from.
      type: object
      properties:
        name: {type: string}
        description: {type: string}
        phase: {description: The phase that the position's view shows., type: string}
        state: {$ref: '#/components/schemas/GameState'}
        action: {$ref: '#/components/schemas/GameAction', description: 'A legal action to try, unless
            it is over.'}
      required: [name, description, phase, state]
    ScenarioList:
      description: The ready-made positions of a game.
      type: object
      properties:
        scenarios:
          type: array
          items: {$ref: '#/components/schemas/ScenarioSummary'}
      required: [scenarios]
    ScenarioSummary:
      description: A named position.
      type: object
      properties:
        name: {type: string}
        description: {type: string}
        phase: {description: The phase that the position's view shows., type: string}
      required: [name, description, phase]
    SeatBotRequest:
      type: object
      properties:
        bot: {type: string, description: One of the game's `bots`.}
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      required: [bot]
      additionalProperties: false
    SeatInvited:
      description: The host voided a seat's token and invite, and made a new invite.
      type: object
      properties:
        type:
          type: string
          enum: [seat_invited]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    SeatJoined:
      description: Somebody took a seat, or said that they are ready for a rematch.
      type: object
      properties:
        type:
          type: string
          enum: [seat_joined]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        name: {type: string, description: 'The seat''s name at the time, if it had one.'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    SeatLeft:
      description: Before play, a player gave up their seat, or the host removed them.
      type: object
      properties:
        type:
          type: string
          enum: [seat_left]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        by:
          type: string
          enum: [host, player]
        name: {type: string, description: 'The seat''s name at the time, if it had one.'}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, by, text]
    SessionClosed:
      description: The session ended before the game did.
      type: object
      properties:
        type:
          type: string
          enum: [session_closed]
        by:
          type: string
          enum: [host, move_limit, version_limit]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, by, text]
    SessionEvents:
      description: The session as it is now, and the events of some whole versions.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/GameOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/GameView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/Offer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
        next_after: {description: 'Send this as `after` next. Below `version`, more is ready.', type: integer,
          minimum: 0, maximum: 2147483647}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameSessionEvent'}
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest, next_after, events]
    SessionList:
      description: A page of sessions, the newest first.
      type: object
      properties:
        sessions:
          type: array
          items: {$ref: '#/components/schemas/Summary'}
        next:
          description: Send this as `cursor` for more. Null on the last page.
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [sessions, next]
    SessionMove:
      description: The session as it is now, and the events of the move that was sent.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/GameOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/GameView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/Offer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
        repeated: {description: 'The move had been made already, and was not made again.', type: boolean}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameSessionEvent'}
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest, repeated, events]
    SessionPaused:
      description: The host paused the session.
      type: object
      properties:
        type:
          type: string
          enum: [session_paused]
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, expires_at, text]
    SessionRecord:
      description: A whole game, from `setup` or `state`. `replay` and `tablejudge verify` take it as
        it is.
      type: object
      properties:
        game: {type: string}
        setup: {$ref: '#/components/schemas/PinnedSetup'}
        state: {$ref: '#/components/schemas/GameState'}
        scripted: {description: 'Test mode put the moves'' `chance` ahead of the seed''s. Default: false.',
          type: boolean}
        moves:
          description: The moves that stand.
          type: array
          items: {$ref: '#/components/schemas/RecordedMove'}
        undone:
          description: Each undo, the earliest first.
          type: array
          items: {$ref: '#/components/schemas/UndoneMoves'}
        commitment: {type: string, description: Left out if the session had none.}
        outcome: {$ref: '#/components/schemas/Outcome'}
        digests:
          description: 'A hash chain: that of the start, then one for each move.'
          type: array
          items: {type: string}
      required: [game, moves, outcome, digests]
    SessionResting:
      description: Everyone kept timing out, so clocks and bots stop until somebody is back.
      type: object
      properties:
        type:
          type: string
          enum: [session_resting]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, text]
    SessionResumed:
      description: A session that was paused or resting goes on.
      type: object
      properties:
        type:
          type: string
          enum: [session_resumed]
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, text]
    SessionSeat:
      description: Who plays a seat.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        joined: {description: 'A bot plays it, or someone holds its token and is ready.', type: boolean}
        bot:
          anyOf:
          - {type: string}
          - {type: 'null'}
        stand_in: {description: 'The bot plays for a person, who may take the seat back.', type: boolean}
        reserve_seconds:
          description: What is left at `now`. Null without a clock.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        timed_out: {description: 'Its time ran out, and its player has not moved since.', type: boolean}
      required: [seat, name, joined, bot, stand_in, reserve_seconds, timed_out]
    Setup:
      type: object
      properties:
        players: {type: integer, minimum: 1, description: How many seats there are.}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Fixes all chance. Random if left out.
        table:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True for real dice and cards, in place of a seed.
        first_seat:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Drawn by lot if left out; at a table, 0.
        pack:
          anyOf:
          - {type: string, maxLength: 80, minLength: 1}
          - {type: 'null'}
          description: '`name@version`, or a name for its newest. Default: standard.'
        rules:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The revision of the rulebook. 1 if left out.
        options:
          anyOf:
          - {$ref: '#/components/schemas/GameOptions'}
          - {type: 'null'}
      required: [players]
      additionalProperties: false
    Snapshot:
      description: A session as one token may see it. Times are Unix time, in seconds with a fraction.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/GameOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
        view: {$ref: '#/components/schemas/GameView'}
        legal:
          description: Empty unless this token may act for the seat to act.
          type: array
          items: {$ref: '#/components/schemas/Offer'}
        can_undo: {description: 'This token could undo now, without a `to_version`.', type: boolean}
        digest: {description: Stands for every move so far. The record's `digests` have it., type: string}
        seed: {type: string, maxLength: 256, minLength: 1, description: 'Left out until the game is over,
            and at a table.'}
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of,
        role, is_host, you, metadata, view, legal, can_undo, digest]
    Step:
      description: A position, how it came about and what may happen next.
      type: object
      properties:
        state: {description: Send this back with the next action. It holds every secret., $ref: '#/components/schemas/GameState'}
        view: {$ref: '#/components/schemas/GameView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        to_act:
          description: Null when the game is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        legal:
          description: Together, exactly the legal actions, but for `resign`.
          type: array
          items: {$ref: '#/components/schemas/Offer'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
      required: [state, view, events, to_act, legal, outcome]
    StoreStatus:
      description: Where sessions are kept, and whether they can be written.
      type: object
      properties:
        name: {description: '`redis` or `sqlite`.', type: string}
        status:
          type: string
          enum: [down, ok]
        fault:
          type: string
          enum: [full, unreachable, unwritable]
          description: 'Why it is down. `full`: games go on, but the disk has no room for new ones. `unwritable`:
            it answers, but is out of space, read-only or short of replicas. `unreachable`: anything else.'
      required: [name, status]
    SuggestRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        bot: {type: string}
        seed:
          anyOf:
          - {type: string, maxLength: 256, minLength: 1}
          - {type: 'null'}
          description: Varies the bot's own choices. It is not the game's seed.
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [bot, state]
      additionalProperties: false
    Suggestion:
      description: What a bot would do in the place of the seat to act.
      type: object
      properties:
        action: {$ref: '#/components/schemas/GameAction'}
      required: [action]
    Summary:
      description: A session without its game's view. The last four fields are only for one of its tokens.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {description: Send this with an action. Every write raises it by one., type: integer,
          minimum: 0, maximum: 2147483647}
        status:
          type: string
          description: '`waiting` until everyone has joined.'
          enum: [over, playing, waiting]
        seats:
          type: array
          items: {$ref: '#/components/schemas/SessionSeat'}
        pack: {type: string, maxLength: 80, minLength: 1}
        rules: {type: integer, minimum: 0, maximum: 2147483647}
        options: {$ref: '#/components/schemas/GameOptions'}
        table: {description: The game is played with real dice and cards., type: boolean}
        undo:
          type: string
          enum: [anyone, host, none, safe]
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        decision_seconds:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        to_act:
          description: Null before play starts and once it is over.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        paused: {description: The host has paused the session., type: boolean}
        resting: {description: 'Everyone kept timing out, so clocks and bots have stopped.', type: boolean}
        now: {description: 'The server''s clock, to measure the other times against.', type: number, format: double}
        deadline:
          description: When the seat to act times out, if it can.
          anyOf:
          - {type: number, format: double}
          - {type: 'null'}
        expires_at: {description: 'When the session is erased, unless it is written again.', type: number,
          format: double}
        commitment:
          description: The hex SHA-256 of `commit:` and the seed. Null if the creator gave the seed or
            state.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_id:
          description: The next session, once a player has asked for it.
          anyOf:
          - {type: string}
          - {type: 'null'}
        rematch_of:
          description: The session that this one is the rematch of.
          anyOf:
          - {type: string}
          - {type: 'null'}
        role:
          type: string
          enum: [host, player, spectator]
        is_host: {description: The token is the host's. A personal token may also play a seat., type: boolean}
        you:
          description: The token's seat. Null if it plays none.
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
        metadata:
          description: What the creator attached. The lobby leaves it out.
          type: object
          additionalProperties: {type: string}
      required: [id, game, title, version, status, seats, pack, rules, options, table, undo, clock, decision_seconds,
        to_act, outcome, paused, resting, now, deadline, expires_at, commitment, rematch_id, rematch_of]
    TableChance:
      description: What the real dice and decks gave, in the order that it is needed.
      type: object
      properties:
        dice:
          anyOf:
          - type: array
            items: {type: integer, minimum: 1, maximum: 6}
            maxItems: 256
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 256
          - {type: 'null'}
      required: []
      additionalProperties: false
    TestChanceRequest:
      type: object
      properties:
        dice:
          anyOf:
          - type: array
            items: {type: integer, minimum: 1, maximum: 6}
            maxItems: 256
          - {type: 'null'}
          description: The next rolls, in order.
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 64, minLength: 1}
            maxItems: 256
          - {type: 'null'}
          description: Each is the next card that is drawn from its deck.
      additionalProperties: false
    TestClockRequest:
      type: object
      properties:
        advance:
          anyOf:
          - {type: number, minimum: 0, maximum: 315360000, format: double}
          - {type: 'null'}
          description: In seconds.
        to:
          anyOf:
          - {type: number, minimum: 0, maximum: 100000000000, format: double}
          - {type: 'null'}
          description: In place of `advance`, a time such as `deadline`. This is safe to send twice.
      additionalProperties: false
      if:
        required: [advance]
        properties:
          advance:
            not: {type: 'null'}
        additionalProperties: true
      then:
        properties:
          to: {type: 'null'}
        additionalProperties: true
      else:
        required: [to]
        properties:
          to:
            not: {type: 'null'}
        additionalProperties: true
    TestFaultsRequest:
      type: object
      properties:
        'on':
          type: string
          enum: [actions, events, join]
          description: The route that fails.
        status:
          type: integer
          enum: [429, 500, 503]
        times:
          anyOf:
          - {type: integer, minimum: 0, maximum: 1000}
          - {type: 'null'}
          description: 'Default: 1. 0 ends the faults.'
        after_write:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: True to do the request's work first, so only its answer is lost.
      required: ['on', status]
      additionalProperties: false
    TimedOut:
      description: A seat's time ran out. The events of what the session does about it follow.
      type: object
      properties:
        type:
          type: string
          enum: [timed_out]
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, seat, text]
    UndoRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The version that the undo was chosen at.
        to_version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: Undo every move after this version.
      additionalProperties: false
    Undone:
      description: Moves were taken back. The view is the position before them.
      type: object
      properties:
        type:
          type: string
          enum: [undone]
        to_version: {description: No move of a later version stands any more., type: integer, minimum: 0,
          maximum: 2147483647}
        moves: {description: How many were taken back., type: integer, minimum: 0, maximum: 2147483647}
        seat: {type: integer, minimum: 0, maximum: 2147483647, description: Who asked. Left out for a
            host without a seat.}
        text: {description: A plain sentence. Its wording may change., type: string}
        private_to: {type: integer, minimum: 0, maximum: 2147483647, description: The only seat that may
            see this event.}
        version: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: the version
            that it came with.'}
        index: {type: integer, minimum: 0, maximum: 2147483647, description: 'In a session: its place
            in that version, from 0.'}
        time: {type: number, format: double, description: 'In a session: when it happened, in Unix seconds.'}
      required: [type, to_version, moves, text]
    UndoneMoves:
      description: The moves that one undo took back.
      type: object
      properties:
        after: {description: How many of the moves that stood at the time came before them., type: integer,
          minimum: 0, maximum: 2147483647}
        moves:
          type: array
          items: {$ref: '#/components/schemas/RecordedMove'}
      required: [after, moves]
      additionalProperties: false
    UploadedPack:
      description: A pack that is ready to play.
      type: object
      properties:
        pack: {description: 'Its id, for a setup''s `pack`. The same pack always gets the same.', type: string}
      required: [pack]
    ValidateInSessionRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: The version that the action was chosen at.
        action: {$ref: '#/components/schemas/GameAction'}
      required: [action]
      additionalProperties: false
    ValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        action: {$ref: '#/components/schemas/GameAction'}
        names:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: string, maxLength: 40}
              - {type: 'null'}
            maxItems: 64
          - {type: 'null'}
          description: What to call each seat. Null or empty for no name.
      required: [action, state]
      additionalProperties: false
    Verdict:
      description: Whether an action is legal.
      type: object
      properties:
        valid: {type: boolean}
        odds: {$ref: '#/components/schemas/Odds', description: For a legal battle.}
        refusal: {$ref: '#/components/schemas/Refusal', description: For an illegal action.}
      required: [valid]
    VersionRequest:
      type: object
      properties:
        version:
          anyOf:
          - {type: integer, minimum: 0, maximum: 2147483647}
          - {type: 'null'}
          description: If sent, nothing changes unless the session is at this version.
      additionalProperties: false
    WebhookMessage:
      description: What the operator's receiver is sent.
      type: object
      properties:
        type:
          type: string
          enum: [session.over, session.started, session.timed_out, session.turn]
        timestamp: {description: 'When it happened, in ISO 8601.', type: string}
        data: {$ref: '#/components/schemas/Summary'}
      required: [type, timestamp, data]
  responses:
    malformed_json:
      description: '`malformed_json`: The body is not JSON, or is nested too deep. Broken HTTP is `malformed_request`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    unauthorized:
      description: '`unauthorized`: The route needs a token or key that the request lacks.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        WWW-Authenticate: {$ref: '#/components/headers/WWW-Authenticate'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    forbidden:
      description: '`forbidden`: The token does not allow this.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    not_found:
      description: '`not_found`: There is nothing at this address.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    request_timeout:
      description: '`request_timeout`: The request did not arrive in time.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    too_large:
      description: '`too_large`: The body is past the size limit.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    unsupported_media_type:
      description: '`unsupported_media_type`: `Content-Type` or `Content-Encoding` is not one that fits.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    invalid_request:
      description: '`invalid_request`: The request does not fit its schema. See `errors`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    too_many_requests:
      description: '`too_many_requests`: The rate limit is reached; or else the code is `search_busy`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        Retry-After: {$ref: '#/components/headers/Retry-After'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    service_unavailable:
      description: '`service_unavailable`: The service cannot do this just now. See `Retry-After`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        Retry-After: {$ref: '#/components/headers/Retry-After'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  headers:
    X-Request-Id:
      description: Names this request in the service's log.
      schema: {type: string}
    Cache-Control:
      description: '`no-store` for a secret or an error. `no-cache` means: ask with the ETag.'
      schema: {type: string}
    ETag:
      description: Send it back as `If-None-Match`, to get a 304 if nothing has changed.
      schema: {type: string}
    Retry-After:
      description: The seconds to wait before trying again.
      schema: {type: string}
    WWW-Authenticate:
      description: The bearer challenge.
      schema: {type: string}
  securitySchemes:
    key: {type: http, scheme: bearer, description: An API key. It is needed only if the operator has set
        any.}
    token: {type: http, scheme: bearer, description: A token of this session.}
