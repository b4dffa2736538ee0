# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Kestrel
    role: Sniper
    about: Finds a perch and stays on it. Deadly down a lane, and in trouble at arm's length.
    strike: 1
    range: 4
    movement: 2
    talent:
      name: Steady Aim
      modifiers:
        - {stat: strike, amount: 1, to: {who: you, moved: false}}
    cards:
      - name: Spotter's Mark
        type: alpha
        cost: 1
        copies: 3
        target: {who: enemy, within: 5}
        ongoing:
          anchor: target
          until: destroyed
          uses: 2
          stack: false
          triggers:
            - when: {event: damage, timing: before, subject: target, kind: strike}
              effects: [{do: adjust, amount: 1}]
      - name: Long Lens
        type: alpha
        cost: 1
        copies: 2
        effects:
          - {do: grant, stat: range, amount: 2, until: end_of_turn}
          - {do: grant, stat: strike, amount: 1, until: end_of_turn}
      - name: Through and Through
        type: omega
        cost: 2
        copies: 2
        target: {who: enemy, lane: true}
        effects: [{do: damage, amount: 2, to: target}]
        extra:
          needs: Spotter's Mark
          instead: true
          effects: [{do: damage, amount: 3, to: target}]
      - name: Grapple Line
        type: omega
        cost: 1
        copies: 3
        space: {lane: true, within: 4}
        effects: [{do: relocate, place: space}]
      - name: Warning Shot
        type: sigma
        cost: 1
        copies: 3
        when: {event: landed, subject: {who: enemy, within: 2}}
        effects:
          - {do: damage, amount: 1, to: subject}
          - {do: push, amount: 1, to: subject}
      - name: Clay Pigeon
        type: alpha
        cost: 0
        in_play: {side: enemy, within: 6}
        effects: [{do: destroy}, {do: draw}]
      - name: One Breath
        type: omega
        ultra: true
        cost: 3
        target: {who: enemy, beyond: 2}
        effects: [{do: damage, amount: 4, to: target}]
