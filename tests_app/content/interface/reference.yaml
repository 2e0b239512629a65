range:
  text: "{low}–{high}"
  note: A range of two numbers.
population: Who was measured
collection: How it was collected
source:
  text: Source
  note: The publication that a figure comes from.
construction:
  text: "Basis: true by construction"
  note: The figure follows from arithmetic or from the design of the test.
criterion: "Basis: a published criterion"
gap: No figure can be given
why: Why not
instead: What is shown instead
