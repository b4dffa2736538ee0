# Unofficial content, made for Turnkeeper.
format: 1
hunters:
  - name: Halcyon
    role: Healer
    about: Never strikes, and makes a partner very hard to stop. Left alone, loses by mercy.
    heal: 2
    range: 3
    movement: 3
    talent:
      name: Fair Winds
      triggers:
        - when: {event: healed, kind: heal, actor: you, subject: partner}
          effects: [{do: payment, amount: 1, to: subject}]
    cards:
      - name: Searing Light
        type: omega
        cost: 2
        copies: 4
        target: {who: enemy, within: 3}
        effects: [{do: damage, amount: 2, to: target}]
        extra:
          needs: Lantern
          effects: [{do: damage, amount: 1, to: target}]
      - name: Lantern
        type: alpha
        cost: 1
        copies: 2
        space: {within: 2}
        ongoing:
          anchor: space
          until: destroyed
          uses: 2
          enduring: true
          stack: false
          triggers:
            - when: {event: turn_start, subject: {who: friendly, within: 2, of: space, hp_at_most: 9}}
              effects: [{do: heal, amount: 1, to: subject}]
      - name: Tailwind
        type: alpha
        cost: 1
        copies: 3
        target: {who: partner, within: 5}
        effects:
          - {do: grant, stat: movement, amount: 2, to: target, until: end_of_next_turn}
          - {do: grant, stat: strike, amount: 1, to: target, until: end_of_next_turn}
      - name: Clean Slate
        type: alpha
        cost: 0
        effects:
          - {do: destroy, every: {side: enemy, within: 3}}
          - {do: draw}
      - name: Sanctuary
        type: omega
        cost: 2
        copies: 2
        target: {who: friendly, in_range: true}
        ongoing:
          anchor: target
          until: end_of_next_turn
          modifiers: [{stat: invincible, to: target}]
      - name: Guardian Wing
        type: sigma
        cost: 1
        copies: 2
        when: {event: damage, timing: before, actor: enemy, subject: {who: partner, within: 4}}
        effects: [{do: adjust, amount: -2}]
      - name: Daybreak
        type: omega
        ultra: true
        cost: 3
        effects:
          - {do: heal, amount: 2, to: friendly}
          - {do: damage, amount: 2, to: {who: enemy, within: 3}}
