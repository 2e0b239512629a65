note: >-
  The star races after a ball, hits a wall and is left small and trembling. The cross is nearest but goes back to its
  apples, the square comes first but only to laugh, and the circle comes close only to take the ball away. The
  triangle alone comes slowly, touches the star and rocks with it until it stops trembling, fills out and hops.
prompt: Which shape comforts the blue star?
options:
- {key: gpxt, text: The red triangle, correct: true}
- {key: cqxl, text: The yellow circle}
- {key: pjmg, text: The green square}
- {key: sbkx, text: The purple cross}
data:
  clip:
    seconds: 21
    actors:
    - {form: star, colour: blue, at: [62, 58], facing: 200}
    - {form: triangle, colour: red, at: [54, 85], facing: -70, size: 1.1}
    - {form: circle, colour: yellow, at: [20, 45.5], facing: -10}
    - {form: square, colour: green, at: [54, 16], facing: 80}
    - {form: cross, colour: purple, at: [106, 77], facing: 20}
    scenery:
    - {kind: wall, points: [[98, 10], [116, 10], [116, 64]]}
    - {kind: ball, name: ball, at: [31.9, 43.7]}
    - {kind: apple, name: apple, at: [132.2, 84]}
    - {kind: apple, name: apple-2, at: [139, 84]}
    - {kind: apple, name: apple-3, at: [138, 72]}
    moves:
    - {start: 0.7, seconds: 0.6, who: star, do: hop, amount: 0.12, times: 2}
    # The circle kicks the ball, and the star races after it.
    - {start: 0.8, seconds: 0.4, who: circle, do: slide, path: [[16, 46]]}
    - {start: 1, seconds: 6, who: triangle, do: watch, target: star}
    - {start: 1, seconds: 4.2, who: square, do: watch, target: star}
    - {start: 1.2, seconds: 0.2, who: circle, do: slide, path: [[23, 45]], ease: in}
    - {start: 1.3, seconds: 0.5, who: star, do: watch, target: ball}
    - {start: 1.4, seconds: 0.3, who: circle, do: slide, path: [[25, 44.8]], ease: out}
    - {start: 1.4, seconds: 1.2, who: ball, do: slide, path: [[112.1, 32]], ease: steady}
    - {start: 1.4, seconds: 2, who: ball, do: spin, angle: 900, ease: out}
    - {start: 1.5, seconds: 7, who: circle, do: watch, target: ball}
    - {start: 1.8, seconds: 1.2, who: star, do: go, path: [[80, 52], [96, 47], [107.2, 45]], ease: in}
    - {start: 2.6, seconds: 0.8, who: ball, do: slide, path: [[104, 24]], ease: out}
    # The star hits the wall, reels and shrinks.
    - {start: 3, seconds: 0.6, who: star, do: slide, path: [[98, 46]], ease: snap}
    - {start: 3, seconds: 1.1, who: star, do: spin, angle: 330, ease: out}
    - {start: 3, seconds: 0.35, who: triangle, do: nod, amount: -2.5, times: 1}
    - {start: 3.3, seconds: 11.6, who: star, do: tremble, amount: 0.45}
    # The cross, which is nearest, looks once and goes back to its apples.
    - {start: 3.6, seconds: 0.7, who: cross, do: watch, target: star}
    - {start: 3.8, seconds: 1.3, who: star, do: grow, amount: 0.78}
    - {start: 4.1, seconds: 0.9, who: star, do: face, angle: 10}
    - {start: 4.4, seconds: 0.9, who: cross, do: go, path: [[117, 83], [122.3, 84]]}
    # The square runs up, laughs at the star and leaves. The star shrinks further.
    - {start: 5.2, seconds: 1, who: square, do: go, path: [[68, 26], [82, 35]]}
    - {start: 5.3, seconds: 0.2, who: cross, do: face, angle: 0}
    - {start: 5.6, seconds: 1.5, who: cross, do: slide, path: [[125, 84]]}
    - {start: 5.6, seconds: 1.5, who: apple, do: grow, amount: 0}
    - {start: 6.2, seconds: 1.7, who: square, do: watch, target: star}
    - {start: 6.2, seconds: 0.5, who: star, do: watch, target: square}
    - {start: 6.4, seconds: 1.4, who: square, do: hop, amount: 0.22, times: 5}
    - {start: 6.4, seconds: 1.4, who: square, do: nod, amount: 2.5, times: 5}
    - {start: 7, seconds: 5, who: triangle, do: watch, target: star}
    - {start: 7, seconds: 0.7, who: triangle, do: slide, path: [[60, 82]]}
    - {start: 7.1, seconds: 0.7, who: star, do: face, angle: 20}
    - {start: 7.1, seconds: 0.8, who: star, do: slide, path: [[101, 47]]}
    - {start: 7.1, seconds: 0.8, who: star, do: grow, amount: 0.68}
    - {start: 7.9, seconds: 1.3, who: square, do: go, path: [[68, 22], [46, 14]]}
    - {start: 8.1, seconds: 1, who: square, do: hop, amount: 0.15, times: 3}
    # The circle comes close, but only for the ball. The star looks up at it in vain.
    - {start: 8.7, seconds: 1.9, who: circle, do: go, path: [[58, 47], [86, 41], [99, 34.5], [102, 32.8]], ease: cruise}
    - {start: 9, seconds: 1, who: cross, do: go, path: [[129.3, 84]]}
    - {start: 9.3, seconds: 0.7, who: square, do: face, angle: 170}
    - {start: 9.6, seconds: 2.6, who: star, do: watch, target: circle}
    - {start: 10, seconds: 9.8, who: square, do: watch, target: ball}
    - {start: 10, seconds: 3, who: apple-2, do: grow, amount: 0}
    - {start: 10, seconds: 3, who: cross, do: slide, path: [[132, 84]]}
    - {start: 10.6, seconds: 0.3, who: circle, do: watch, target: ball}
    - {start: 10.9, seconds: 3.9, who: ball, do: ride, target: circle}
    - {start: 10.9, seconds: 0.5, who: circle, do: face, angle: 190}
    - {start: 11.4, seconds: 1.8, who: circle, do: go, path: [[80, 31], [52, 36], [30, 38]], ease: cruise}
    - {start: 12.2, seconds: 0.8, who: star, do: face, angle: 0}
    # The triangle comes slowly, waits, and lays its side against the star.
    - {start: 12.3, seconds: 1.6, who: triangle, do: go, path: [[72, 73], [85, 65]]}
    - {start: 13.2, seconds: 1.6, who: circle, do: face, angle: 120}
    - {start: 14.1, seconds: 1.1, who: triangle, do: slide, path: [[94, 60], [99.7, 56.2]]}
    - {start: 14.1, seconds: 1, who: triangle, do: face, angle: -22}
    - {start: 14.9, seconds: 1.6, who: star, do: tremble, amount: 0.2}
    - {start: 15, seconds: 1.5, who: cross, do: face, angle: -60}
    # They rock together. The trembling stops and the star fills out again.
    - {start: 15.3, seconds: 0.6, who: triangle, do: slide, path: [[102.2, 54.7]]}
    - {start: 15.3, seconds: 0.6, who: star, do: slide, path: [[103.5, 45.5]]}
    - {start: 15.9, seconds: 0.6, who: triangle, do: slide, path: [[97.2, 57.2]]}
    - {start: 15.9, seconds: 0.6, who: star, do: slide, path: [[98.5, 48]]}
    - {start: 16.5, seconds: 0.6, who: triangle, do: slide, path: [[102.2, 54.7]]}
    - {start: 16.5, seconds: 0.6, who: star, do: slide, path: [[103.5, 45.5]]}
    - {start: 17.1, seconds: 0.6, who: triangle, do: slide, path: [[99.7, 56.2]]}
    - {start: 17.1, seconds: 0.6, who: star, do: slide, path: [[101, 47]]}
    - {start: 17.7, seconds: 1, who: star, do: grow, amount: 1}
    - {start: 17.7, seconds: 1, who: triangle, do: slide, path: [[99.4, 58.6]]}
    - {start: 18.7, seconds: 0.5, who: star, do: slide, path: [[100, 42]]}
    - {start: 18.7, seconds: 0.5, who: triangle, do: slide, path: [[96, 62]]}
    - {start: 18.8, seconds: 1.5, who: star, do: watch, target: triangle}
    - {start: 19, seconds: 1.3, who: triangle, do: watch, target: star}
    - {start: 19.3, seconds: 0.9, who: star, do: hop, amount: 0.2, times: 2}
    - {start: 19.6, seconds: 0.6, who: triangle, do: hop, amount: 0.1, times: 1}
