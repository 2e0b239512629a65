note: >-
  The cross and the square play, then tug at the ball. The cross swells, takes aim, rams the square and whirls off with
  the ball, so the push is no mistake; the square never pushes the cross. Refused by the triangle, the cross droops,
  brings the ball back, is rebuffed, waits and tries again. It is the one that pleads, and the square that forgives.
prompt: Why does the blue cross bring the ball to the red square near the end?
options:
- {key: hwkk, text: It is sorry for pushing the square by mistake.}
- {key: jdvh, text: It forgives the square for pushing it on purpose.}
- {key: bxvl, text: It is sorry for pushing the square on purpose., correct: true}
- {key: pgmb, text: It forgives the square for pushing it by mistake.}
data:
  clip:
    seconds: 23
    actors:
    - {form: cross, colour: blue, at: [92, 40], facing: 180}
    - {form: square, colour: red, at: [42, 40], size: 1.15}
    - {form: triangle, colour: green, at: [130, 66], facing: 205}
    scenery:
    - {kind: wall, points: [[8, 58], [8, 84], [17, 93], [44, 93]]}
    - {kind: wall, points: [[104, 7], [133, 7], [142, 16], [142, 40]]}
    - {kind: ball, name: ball, at: [81, 40]}
    moves:
    # The cross and the square pass the ball.
    - {start: 0.5, seconds: 4.3, who: triangle, do: watch, target: ball}
    - {start: 0.7, seconds: 0.3, who: cross, do: nod, amount: 2.2, times: 1}
    - {start: 0.8, seconds: 0.7, who: ball, do: slide, path: [[51.2, 40]], ease: out}
    - {start: 0.8, seconds: 0.7, who: ball, do: spin, angle: -300, ease: out}
    - {start: 1.05, seconds: 0.6, who: cross, do: hop, amount: 0.18, times: 2}
    - {start: 1.5, seconds: 0.25, who: square, do: slide, path: [[40, 40]]}
    - {start: 1.75, seconds: 0.1, who: square, do: slide, path: [[42.1, 40]], ease: in}
    - {start: 1.85, seconds: 0.8, who: ball, do: slide, path: [[68, 40]], ease: out}
    - {start: 1.85, seconds: 0.8, who: ball, do: spin, angle: 200, ease: out}
    - {start: 2, seconds: 0.5, who: square, do: hop, amount: 0.15, times: 2}
    # Both want it, and they tug.
    - {start: 2.6, seconds: 0.5, who: square, do: slide, path: [[58.85, 40]]}
    - {start: 2.6, seconds: 0.5, who: cross, do: slide, path: [[77.65, 40]]}
    - {start: 3.1, seconds: 1.4, who: ball, do: ride, target: square}
    - {start: 3.15, seconds: 0.35, who: square, do: slide, path: [[53.85, 40]]}
    - {start: 3.15, seconds: 0.35, who: cross, do: slide, path: [[72.65, 40]]}
    - {start: 3.5, seconds: 0.4, who: square, do: slide, path: [[61.85, 40]]}
    - {start: 3.5, seconds: 0.4, who: cross, do: slide, path: [[80.65, 40]]}
    - {start: 3.9, seconds: 0.5, who: square, do: slide, path: [[52.85, 40]]}
    - {start: 3.9, seconds: 0.5, who: cross, do: slide, path: [[71.65, 40]]}
    # The cross lets go, swells, steps round the ball, takes aim and rams the square.
    - {start: 4.5, seconds: 1.3, who: cross, do: watch, target: square}
    - {start: 4.5, seconds: 0.7, who: cross, do: slide, path: [[74, 30], [68, 21]]}
    - {start: 4.5, seconds: 0.5, who: cross, do: grow, amount: 1.18}
    - {start: 4.8, seconds: 2.4, who: triangle, do: watch, target: square}
    - {start: 5, seconds: 0.3, who: cross, do: tremble, amount: 0.5}
    - {start: 5.2, seconds: 0.35, who: cross, do: slide, path: [[71, 16]]}
    - {start: 5.55, seconds: 0.25, who: cross, do: slide, path: [[62.77, 26.89]], ease: in}
    - {start: 5.8, seconds: 0.8, who: square, do: slide, path: [[35, 63]], ease: snap}
    - {start: 5.8, seconds: 0.8, who: square, do: spin, angle: 200, ease: out}
    - {start: 5.8, seconds: 0.4, who: cross, do: slide, path: [[62, 25]], ease: out}
    - {start: 5.85, seconds: 0.4, who: triangle, do: nod, amount: -3, times: 1}
    - {start: 6.1, seconds: 0.4, who: cross, do: grow, amount: 1}
    - {start: 6.2, seconds: 0.3, who: cross, do: face, angle: 90}
    # It takes the ball and whirls with pleasure. The square turns its back and creeps into the corner.
    - {start: 6.5, seconds: 0.3, who: cross, do: slide, path: [[62, 30.32]]}
    - {start: 6.6, seconds: 0.9, who: square, do: watch, target: cross}
    - {start: 6.8, seconds: 4.8, who: ball, do: ride, target: cross}
    - {start: 6.8, seconds: 1.1, who: cross, do: slide, path: [[76, 34], [90, 38]]}
    - {start: 6.8, seconds: 1.2, who: cross, do: spin, angle: -415}
    - {start: 7.2, seconds: 2.5, who: triangle, do: watch, target: cross}
    - {start: 7.5, seconds: 1, who: square, do: grow, amount: 0.87}
    - {start: 7.6, seconds: 1.4, who: square, do: go, path: [[29, 71], [23, 78]]}
    - {start: 8.05, seconds: 0.6, who: cross, do: hop, amount: 0.05, times: 2}
    # The cross offers the triangle a game. The triangle looks at the square, says no and turns away.
    - {start: 8.7, seconds: 0.7, who: cross, do: go, path: [[105, 51]]}
    - {start: 9.4, seconds: 0.2, who: cross, do: slide, path: [[103.11, 49.36]]}
    - {start: 9.6, seconds: 0.25, who: cross, do: slide, path: [[106.13, 51.98]]}
    - {start: 9.7, seconds: 0.3, who: triangle, do: face, angle: 168}
    - {start: 10.2, seconds: 0.2, who: triangle, do: face, angle: 210}
    - {start: 10.4, seconds: 0.7, who: triangle, do: shake, amount: 28, times: 2}
    - {start: 11.1, seconds: 0.7, who: triangle, do: go, path: [[134, 76], [136, 84]]}
    # The cross droops, looks at the square, sets off, falters, and goes on.
    - {start: 11.6, seconds: 0.6, who: cross, do: grow, amount: 0.88}
    - {start: 11.6, seconds: 0.6, who: cross, do: slide, path: [[106.74, 52.51]]}
    - {start: 12.2, seconds: 3.3, who: ball, do: ride, target: cross}
    - {start: 12.2, seconds: 0.5, who: cross, do: face, angle: 162}
    - {start: 12.7, seconds: 0.9, who: cross, do: go, path: [[80, 60]]}
    - {start: 13.6, seconds: 0.35, who: cross, do: slide, path: [[83, 59]]}
    - {start: 14, seconds: 1.4, who: cross, do: go, path: [[66, 67], [47, 74]]}
    - {start: 14.4, seconds: 7, who: triangle, do: watch, target: cross}
    - {start: 15.4, seconds: 0.5, who: square, do: watch, target: ball}
    # It lays the ball down. The square looks round, knocks it away and turns its back again.
    - {start: 15.5, seconds: 0.4, who: cross, do: slide, path: [[55, 71]]}
    - {start: 15.9, seconds: 2, who: cross, do: watch, target: square}
    - {start: 15.95, seconds: 0.2, who: square, do: slide, path: [[30.27, 77.55]], ease: in}
    - {start: 16.15, seconds: 0.6, who: ball, do: slide, path: [[49, 83]], ease: out}
    - {start: 16.15, seconds: 0.6, who: ball, do: spin, angle: 160, ease: out}
    - {start: 16.15, seconds: 0.6, who: square, do: slide, path: [[23, 78]], ease: out}
    - {start: 16.2, seconds: 0.55, who: square, do: shake, amount: 24, times: 2}
    # The cross shrinks back and waits, then nudges the ball over once more and bows.
    - {start: 16.3, seconds: 0.6, who: cross, do: slide, path: [[64, 75]], ease: out}
    - {start: 16.4, seconds: 0.9, who: cross, do: grow, amount: 0.8}
    - {start: 16.75, seconds: 0.35, who: square, do: face, angle: 170}
    - {start: 17.9, seconds: 0.4, who: cross, do: face, angle: 188}
    - {start: 17.9, seconds: 0.6, who: cross, do: slide, path: [[63, 82], [57.28, 84.16]]}
    - {start: 18.5, seconds: 0.7, who: ball, do: ride, target: cross}
    - {start: 18.5, seconds: 0.7, who: cross, do: slide, path: [[45.4, 82.49]]}
    - {start: 19.2, seconds: 0.4, who: cross, do: slide, path: [[56, 77]]}
    # The square turns, comes to the cross and touches it. They sway together.
    - {start: 19.5, seconds: 0.6, who: square, do: face, angle: 0}
    - {start: 19.55, seconds: 0.7, who: cross, do: nod, amount: 1.5, times: 2}
    - {start: 19.8, seconds: 0.9, who: square, do: grow, amount: 1}
    - {start: 20, seconds: 0.4, who: cross, do: face, angle: 205}
    - {start: 20.05, seconds: 1.15, who: square, do: slide, path: [[32, 68], [44.4, 71.59]]}
    - {start: 20.5, seconds: 0.6, who: square, do: face, angle: 25}
    - {start: 20.6, seconds: 0.6, who: cross, do: grow, amount: 1}
    - {start: 21.2, seconds: 0.35, who: square, do: slide, path: [[46.09, 67.97]]}
    - {start: 21.2, seconds: 1.05, who: cross, do: ride, target: square}
    - {start: 21.4, seconds: 0.6, who: triangle, do: hop, amount: 0.15, times: 2}
    - {start: 21.55, seconds: 0.35, who: square, do: slide, path: [[44.4, 71.59]]}
    - {start: 21.9, seconds: 0.35, who: square, do: slide, path: [[46.09, 67.97]]}
