# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Bramble
    role: Trapper
    about: Plants the stage until no step is safe. The garden outlives the gardener.
    strike: 2
    range: 2
    movement: 3
    talent:
      name: Bounty
      triggers:
        - when: {event: damage, actor: you, subject: enemy, kind: card}
          once_a_turn: true
          effects: [{do: payment, amount: 1}]
    cards:
      - name: Snare
        type: alpha
        cost: 1
        copies: 3
        space: {within: 3}
        ongoing:
          anchor: space
          until: destroyed
          uses: 1
          enduring: true
          triggers:
            - when: {event: crossed, subject: {who: enemy, within: 1, of: space}}
              effects:
                - {do: damage, amount: 3, to: subject}
                - {do: grant, stat: no_move, to: subject, until: end_of_turn}
      - name: Thorn Patch
        type: omega
        cost: 1
        copies: 3
        space: {within: 4}
        ongoing:
          anchor: space
          until: destroyed
          uses: 3
          enduring: true
          triggers:
            - when: {event: turn_end, subject: {who: enemy, within: 2, of: space}}
              effects: [{do: damage, amount: 1, to: subject}]
      - name: Vine Lash
        type: omega
        cost: 1
        copies: 3
        target: {who: enemy, within: 4}
        effects:
          - {do: damage, amount: 1, to: target}
          - {do: push, amount: 2, to: target}
        extra:
          needs: Thorn Patch
          effects: [{do: damage, amount: 1, to: target}]
      - name: Regrowth
        type: alpha
        cost: 0
        recover: any
        effects: [{do: recover}]
      - name: Nettle Coat
        type: sigma
        cost: 1
        copies: 2
        when: {event: ability_used, kind: strike, actor: enemy, subject: you}
        effects:
          - {do: damage, amount: 2, to: actor}
          - {do: grant, stat: movement, amount: -1, to: actor, until: end_of_next_turn}
      - name: Creeping Rot
        type: alpha
        cost: 1
        copies: 2
        target: {who: enemy, within: 3}
        ongoing:
          anchor: target
          until: destroyed
          uses: 3
          triggers:
            - when: {event: turn_start, subject: target}
              effects: [{do: damage, amount: 1, to: target}]
      - name: Old Growth
        type: omega
        ultra: true
        cost: 2
        space: {within: 2}
        ongoing:
          anchor: space
          until: destroyed
          uses: 3
          enduring: true
          triggers:
            - when: {event: turn_end, subject: {who: enemy, within: 3, of: space}}
              effects: [{do: damage, amount: 2, to: subject}]
