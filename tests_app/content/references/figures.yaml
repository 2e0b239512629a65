chance-four-options:
  label: Chance level
  value: 25
  unit: "{value}%"
  basis_kind: construction
  basis: Each question has four options, and exactly one of them matches the key.
