# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Lodestar
    role: Controller
    about: Decides where everybody stands, and which of their plans are allowed to happen.
    strike: 1
    range: 3
    movement: 3
    talent:
      name: Heavy Air
      modifiers:
        - {stat: movement, amount: -1, to: {who: enemy, within: 3}}
    cards:
      - name: Repulse
        type: omega
        cost: 1
        copies: 3
        effects:
          - {do: damage, amount: 1, to: {who: enemy, within: 3}}
          - {do: push, amount: 2, to: {who: enemy, within: 3}}
      - name: Gravity Well
        type: alpha
        cost: 1
        copies: 3
        space: {within: 4}
        ongoing:
          anchor: space
          until: destroyed
          uses: 3
          stack: false
          triggers:
            - when: {event: turn_end, subject: {who: enemy, within: 2, of: space}}
              effects:
                - {do: push, amount: 1, to: subject, direction: toward, of: space}
                - {do: damage, amount: 1, to: subject}
      - name: Crush
        type: omega
        cost: 1
        copies: 3
        target: {who: enemy, in_range: true}
        effects: [{do: damage, amount: 2, to: target}]
        extra:
          needs: Gravity Well
          effects: [{do: damage, amount: 1, to: target}]
      - name: Transpose
        type: alpha
        cost: 0
        target: {who: enemy, within: 5}
        effects:
          - {do: relocate, place: swap, to: target}
          - {do: draw}
      - name: Dead Weight
        type: alpha
        cost: 1
        copies: 2
        target: {who: enemy, within: 4}
        effects:
          - {do: damage, amount: 1, to: target}
          - {do: grant, stat: no_ability, to: target, until: end_of_next_turn}
      - name: Null Field
        type: sigma
        cost: 1
        copies: 2
        when: {event: card_played, timing: before, actor: {who: enemy, within: 3}}
        effects: [{do: cancel}]
      - name: Collapse
        type: alpha
        ultra: true
        cost: 2
        space: {within: 3, must_be: any}
        effects:
          - {do: damage, amount: 3, to: {who: enemy, within: 2, of: space}}
          - {do: push, amount: 2, to: {who: enemy, within: 2, of: space}, direction: toward, of: space}
