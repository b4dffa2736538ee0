# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Bastion
    role: Guardian
    about: Strikes or heals as the moment asks, and is best stood shoulder to shoulder with.
    strike: 2
    heal: 1
    range: 2
    movement: 2
    talent:
      name: Shield Wall
      triggers:
        - when: {event: damage, timing: before, kind: strike, subject: {who: partner, within: 1}}
          effects: [{do: adjust, amount: -1}]
    cards:
      - name: Shield Bash
        type: omega
        cost: 1
        copies: 3
        target: {who: enemy, within: 2}
        effects:
          - {do: damage, amount: 1, to: target}
          - {do: grant, stat: strike, amount: -1, to: target, until: end_of_next_turn}
      - name: Standard
        type: alpha
        cost: 2
        copies: 2
        space: {within: 1}
        ongoing:
          anchor: space
          until: destroyed
          enduring: true
          stack: false
          modifiers:
            - {stat: range, amount: 1, to: {who: friendly, within: 2, of: space}}
      - name: Close Ranks
        type: alpha
        cost: 1
        copies: 2
        target: partner
        space: {within: 1, of: target, must_be: vacant}
        effects:
          - {do: relocate, place: space}
          - {do: heal, amount: 1, to: target}
      - name: Javelin
        type: omega
        cost: 2
        copies: 3
        target: {who: enemy, within: 4}
        effects: [{do: damage, amount: 2, to: target}]
        extra:
          needs: Standard
          effects: [{do: heal, amount: 1}]
      - name: Take the Blow
        type: sigma
        cost: 0
        copies: 2
        when: {event: ability_used, timing: before, kind: strike, actor: enemy, subject: {who: partner, within: 3}}
        effects:
          - {do: cancel}
          - {do: damage, amount: 1, to: you}
      - name: Brace
        type: sigma
        cost: 1
        copies: 2
        when: {event: damage, timing: before, kind: card, subject: you}
        effects: [{do: adjust, amount: -2}]
      - name: Last Stand
        type: sigma
        ultra: true
        cost: 2
        when: {event: damage, actor: enemy, subject: {who: friendly, hp_at_most: 3}}
        effects:
          - {do: heal, amount: 2, to: subject}
          - {do: damage, amount: 2, to: actor}
