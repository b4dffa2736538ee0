# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Anvil
    role: Brawler
    about: Walks through the pain, gets a grip, and hits harder the worse it goes.
    strike: 2
    range: 1
    movement: 3
    talent:
      name: Red Hot
      modifiers:
        - {stat: strike, amount: 1, to: {who: you, hp_at_most: 3}}
    cards:
      - name: Chain Hook
        type: alpha
        cost: 2
        copies: 3
        target: {who: enemy, lane: true, within: 3}
        effects:
          - {do: push, amount: 2, to: target, direction: toward}
          - {do: damage, amount: 1, to: target}
      - name: Bull Rush
        type: alpha
        cost: 1
        copies: 2
        space: {lane: true, within: 2, must_be: vacant}
        effects:
          - {do: relocate, place: space}
          - {do: grant, stat: strike, amount: 1, until: end_of_turn}
      - name: Haymaker
        type: omega
        cost: 2
        copies: 2
        target: {who: enemy, within: 1}
        effects:
          - {do: damage, amount: 2, to: target}
          - {do: push, amount: 2, to: target}
        extra:
          needs: Tempered
          effects: [{do: damage, amount: 1, to: target}]
      - name: Tempered
        type: omega
        cost: 2
        copies: 2
        ongoing:
          anchor: you
          until: destroyed
          uses: 2
          stack: false
          triggers:
            - when: {event: damage, timing: before, subject: you}
              effects: [{do: adjust, amount: -1}]
      - name: Clinch
        type: omega
        cost: 1
        copies: 2
        target: {who: enemy, within: 1}
        effects:
          - {do: damage, amount: 1, to: target}
          - {do: grant, stat: no_move, to: target, until: end_of_next_turn}
      - name: Counterpunch
        type: sigma
        cost: 2
        copies: 3
        when: {event: damage, subject: you, actor: {who: enemy, within: 2}}
        effects: [{do: damage, amount: 2, to: actor}]
      - name: Faultline
        type: omega
        ultra: true
        cost: 3
        effects:
          - {do: damage, amount: 3, to: {who: enemy, within: 2}}
          - {do: destroy, every: {side: enemy, within: 2}}
