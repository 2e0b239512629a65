note: >-
  The circle sees an apple beyond a wall and fails to shift the stone that plugs the only gap. The square strolls past
  and ignores its appeal; the triangle notices, hurries over and pushes beside it until the stone gives way. The
  triangle then steps back while the circle eats, and is thanked. Nobody is shut in or threatened, and the square
  shows no interest in the apple.
prompt: Why does the red triangle push the stone?
options:
- {key: mhww, text: It wants to help the circle hide from danger.}
- {key: gdvx, text: It wants to help the square hide some food.}
- {key: pfzw, text: It wants to help the square get out of a trap.}
- {key: xbxp, text: It wants to help the circle get to some food., correct: true}
data:
  clip:
    seconds: 21.8
    actors:
    - {form: circle, colour: blue, at: [57, 42], facing: -20, size: 0.9}
    - {form: square, colour: green, at: [14, 15], facing: -10, size: 1.1}
    - {form: triangle, colour: red, at: [28, 80], facing: 160}
    scenery:
    - {kind: wall, points: [[86, 38.5], [89, 16], [100, 5], [134, 5], [146, 18], [146, 70], [132, 84], [100, 84],
       [88, 77], [86, 66.2]]}
    - {kind: stone, name: stone, at: [86, 52], size: 2}
    - {kind: apple, name: apple, at: [129, 22], size: 1.3}
    moves:
    # The circle sees the apple beyond the wall and wants it.
    - {start: 0.8, seconds: 1, who: circle, do: go, path: [[68, 33], [78.5, 27]]}
    - {start: 0.8, seconds: 1.8, who: triangle, do: go, path: [[19, 83], [13, 80]]}
    - {start: 1.8, seconds: 0.9, who: circle, do: watch, target: apple}
    - {start: 1.9, seconds: 0.7, who: circle, do: hop, amount: 0.2, times: 2}
    # It strains at the stone, takes a run at it, and fails.
    - {start: 2.7, seconds: 0.9, who: circle, do: slide, path: [[66, 35], [61, 50]]}
    - {start: 2.7, seconds: 0.9, who: circle, do: watch, target: stone}
    - {start: 3, seconds: 1.6, who: square, do: go, path: [[24, 12], [33, 15]]}
    - {start: 3.6, seconds: 0.3, who: circle, do: slide, path: [[68.8, 52]], ease: in}
    - {start: 3.6, seconds: 0.3, who: circle, do: face, angle: 0}
    - {start: 3.9, seconds: 0.9, who: circle, do: tremble, amount: 0.3}
    - {start: 4.8, seconds: 0.6, who: circle, do: slide, path: [[52, 52]]}
    - {start: 5.45, seconds: 0.3, who: circle, do: slide, path: [[68.8, 52]], ease: in}
    - {start: 5.75, seconds: 0.25, who: stone, do: tremble, amount: 0.15}
    - {start: 5.75, seconds: 0.6, who: circle, do: slide, path: [[60, 53]], ease: snap}
    - {start: 5.9, seconds: 0.6, who: circle, do: grow, amount: 0.9}
    # The square strolls by. The circle appeals to it; it glances, turns away and walks on.
    - {start: 6.3, seconds: 1.1, who: square, do: go, path: [[41, 27], [42, 43]]}
    - {start: 6.6, seconds: 2.2, who: circle, do: watch, target: square}
    - {start: 7.35, seconds: 0.65, who: circle, do: nod, amount: 2.5, times: 2}
    - {start: 7.4, seconds: 0.35, who: square, do: face, angle: 30}
    - {start: 8, seconds: 0.35, who: square, do: face, angle: 120}
    - {start: 8.35, seconds: 2.1, who: square, do: go, path: [[45, 66], [50, 82], [63, 89]]}
    # The circle tries again alone. The triangle turns and notices.
    - {start: 8.9, seconds: 0.4, who: circle, do: face, angle: 0}
    - {start: 9.1, seconds: 0.4, who: circle, do: grow, amount: 1}
    - {start: 9.2, seconds: 0.4, who: circle, do: slide, path: [[68.8, 52]], ease: in}
    - {start: 9.6, seconds: 1.4, who: circle, do: tremble, amount: 0.3}
    - {start: 9.6, seconds: 1.1, who: triangle, do: watch, target: circle}
    - {start: 10.1, seconds: 0.3, who: triangle, do: hop, amount: 0.2, times: 1}
    # The triangle hurries over. They nod to each other and line up.
    - {start: 10.7, seconds: 1.1, who: triangle, do: go, path: [[32, 68], [53, 62]]}
    - {start: 11.1, seconds: 0.5, who: circle, do: slide, path: [[62, 46]]}
    - {start: 11.2, seconds: 1.3, who: circle, do: watch, target: triangle}
    - {start: 11.8, seconds: 0.7, who: triangle, do: watch, target: circle}
    - {start: 11.9, seconds: 0.55, who: triangle, do: nod, amount: 1.6, times: 2}
    - {start: 12.5, seconds: 0.35, who: circle, do: face, angle: 0}
    - {start: 12.5, seconds: 0.35, who: triangle, do: face, angle: 0}
    - {start: 12.5, seconds: 0.4, who: circle, do: slide, path: [[60, 45.2]]}
    - {start: 12.5, seconds: 0.4, who: triangle, do: slide, path: [[58.6, 57.8]]}
    - {start: 12.95, seconds: 0.3, who: circle, do: slide, path: [[69, 45.2]], ease: in}
    - {start: 12.95, seconds: 0.3, who: triangle, do: slide, path: [[67.6, 57.8]], ease: in}
    # Together they shift the stone: a little, then all the way.
    - {start: 13.25, seconds: 1, who: circle, do: tremble, amount: 0.2}
    - {start: 13.25, seconds: 1, who: triangle, do: tremble, amount: 0.2}
    - {start: 13.25, seconds: 2.4, who: circle, do: ride, target: stone}
    - {start: 13.25, seconds: 2.4, who: triangle, do: ride, target: stone}
    - {start: 13.4, seconds: 0.55, who: stone, do: slide, path: [[89, 52]]}
    - {start: 14.05, seconds: 1.6, who: stone, do: slide, path: [[106, 51.8], [117, 53]]}
    # The triangle steps back. The circle runs to the apple and eats it.
    - {start: 15.65, seconds: 1.5, who: triangle, do: slide, path: [[86, 54.5], [62, 57]], ease: cruise}
    - {start: 15.9, seconds: 1.1, who: circle, do: go, path: [[102, 35], [110, 28], [118.9, 24.7]]}
    - {start: 16.25, seconds: 2.4, who: triangle, do: watch, target: circle}
    - {start: 17, seconds: 0.75, who: circle, do: nod, amount: 1.4, times: 3}
    - {start: 17.1, seconds: 0.6, who: apple, do: grow, amount: 0}
    - {start: 17.1, seconds: 0.6, who: circle, do: slide, path: [[122.3, 23.8]]}
    - {start: 17.4, seconds: 3, who: square, do: go, path: [[48, 88], [28, 89]], ease: cruise}
    # The circle comes back and thanks the triangle, and both hop.
    - {start: 17.9, seconds: 1.4, who: circle, do: go, path: [[103, 34], [88, 47], [74.8, 51]]}
    - {start: 18.8, seconds: 0.4, who: triangle, do: face, angle: -25}
    - {start: 19.3, seconds: 0.6, who: circle, do: shake, amount: 14, times: 1}
    - {start: 19.3, seconds: 0.6, who: triangle, do: shake, amount: 10, times: 1}
    - {start: 19.9, seconds: 0.3, who: circle, do: slide, path: [[78.4, 49.4]]}
    - {start: 20.1, seconds: 0.7, who: circle, do: hop, amount: 0.2, times: 2}
    - {start: 20.1, seconds: 0.7, who: triangle, do: hop, amount: 0.15, times: 2}
