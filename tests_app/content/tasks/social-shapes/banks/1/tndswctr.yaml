note: >-
  The circle leaves its ball in the left room. It looks back, sees the square take the ball to the right room, and
  watches from the doorway before it goes off the stage. While it is away the cross takes the ball back to the left
  room, and on its return the circle goes straight to the right room and is startled to find it empty. It saw the
  square's move but not the cross's, and it passes by the room where it left the ball itself.
prompt: At the end, why does the purple circle go into the room on the right?
options:
- {key: hvmr, text: It thinks only the square has moved the ball., correct: true}
- {key: hxwk, text: It thinks the other two have both moved the ball.}
- {key: tckv, text: It thinks that nobody has moved the ball.}
- {key: jndq, text: It thinks only the cross has moved the ball.}
data:
  clip:
    seconds: 23
    actors:
    - {form: circle, colour: purple, at: [72, 42], facing: 180}
    - {form: square, colour: yellow, at: [98, 13], facing: 140, size: 0.95}
    - {form: cross, colour: green, at: [44, 13], facing: 40, size: 0.95}
    scenery:
    - {kind: wall, points: [[60, 27], [24, 27], [24, 69], [60, 69], [60, 52]]}
    - {kind: wall, points: [[90, 27], [126, 27], [126, 69], [90, 69], [90, 52]]}
    - {kind: ball, name: ball, at: [62.9, 42]}
    moves:
    # The circle puts the ball in the left room, pats it and walks away.
    - {start: 0.8, seconds: 1.7, who: ball, do: ride, target: circle}
    - {start: 0.8, seconds: 1.4, who: circle, do: go, path: [[57, 39], [49, 41], [45, 48]]}
    - {start: 0.8, seconds: 3.7, who: square, do: watch, target: circle}
    - {start: 0.8, seconds: 4, who: cross, do: watch, target: circle}
    - {start: 2.2, seconds: 0.3, who: circle, do: face, angle: 100}
    - {start: 2.5, seconds: 0.5, who: circle, do: nod, amount: -1.8, times: 2}
    - {start: 3, seconds: 0.4, who: circle, do: face, angle: -70}
    - {start: 3.4, seconds: 1.8, who: circle, do: go, path: [[51, 40], [63, 41], [73, 56], [75, 80]], ease: cruise}
    # The square takes the ball to the right room.
    - {start: 4.5, seconds: 1.8, who: square, do: go, path: [[76, 22], [61, 38], [50, 40], [44.9, 48.7]], ease: cruise}
    - {start: 4.8, seconds: 7.8, who: cross, do: watch, target: square}
    - {start: 6.3, seconds: 0.2, who: square, do: face, angle: 100}
    - {start: 6.5, seconds: 3, who: ball, do: ride, target: square}
    - {start: 6.5, seconds: 0.5, who: square, do: face, angle: 285}
    - {start: 7, seconds: 2.3, who: square, do: go,
       path: [[51, 40], [62, 39], [88, 39], [100, 40], [105, 48]], ease: cruise}
    # The circle looks back, sees it, follows and watches from the doorway while the ball is put down.
    - {start: 7.2, seconds: 3.7, who: circle, do: watch, target: square}
    - {start: 7.6, seconds: 0.4, who: circle, do: hop, amount: 0.3, times: 1}
    - {start: 8.2, seconds: 1.4, who: circle, do: slide, path: [[76, 60], [79, 46], [87, 40]]}
    - {start: 8.5, seconds: 1, who: cross, do: slide, path: [[52, 14]]}
    - {start: 9.3, seconds: 0.2, who: square, do: face, angle: 80}
    - {start: 9.7, seconds: 0.5, who: square, do: nod, amount: -1.8, times: 2}
    - {start: 10.1, seconds: 0.7, who: circle, do: nod, amount: 2.5, times: 2}
    # The circle slips right off the stage. The square goes to its corner and faces away.
    - {start: 10.9, seconds: 1.5, who: circle, do: go, path: [[78, 48], [76, 72], [84, 112]], ease: cruise}
    - {start: 10.9, seconds: 0.4, who: square, do: slide, path: [[104, 44.5]]}
    - {start: 11.3, seconds: 0.4, who: square, do: face, angle: 200}
    - {start: 11.7, seconds: 1.9, who: square, do: go, path: [[88, 38], [81, 25], [94, 13], [124, 12]], ease: cruise}
    - {start: 12.6, seconds: 0.4, who: cross, do: watch, target: square}
    # Unseen by either, the cross takes the ball back to the left room.
    - {start: 13.1, seconds: 1.6, who: cross, do: go, path: [[72, 24], [88, 38], [100, 40], [104.8, 46.8]], ease: cruise}
    - {start: 13.6, seconds: 0.8, who: square, do: grow, amount: 0.9}
    - {start: 14.7, seconds: 0.2, who: cross, do: face, angle: 80}
    - {start: 14.9, seconds: 2.9, who: ball, do: ride, target: cross}
    - {start: 14.9, seconds: 0.5, who: cross, do: face, angle: 255}
    - {start: 15.4, seconds: 2.2, who: cross, do: go,
       path: [[99, 40], [88, 39], [62, 39], [50, 40], [45, 48]], ease: cruise}
    - {start: 17.6, seconds: 0.2, who: cross, do: face, angle: 100}
    - {start: 17.8, seconds: 0.8, who: cross, do: slide, path: [[38, 44], [33, 52]]}
    - {start: 17.9, seconds: 1, who: cross, do: watch, target: ball}
    # The circle comes back, goes straight to the right room, and is taken aback.
    - {start: 18, seconds: 2, who: circle, do: go, path: [[81, 76], [80, 52], [89, 40], [100, 41], [105, 47]], ease: cruise}
    - {start: 20.2, seconds: 0.4, who: circle, do: slide, path: [[101, 40]], ease: snap}
    - {start: 20.2, seconds: 0.4, who: circle, do: hop, amount: 0.3, times: 1}
    - {start: 20.7, seconds: 0.6, who: circle, do: slide, path: [[107, 53]]}
    - {start: 20.9, seconds: 1.2, who: circle, do: shake, amount: 75, times: 2}
    - {start: 21.5, seconds: 0.6, who: circle, do: grow, amount: 0.88}
