note: >-
  The square leaves its three apples, and the star eats two. When the square starts back, the star takes fright, looks
  at the sleeping circle and lays the last apple beside it. It then fetches the angry square, points at the circle, and
  spins with joy while the circle is scolded; the cross only watches. The star never wakes the circle, and it shows the
  apple to the square, so it is neither hiding the food nor sharing it.
prompt: Why does the yellow star move the last apple?
options:
- {key: rxwt, text: It wants the circle to hide food from the square.}
- {key: vjxz, text: It wants the circle to think the square is a thief.}
- {key: kxss, text: It wants the square to share food with the circle.}
- {key: sfbn, text: It wants the square to get angry with the circle., correct: true}
data:
  clip:
    seconds: 23
    actors:
    - {form: star, colour: yellow, at: [68, 87], facing: 200, size: 0.9}
    - {form: square, colour: green, at: [52, 70], facing: 180, size: 1.1}
    - {form: circle, colour: blue, at: [124, 83], facing: 40, size: 1.2}
    - {form: cross, colour: purple, at: [138, 42], facing: 165, size: 0.85}
    scenery:
    - {kind: wall, points: [[44, 28], [147, 28]]}
    - {kind: wall, points: [[22, 54], [7, 54], [7, 94], [22, 94]]}
    - {kind: wall, points: [[88, 76], [88, 96], [140, 96], [140, 76]]}
    - {kind: apple, name: apple, at: [20, 63], size: 1.15}
    - {kind: apple, name: apple-2, at: [18, 81], size: 1.15}
    - {kind: apple, name: apple-3, at: [42.7, 70], size: 1.15}
    moves:
    # The square adds an apple to its store and goes off behind the wall. The circle sleeps.
    - {start: 0, seconds: 19.6, who: circle, do: hop, amount: 0.08, times: 10}
    - {start: 0.5, seconds: 3.6, who: star, do: watch, target: square}
    - {start: 0.5, seconds: 4, who: cross, do: watch, target: square}
    - {start: 0.7, seconds: 0.8, who: apple-3, do: ride, target: square}
    - {start: 0.7, seconds: 0.8, who: square, do: slide, path: [[34, 72]]}
    - {start: 1.5, seconds: 0.3, who: square, do: slide, path: [[38, 72]]}
    - {start: 1.8, seconds: 0.6, who: square, do: hop, amount: 0.16, times: 2}
    - {start: 2.4, seconds: 2.9, who: square, do: go, path: [[37, 52], [32, 30], [48, 15], [98, 14]], ease: cruise}
    # The star steals in and eats two apples. The cross sees it all.
    - {start: 4.1, seconds: 1.1, who: star, do: watch, target: apple-3}
    - {start: 4.1, seconds: 1.1, who: star, do: slide, path: [[52, 80], [35.09, 74.78]]}
    - {start: 4.5, seconds: 14, who: cross, do: watch, target: star}
    - {start: 5.2, seconds: 0.7, who: apple-3, do: grow, amount: 0}
    - {start: 5.4, seconds: 0.6, who: star, do: nod, amount: 1.4, times: 3}
    - {start: 5.5, seconds: 1.6, who: square, do: nod, amount: 1, times: 3}
    - {start: 5.7, seconds: 0.3, who: star, do: grow, amount: 1.06}
    - {start: 6, seconds: 0.5, who: star, do: watch, target: apple-2}
    - {start: 6, seconds: 0.5, who: star, do: slide, path: [[28.49, 77.19]]}
    - {start: 6.5, seconds: 0.7, who: apple-2, do: grow, amount: 0}
    - {start: 6.7, seconds: 0.6, who: star, do: nod, amount: 1.4, times: 3}
    - {start: 7, seconds: 0.3, who: star, do: grow, amount: 1.12}
    # The square starts back. The star jumps, trembles, and catches sight of the sleeper.
    - {start: 7.2, seconds: 0.4, who: square, do: face, angle: 180}
    - {start: 7.3, seconds: 0.5, who: square, do: hop, amount: 0.15, times: 2}
    - {start: 7.5, seconds: 0.9, who: star, do: watch, target: square}
    - {start: 7.6, seconds: 5.1, who: square, do: go, path: [[70, 14], [46, 15]], ease: cruise}
    - {start: 7.7, seconds: 0.3, who: star, do: hop, amount: 0.25, times: 1}
    - {start: 7.9, seconds: 0.6, who: star, do: tremble, amount: 0.7}
    - {start: 8.4, seconds: 1.1, who: star, do: watch, target: circle}
    - {start: 9, seconds: 0.4, who: star, do: hop, amount: 0.14, times: 2}
    # It carries the apple over, lays it softly by the circle, and goes to stand far away.
    - {start: 9.5, seconds: 0.45, who: star, do: watch, target: apple}
    - {start: 9.6, seconds: 0.35, who: star, do: slide, path: [[25.96, 72.95]]}
    - {start: 9.95, seconds: 2.35, who: apple, do: ride, target: star}
    - {start: 9.95, seconds: 1.65, who: star, do: go, path: [[42, 69], [72, 62], [92, 64], [99, 70]], ease: cruise}
    - {start: 11.6, seconds: 0.3, who: star, do: face, angle: 45}
    - {start: 11.6, seconds: 0.7, who: star, do: slide, path: [[103.5, 77]]}
    - {start: 12.3, seconds: 0.35, who: star, do: slide, path: [[99, 69]]}
    - {start: 12.65, seconds: 0.8, who: star, do: go, path: [[90, 54], [80, 42]]}
    # The square finds its store empty, searches and swells with anger.
    - {start: 12.7, seconds: 1.6, who: square, do: go, path: [[33, 27], [35, 50], [29, 72]]}
    - {start: 13.45, seconds: 0.3, who: star, do: face, angle: 290}
    - {start: 14.3, seconds: 0.3, who: square, do: face, angle: 215}
    - {start: 14.65, seconds: 0.35, who: square, do: face, angle: 140}
    - {start: 15, seconds: 0.4, who: square, do: grow, amount: 1.2}
    - {start: 15, seconds: 0.7, who: square, do: tremble, amount: 0.7}
    # The star fetches the square, runs ahead, calls it on and points at the circle.
    - {start: 15.3, seconds: 0.8, who: star, do: go, path: [[62, 58], [49, 66]]}
    - {start: 15.7, seconds: 1.3, who: square, do: watch, target: star}
    - {start: 16.1, seconds: 0.5, who: star, do: nod, amount: 2, times: 2}
    - {start: 16.6, seconds: 1.2, who: star, do: go, path: [[76, 62], [104, 58], [126, 60]]}
    - {start: 17.1, seconds: 1.5, who: square, do: go, path: [[68, 66], [101, 64]]}
    - {start: 17.8, seconds: 0.5, who: star, do: watch, target: square}
    - {start: 17.9, seconds: 0.4, who: star, do: hop, amount: 0.15, times: 2}
    - {start: 18.3, seconds: 1.5, who: star, do: watch, target: circle}
    - {start: 18.5, seconds: 2.5, who: cross, do: watch, target: square}
    - {start: 18.55, seconds: 0.7, who: star, do: nod, amount: 4, times: 2}
    - {start: 18.6, seconds: 0.6, who: square, do: watch, target: apple}
    - {start: 18.9, seconds: 0.3, who: square, do: hop, amount: 0.1, times: 1}
    # The square rams the circle awake and scolds it. The circle protests; the star slips off and spins.
    - {start: 19.2, seconds: 0.4, who: square, do: face, angle: 58}
    - {start: 19.2, seconds: 0.35, who: square, do: slide, path: [[102, 59]]}
    - {start: 19.25, seconds: 1.5, who: star, do: slide, path: [[116, 43], [80, 46]]}
    - {start: 19.55, seconds: 0.25, who: square, do: slide, path: [[116.43, 70.89]], ease: in}
    - {start: 19.8, seconds: 0.35, who: circle, do: slide, path: [[129, 86]], ease: snap}
    - {start: 19.8, seconds: 2, who: square, do: watch, target: circle}
    - {start: 19.8, seconds: 0.3, who: square, do: slide, path: [[117, 69]], ease: out}
    - {start: 19.8, seconds: 1.4, who: star, do: watch, target: square}
    - {start: 19.85, seconds: 0.4, who: cross, do: nod, amount: -2, times: 1}
    - {start: 19.9, seconds: 0.3, who: circle, do: hop, amount: 0.15, times: 1}
    - {start: 20, seconds: 0.6, who: circle, do: watch, target: square}
    - {start: 20.3, seconds: 1, who: square, do: nod, amount: 4, times: 3}
    - {start: 20.7, seconds: 1, who: circle, do: shake, amount: 28, times: 3}
    - {start: 20.7, seconds: 0.9, who: circle, do: grow, amount: 0.85}
    - {start: 21, seconds: 1, who: cross, do: watch, target: star}
    - {start: 21.2, seconds: 0.8, who: star, do: spin, angle: 360}
    - {start: 21.2, seconds: 0.8, who: star, do: hop, amount: 0.2, times: 2}
