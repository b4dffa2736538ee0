# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Magpie
    role: Thief
    about: Empties the other team's pockets, and spends the takings on hired guns.
    strike: 1
    range: 3
    movement: 3
    talent:
      name: Deep Pockets
      modifiers: [{stat: payment_cap, amount: 1}]
      triggers:
        - when: {event: recycled, subject: you}
          once_a_turn: true
          effects: [{do: draw}]
    cards:
      - name: Pickpocket
        type: alpha
        cost: 0
        copies: 3
        target: {who: enemy, within: 3, payments_at_least: 1}
        effects:
          - {do: payment, amount: -1, to: target}
          - {do: payment, amount: 1}
      - name: Shakedown
        type: alpha
        cost: 1
        copies: 2
        target: {who: enemy, within: 4}
        effects:
          - {do: damage, amount: 1, to: target}
          - {do: discard, to: target}
      - name: Hired Gun
        type: omega
        cost: 1
        copies: 3
        space: {within: 2}
        ongoing:
          anchor: space
          until: destroyed
          uses: 3
          triggers:
            - when: {event: turn_end, subject: you, if: {who: enemy, within: 3, of: space}}
              effects: [{do: damage, amount: 1, to: {who: enemy, within: 3, of: space}}]
      - name: Loan Shark
        type: omega
        cost: 2
        copies: 3
        target: {who: enemy, within: 4}
        effects: [{do: damage, amount: 2, to: target}]
        ongoing:
          anchor: target
          until: end_of_next_turn
          modifiers: [{stat: cost, amount: 1, to: target}]
      - name: Bribe
        type: sigma
        cost: 1
        copies: 2
        when: {event: ability_used, timing: before, kind: strike, subject: friendly, actor: {who: enemy, within: 4}}
        effects: [{do: cancel}]
      - name: Fine Print
        type: sigma
        cost: 1
        when: {event: card_played, timing: before, kind: sigma, actor: enemy}
        effects:
          - {do: cancel}
          - {do: damage, amount: 1, to: actor}
      - name: Hostile Takeover
        type: omega
        ultra: true
        cost: 4
        target: {who: enemy, within: 4}
        effects:
          - {do: damage, amount: 4, to: target}
          - {do: payment, amount: -2, to: enemy}
