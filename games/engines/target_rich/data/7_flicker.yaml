# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Flicker
    role: Assassin
    about: Arrives from nowhere, finishes the wounded, and is elsewhere when the answer comes.
    strike: 2
    range: 1
    movement: 4
    talent:
      name: Hit and Run
      triggers:
        - when: {event: ability_used, kind: strike, actor: you, subject: enemy}
          effects: [{do: push, amount: 1, to: you, of: subject}]
    cards:
      - name: Back Door
        type: omega
        cost: 1
        copies: 2
        space: {within: 4}
        effects: [{do: relocate, place: space}]
        ongoing:
          anchor: space
          until: destroyed
          stack: false
          travel: friendly
      - name: Shadow Step
        type: alpha
        cost: 1
        copies: 2
        target: {who: enemy, within: 4}
        space: {within: 1, of: target, must_be: vacant}
        effects:
          - {do: relocate, place: space}
          - {do: grant, stat: strike, amount: 1, until: end_of_turn}
      - name: Throwing Knives
        type: alpha
        cost: 1
        copies: 3
        target: {who: enemy, within: 3}
        effects: [{do: damage, amount: 1, to: target}]
        extra:
          needs: Back Door
          instead: true
          effects: [{do: damage, amount: 2, to: target}]
      - name: Loose End
        type: omega
        cost: 2
        copies: 3
        target: {who: enemy, within: 2}
        effects:
          - do: if
            any: {who: target, hp_at_most: 4}
            then: [{do: damage, amount: 3, to: target}]
            else: [{do: damage, amount: 2, to: target}]
      - name: Smoke Veil
        type: omega
        cost: 2
        copies: 2
        ongoing:
          anchor: you
          until: your_next_turn
          modifiers: [{stat: invincible}]
      - name: Afterimage
        type: sigma
        cost: 1
        copies: 2
        when: {event: ability_used, timing: before, kind: strike, actor: enemy, subject: you}
        space: {within: 1, must_be: vacant}
        effects: [{do: relocate, place: space}]
      - name: Lights Out
        type: alpha
        ultra: true
        cost: 3
        target: {who: enemy, within: 1}
        effects:
          - {do: damage, amount: 3, to: target}
          - {do: grant, stat: no_actions, to: target, until: end_of_next_turn}
