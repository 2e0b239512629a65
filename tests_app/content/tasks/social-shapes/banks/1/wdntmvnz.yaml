note: >-
  The square and the star bump each other in a game: both rush in, both bounce off and both hop for joy. The circle
  knocks the triangle's ball away, cuts the triangle off and shoves it three times into a corner. Only these shoves
  are one-sided: the triangle never pushes back, tries to get away, and ends shrunken and trembling.
prompt: Which shape is bullying another shape?
options:
- {key: mjmf, text: The blue square}
- {key: vzsw, text: The red triangle}
- {key: bmhf, text: The yellow circle, correct: true}
- {key: ctzb, text: The green star}
data:
  clip:
    seconds: 18.5
    actors:
    - {form: square, colour: blue, at: [18, 66], size: 1.15}
    - {form: triangle, colour: red, at: [124, 44], facing: 180, size: 1.05}
    - {form: circle, colour: yellow, at: [76, 18], facing: 60}
    - {form: star, colour: green, at: [56, 66], facing: 180, size: 1.1}
    scenery:
    - {kind: wall, points: [[92, 6], [143, 6], [143, 62]]}
    - {kind: wall, points: [[5, 80], [5, 95], [30, 95]]}
    - {kind: ball, name: ball, at: [111.9, 44]}
    moves:
    # The square and the star bump each other for fun. The triangle potters with its ball.
    - {start: 0.3, seconds: 6.6, who: circle, do: watch, target: triangle}
    - {start: 0.8, seconds: 0.6, who: square, do: hop, amount: 0.15, times: 2}
    - {start: 0.8, seconds: 0.6, who: star, do: hop, amount: 0.15, times: 2}
    - {start: 1, seconds: 0.3, who: triangle, do: nod, amount: 1.5, times: 1}
    - {start: 1, seconds: 0.9, who: ball, do: slide, path: [[104, 44]], ease: out}
    - {start: 1, seconds: 0.9, who: ball, do: spin, angle: -150, ease: out}
    - {start: 1.4, seconds: 0.3, who: square, do: slide, path: [[14, 66]]}
    - {start: 1.4, seconds: 0.3, who: star, do: slide, path: [[60, 66]]}
    - {start: 1.7, seconds: 0.45, who: square, do: slide, path: [[30, 66]], ease: in}
    - {start: 1.7, seconds: 0.45, who: star, do: slide, path: [[45, 66]], ease: in}
    - {start: 2.15, seconds: 0.5, who: square, do: slide, path: [[14, 66]], ease: out}
    - {start: 2.15, seconds: 0.5, who: star, do: slide, path: [[63, 66]], ease: out}
    - {start: 2.2, seconds: 1, who: triangle, do: go, path: [[116.1, 44]]}
    - {start: 2.4, seconds: 0.7, who: square, do: spin, angle: 360}
    - {start: 2.4, seconds: 0.7, who: star, do: spin, angle: -360}
    - {start: 2.5, seconds: 0.6, who: square, do: hop, amount: 0.2, times: 2}
    - {start: 2.5, seconds: 0.6, who: star, do: hop, amount: 0.2, times: 2}
    - {start: 3.15, seconds: 0.45, who: square, do: slide, path: [[30, 66]], ease: in}
    - {start: 3.15, seconds: 0.45, who: star, do: slide, path: [[45, 66]], ease: in}
    - {start: 3.6, seconds: 0.45, who: square, do: slide, path: [[16, 66]], ease: out}
    - {start: 3.6, seconds: 0.45, who: star, do: slide, path: [[60, 66]], ease: out}
    - {start: 3.8, seconds: 0.6, who: square, do: hop, amount: 0.2, times: 2}
    - {start: 3.8, seconds: 0.6, who: star, do: hop, amount: 0.2, times: 2}
    # They dance round each other and stop side by side.
    - {start: 4.4, seconds: 1.9, who: square, do: go,
       path: [[26, 51], [42, 47], [55, 60], [47, 78], [31, 80], [22, 68]], ease: cruise}
    - {start: 4.4, seconds: 1.9, who: star, do: go,
       path: [[48, 81], [31, 83], [19, 68], [26, 50], [40, 49], [42, 62]], ease: cruise}
    - {start: 4.6, seconds: 0.3, who: triangle, do: nod, amount: 1.5, times: 1}
    - {start: 4.6, seconds: 0.9, who: ball, do: slide, path: [[95, 44]], ease: out}
    - {start: 4.6, seconds: 0.9, who: ball, do: spin, angle: -170, ease: out}
    - {start: 5.6, seconds: 0.8, who: triangle, do: go, path: [[109, 44]]}
    - {start: 6.3, seconds: 1.6, who: square, do: watch, target: star}
    - {start: 6.3, seconds: 1.6, who: star, do: watch, target: square}
    - {start: 6.4, seconds: 0.6, who: square, do: hop, amount: 0.15, times: 2}
    - {start: 6.4, seconds: 0.6, who: star, do: hop, amount: 0.15, times: 2}
    - {start: 6.4, seconds: 0.6, who: triangle, do: hop, amount: 0.15, times: 2}
    - {start: 6.6, seconds: 0.5, who: circle, do: grow, amount: 1.1}
    # The circle marches up and knocks the ball away.
    - {start: 6.9, seconds: 0.8, who: circle, do: go, path: [[86, 19], [96.5, 29]]}
    - {start: 7.3, seconds: 1, who: triangle, do: watch, target: circle}
    - {start: 7.7, seconds: 0.3, who: circle, do: face, angle: 100}
    - {start: 7.7, seconds: 0.35, who: circle, do: slide, path: [[98.5, 24]]}
    - {start: 8.05, seconds: 0.2, who: circle, do: slide, path: [[96.7, 34.5]], ease: in}
    - {start: 8.25, seconds: 1.3, who: ball, do: slide, path: [[84, 90]], ease: out}
    - {start: 8.25, seconds: 1.3, who: ball, do: spin, angle: 700, ease: out}
    - {start: 8.25, seconds: 0.3, who: circle, do: slide, path: [[95, 37]], ease: out}
    - {start: 8.3, seconds: 0.9, who: triangle, do: watch, target: ball}
    - {start: 8.3, seconds: 0.3, who: triangle, do: hop, amount: -0.12, times: 1}
    - {start: 8.3, seconds: 1.3, who: square, do: watch, target: ball}
    - {start: 8.3, seconds: 1.3, who: star, do: watch, target: ball}
    - {start: 8.4, seconds: 7.8, who: circle, do: watch, target: triangle}
    # The triangle starts after its ball. The circle cuts it off.
    - {start: 9.2, seconds: 0.9, who: triangle, do: go, path: [[107, 53]]}
    - {start: 9.3, seconds: 0.8, who: circle, do: slide, path: [[90, 57], [97, 71]]}
    - {start: 9.6, seconds: 8.9, who: square, do: watch, target: triangle}
    - {start: 9.6, seconds: 8.9, who: star, do: watch, target: triangle}
    - {start: 10.1, seconds: 3.3, who: triangle, do: watch, target: circle}
    # It shoves the triangle back into the corner. The triangle never pushes back.
    - {start: 10.3, seconds: 0.35, who: circle, do: slide, path: [[95.1, 74.5]]}
    - {start: 10.65, seconds: 0.2, who: circle, do: slide, path: [[99.4, 66.7]], ease: in}
    - {start: 10.85, seconds: 0.55, who: triangle, do: slide, path: [[117, 37]], ease: snap}
    - {start: 10.9, seconds: 0.45, who: triangle, do: shake, amount: 14, times: 1}
    - {start: 10.9, seconds: 0.4, who: square, do: nod, amount: -2, times: 1}
    - {start: 10.9, seconds: 0.4, who: star, do: nod, amount: -2, times: 1}
    - {start: 11, seconds: 0.55, who: circle, do: slide, path: [[107, 55]]}
    - {start: 11.1, seconds: 0.9, who: triangle, do: tremble, amount: 0.5}
    - {start: 11.65, seconds: 0.35, who: circle, do: slide, path: [[105.1, 58.5]]}
    - {start: 11.9, seconds: 1.3, who: star, do: slide, path: [[54, 58]]}
    - {start: 12, seconds: 0.2, who: circle, do: slide, path: [[109.5, 50.8]], ease: in}
    - {start: 12.2, seconds: 0.55, who: triangle, do: slide, path: [[129, 21]], ease: snap}
    - {start: 12.25, seconds: 0.45, who: triangle, do: shake, amount: 14, times: 1}
    - {start: 12.3, seconds: 0.6, who: triangle, do: grow, amount: 0.88}
    - {start: 12.3, seconds: 1.4, who: square, do: slide, path: [[42, 72]]}
    - {start: 12.35, seconds: 0.55, who: circle, do: slide, path: [[116, 37]]}
    - {start: 12.5, seconds: 0.9, who: triangle, do: tremble, amount: 0.6}
    # The triangle tries to slip out along the wall, and is blocked and shoved again.
    - {start: 13.4, seconds: 0.75, who: triangle, do: go, path: [[133, 27], [134, 34]]}
    - {start: 13.6, seconds: 0.55, who: circle, do: slide, path: [[121, 48], [132, 53]]}
    - {start: 14.15, seconds: 4.35, who: triangle, do: watch, target: circle}
    - {start: 14.4, seconds: 0.35, who: circle, do: slide, path: [[131.6, 57]]}
    - {start: 14.75, seconds: 0.2, who: circle, do: slide, path: [[132.5, 48.5]], ease: in}
    - {start: 14.95, seconds: 0.55, who: triangle, do: slide, path: [[133.5, 16]], ease: snap}
    - {start: 15, seconds: 0.45, who: triangle, do: shake, amount: 14, times: 1}
    - {start: 15, seconds: 0.7, who: triangle, do: grow, amount: 0.78}
    - {start: 15, seconds: 0.4, who: square, do: nod, amount: -2, times: 1}
    - {start: 15, seconds: 0.4, who: star, do: nod, amount: -2, times: 1}
    - {start: 15.1, seconds: 0.55, who: circle, do: slide, path: [[126, 33]]}
    - {start: 15.3, seconds: 3.2, who: triangle, do: tremble, amount: 0.65}
    - {start: 15.6, seconds: 0.5, who: circle, do: grow, amount: 1.2}
    # The circle stands over it and jabs. The other two look on.
    - {start: 16.2, seconds: 2.3, who: circle, do: watch, target: triangle}
    - {start: 16.2, seconds: 1.1, who: circle, do: nod, amount: 4.4, times: 2}
    - {start: 16.3, seconds: 1, who: triangle, do: hop, amount: -0.12, times: 2}
