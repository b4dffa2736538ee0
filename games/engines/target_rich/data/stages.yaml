# Unofficial content, made for Turnkeeper.
# Starting is an advantage, which the last trigger of each stage makes up for.
format: 1
stages:
  - name: Counting House
    about: A bank hall with money lying about. The Key is the vault, and pays all who stay by it.
    homes: [B2, H8, H2, B8]
    zones:
      - {name: Till, spaces: [B5, H5]}
      - {name: Lobby, spaces: [H2, B8]}
    triggers:
      - when: {event: turn_start, subject: {who: you, within: 1, of: key}}
        effects: [{do: payment, amount: 1}]
      - when: {event: landed, subject: {who: you, zone: Till}}
        effects: [{do: draw}]
      # Payments are cheap here, so it takes a card. Only the last Hunter to play gets one.
      - when: {event: turn_start, subject: {who: you, zone: Lobby, went_first: false}, to_round: 1}
        effects: [{do: draw}]

  - name: Foundry
    about: Hot vents make every push count. The Key is the furnace door, and opens on its lanes.
    homes: [C1, G9, G1, C9]
    zones:
      - {name: Vent, spaces: [C3, G3, D4, F4, D6, F6, C7, G7]}
    triggers:
      - when: {event: crossed, subject: {who: you, zone: Vent}}
        effects: [{do: damage, amount: 1, to: you}]
      - when: {event: landed, subject: {who: you, zone: key}}
        effects: [{do: damage, amount: 1, to: {who: enemy, lane: true, of: key}}]
      - when: {event: turn_end, subject: {who: you, went_first: false}, to_round: 1}
        effects: [{do: payment, amount: 1}]

  - name: Night Market
    about: Stalls to shelter in and alleys to flank by. The Key is the clock tower, with a view.
    homes: [A2, I8, I2, A8]
    zones:
      - {name: Stall, spaces: [C4, G4, C6, G6]}
    tunnels: [[A5, I5], [E2, E8]]
    modifiers:
      - {stat: range, amount: 2, to: {who: you, zone: key}}
    triggers:
      - when: {event: damage, timing: before, kind: card, subject: {who: you, zone: Stall}}
        effects: [{do: adjust, amount: -1}]
      - when: {event: turn_end, subject: {who: you, went_first: false}, to_round: 1}
        effects: [{do: payment, amount: 1}]

  - name: Eye of the Storm
    about: A rooftop in a closing storm. The Key is the one calm spot, and mends the desperate.
    homes: [D1, F9, F1, D9]
    triggers:
      - when: {event: turn_start, subject: {who: you, zone: key, hp_at_most: 3}}
        effects: [{do: heal, amount: 2}]
      - when: {event: turn_end, subject: {who: you, beyond: 3, of: key}, from_round: 4}
        effects: [{do: damage, amount: 1, to: you}]
      - when: {event: turn_end, subject: {who: you, beyond: 1, of: key}, from_round: 9}
        effects: [{do: damage, amount: 1, to: you}]
      - when: {event: turn_end, subject: {who: you, went_first: false}, to_round: 1}
        effects: [{do: payment, amount: 1}]
