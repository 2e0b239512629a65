note: >-
  The square finishes a neat row of apples and leaves the yard with the circle, which shuts the door behind them. Unseen,
  the cross, whirling about in play, scatters the row, then freezes, looks at the damage, shrinks and hides. When the
  square comes back through the door and grieves, the cross starts toward it, but turns away and retreats when it looks
  up. Nobody threatens the cross, it never hops again, and it shrinks before the other two are back, so its mood comes
  from what it did.
prompt: At the end, how does the blue cross feel when it sees the other two together?
options:
- {key: pltn, text: It feels amused.}
- {key: pwqw, text: It feels jealous.}
- {key: ncmc, text: It feels guilty., correct: true}
- {key: btkh, text: It feels shy.}
data:
  clip:
    seconds: 23
    actors:
    - {form: cross, colour: blue, at: [24, 74], facing: 0, size: 1}
    - {form: square, colour: purple, at: [97, 62.3], facing: -90}
    - {form: circle, colour: yellow, at: [107, 82], facing: 240}
    scenery:
    - {kind: wall, points: [[14, 28], [40, 28], [40, 52]]}
    - {kind: wall, points: [[118, 64], [118, 3], [3, 3], [3, 97], [118, 97], [118, 86]]}
    - {kind: door, name: door, at: [118, 86], length: 22, facing: -90}
    - {kind: apple, name: apple, at: [64, 42]}
    - {kind: apple, name: apple-2, at: [75, 42]}
    - {kind: apple, name: apple-3, at: [86, 42]}
    - {kind: apple, name: apple-4, at: [97, 54]}
    moves:
    - {start: 0.6, seconds: 1.2, who: cross, do: spin, angle: 360}
    # The square nudges the last apple into line and admires the row.
    - {start: 0.8, seconds: 1, who: square, do: slide, path: [[97, 50.3]]}
    - {start: 0.8, seconds: 1, who: apple-4, do: ride, target: square}
    - {start: 0.8, seconds: 2, who: circle, do: watch, target: square}
    - {start: 1.9, seconds: 0.6, who: square, do: slide, path: [[99, 60]]}
    - {start: 2, seconds: 0.6, who: square, do: face, angle: 225}
    - {start: 2.3, seconds: 0.6, who: circle, do: hop, amount: 0.15, times: 2}
    - {start: 2.6, seconds: 0.8, who: square, do: hop, amount: 0.2, times: 2}
    - {start: 2.6, seconds: 1.2, who: cross, do: spin, angle: -360}
    # The circle pushes the door open, lets the square through and pushes it shut from outside. Both go off.
    - {start: 2.9, seconds: 0.5, who: circle, do: slide, path: [[111.1, 75]]}
    - {start: 2.9, seconds: 0.5, who: circle, do: face, angle: 0}
    - {start: 3.4, seconds: 0.7, who: door, do: spin, angle: 65}
    - {start: 3.4, seconds: 0.7, who: circle, do: ride, target: door}
    - {start: 3.5, seconds: 1.8, who: square, do: go, path: [[107, 71], [118, 74], [127, 69], [136, 58]]}
    - {start: 4.1, seconds: 1, who: circle, do: go, path: [[139, 68], [145.5, 77], [141, 85], [133.6, 86.34]], ease: cruise}
    - {start: 5.1, seconds: 0.6, who: door, do: spin, angle: -65}
    - {start: 5.1, seconds: 0.6, who: circle, do: ride, target: door}
    - {start: 5.5, seconds: 0.9, who: square, do: go, path: [[162, 58]], ease: in}
    - {start: 5.7, seconds: 0.9, who: circle, do: go, path: [[140, 74], [162, 74]], ease: in}
    # The cross whirls about without looking and ploughs through the row.
    - {start: 5, seconds: 1.7, who: cross, do: slide,
       path: [[30, 60], [20, 50], [14, 64], [26, 73], [45.9, 62]], ease: in}
    - {start: 5, seconds: 2.9, who: cross, do: spin, angle: 1290, ease: steady}
    - {start: 5, seconds: 1.4, who: cross, do: hop, amount: 0.15, times: 3}
    - {start: 6.7, seconds: 1, who: cross, do: slide, path: [[91.8, 35.5]], ease: steady}
    - {start: 7.08, seconds: 1.3, who: apple, do: slide, path: [[60, 20]], ease: snap}
    - {start: 7.08, seconds: 1.3, who: apple, do: spin, angle: -250, ease: snap}
    - {start: 7.18, seconds: 1.3, who: apple-2, do: slide, path: [[98, 14]], ease: snap}
    - {start: 7.18, seconds: 1.3, who: apple-2, do: spin, angle: 200, ease: snap}
    - {start: 7.35, seconds: 0.9, who: apple-3, do: slide, path: [[96, 69]], ease: snap}
    - {start: 7.36, seconds: 1.3, who: apple-3, do: spin, angle: 310, ease: snap}
    - {start: 7.62, seconds: 1.3, who: apple-4, do: slide, path: [[112, 39]], ease: snap}
    - {start: 7.62, seconds: 1.3, who: apple-4, do: spin, angle: 140, ease: snap}
    - {start: 7.7, seconds: 0.3, who: cross, do: slide, path: [[95.2, 33.5]], ease: out}
    # It freezes, looks at the damage and at the door, shrinks and backs behind the wall.
    - {start: 8.6, seconds: 0.6, who: cross, do: watch, target: apple}
    - {start: 8.8, seconds: 1.6, who: cross, do: grow, amount: 0.82}
    - {start: 9.2, seconds: 0.7, who: cross, do: watch, target: apple-3}
    - {start: 9.9, seconds: 0.3, who: cross, do: face, angle: 58}
    - {start: 10.4, seconds: 2, who: cross, do: slide, path: [[74, 44], [54, 62], [36, 63], [29, 45]]}
    - {start: 10.4, seconds: 1.5, who: cross, do: face, angle: 0}
    # The square pushes the door open, recoils, goes to where the row was and droops. The circle joins it.
    - {start: 11.2, seconds: 1, who: square, do: go, path: [[147, 61], [138, 72], [130, 75]], ease: steady}
    - {start: 12.2, seconds: 0.2, who: square, do: slide, path: [[124.2, 75]], ease: steady}
    - {start: 12.2, seconds: 0.2, who: square, do: face, angle: 180}
    - {start: 12.2, seconds: 1.3, who: circle, do: go, path: [[132, 74]], ease: out}
    - {start: 12.4, seconds: 0.5, who: door, do: spin, angle: -65, ease: out}
    - {start: 12.4, seconds: 0.5, who: square, do: ride, target: door}
    - {start: 12.6, seconds: 3.6, who: cross, do: watch, target: square}
    - {start: 12.9, seconds: 0.4, who: square, do: slide, path: [[110, 69]], ease: out}
    - {start: 13, seconds: 0.35, who: square, do: face, angle: 230}
    - {start: 13.35, seconds: 0.4, who: square, do: nod, amount: -3, times: 1}
    - {start: 13.75, seconds: 0.95, who: square, do: go, path: [[104, 56], [92, 47]]}
    - {start: 14.5, seconds: 1.8, who: circle, do: go, path: [[117, 74], [109, 64], [104.2, 50.5]]}
    - {start: 14.7, seconds: 0.9, who: square, do: shake, amount: 35, times: 1}
    - {start: 15, seconds: 1, who: square, do: grow, amount: 0.8}
    - {start: 15.4, seconds: 0.8, who: cross, do: slide, path: [[29, 56], [36, 64]]}
    - {start: 15.6, seconds: 0.5, who: square, do: face, angle: -33}
    - {start: 15.6, seconds: 2.4, who: square, do: tremble, amount: 0.35}
    # The cross starts toward the square, but turns away and retreats as soon as the square looks up.
    - {start: 16.2, seconds: 1.6, who: cross, do: go, path: [[50, 65], [67, 59]]}
    - {start: 16.3, seconds: 5, who: circle, do: watch, target: square}
    - {start: 17.9, seconds: 0.4, who: cross, do: slide, path: [[70, 57.5]]}
    - {start: 18, seconds: 0.5, who: square, do: spin, angle: -180}
    - {start: 18.7, seconds: 0.4, who: cross, do: face, angle: 130}
    - {start: 18.7, seconds: 1, who: cross, do: grow, amount: 0.72}
    - {start: 19.1, seconds: 1.4, who: cross, do: slide, path: [[58, 72], [48, 80]]}
    - {start: 19.9, seconds: 0.8, who: square, do: spin, angle: 180}
    - {start: 20.5, seconds: 0.5, who: cross, do: watch, target: square}
    - {start: 21.4, seconds: 0.6, who: cross, do: face, angle: 130}
