note: >-
  The triangle has a lurching walk, which it shows first and keeps throughout. The square nods to the star, follows
  the triangle and copies each step much too large, but looks elsewhere and moves normally both times the triangle
  turns round. The star only watches the square and laughs at its act; the circle runs round the triangle, then
  waits and greets it. Only the square copies anyone, and it hides that it does.
prompt: Which shape is making fun of another shape?
options:
- {key: zzqc, text: The purple triangle}
- {key: zpzv, text: The yellow circle}
- {key: klqx, text: The green square, correct: true}
- {key: dzgc, text: The red star}
data:
  clip:
    seconds: 22
    actors:
    - {form: triangle, colour: purple, at: [26, 62], size: 1.05}
    - {form: circle, colour: yellow, at: [47, 60], facing: 200, size: 0.9}
    - {form: star, colour: red, at: [44, 24], facing: 130}
    - {form: square, colour: green, at: [20, 28], facing: 95, size: 0.95}
    scenery:
    - {kind: wall, points: [[6, 22], [6, 10], [56, 10]]}
    - {kind: wall, points: [[72, 10], [118, 10], [118, 30], [144, 30]]}
    - {kind: wall, points: [[6, 93], [60, 93]]}
    - {kind: wall, points: [[76, 93], [144, 93]]}
    - {kind: stone, name: stone, at: [46, 86], size: 0.7}
    moves:
    # The circle runs round the triangle and on ahead. The triangle follows with its own lurching walk.
    - {start: 0.5, seconds: 4.6, who: square, do: watch, target: triangle}
    - {start: 0.8, seconds: 1.7, who: circle, do: go,
       path: [[38, 48], [22, 45], [10, 60], [19, 77], [36, 76], [50, 68]], ease: cruise}
    - {start: 1.5, seconds: 3.7, who: star, do: watch, target: triangle}
    - {start: 2.5, seconds: 0.4, who: circle, do: hop, amount: 0.18, times: 2}
    - {start: 2.9, seconds: 1.6, who: circle, do: go, path: [[76, 74], [104, 62], [136, 80]], ease: cruise}
    - {start: 3.4, seconds: 0.6, who: triangle, do: slide, path: [[30, 57.8], [34, 62]]}
    - {start: 3.4, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 3.4, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 4.2, seconds: 0.6, who: triangle, do: slide, path: [[38, 57.8], [42, 62]]}
    - {start: 4.2, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 4.2, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 4.5, seconds: 13.1, who: circle, do: watch, target: triangle}
    - {start: 5, seconds: 0.6, who: triangle, do: slide, path: [[46, 57.8], [50, 62]]}
    - {start: 5, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 5, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    # The square nods to the star and falls in behind the triangle.
    - {start: 5.1, seconds: 0.6, who: square, do: watch, target: star}
    - {start: 5.2, seconds: 12.6, who: star, do: watch, target: square}
    - {start: 5.35, seconds: 0.4, who: square, do: nod, amount: 2, times: 2}
    - {start: 5.7, seconds: 0.9, who: square, do: go, path: [[19, 48], [25, 62]]}
    - {start: 6, seconds: 0.6, who: circle, do: nod, amount: 2, times: 2}
    - {start: 6.6, seconds: 0.2, who: square, do: face, angle: 0}
    # It copies each step, much too large. The star bounces with laughter.
    - {start: 6.8, seconds: 0.6, who: triangle, do: slide, path: [[54, 57.8], [58, 62]]}
    - {start: 6.8, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 6.8, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 6.88, seconds: 0.6, who: square, do: slide, path: [[29, 51], [33, 62]]}
    - {start: 6.88, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 6.88, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    - {start: 7.6, seconds: 0.6, who: triangle, do: slide, path: [[62, 57.8], [66, 62]]}
    - {start: 7.6, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 7.6, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 7.68, seconds: 0.6, who: square, do: slide, path: [[37, 51], [41, 62]]}
    - {start: 7.68, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 7.68, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    - {start: 7.7, seconds: 1.6, who: star, do: hop, amount: 0.2, times: 5}
    - {start: 7.7, seconds: 1.6, who: star, do: shake, amount: 14, times: 3}
    - {start: 8.4, seconds: 0.6, who: triangle, do: slide, path: [[70, 57.8], [74, 62]]}
    - {start: 8.4, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 8.4, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 8.48, seconds: 0.6, who: square, do: slide, path: [[45, 51], [49, 62]]}
    - {start: 8.48, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 8.48, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    # The triangle turns round. The square is suddenly busy with a stone, and the star keeps still.
    - {start: 9.3, seconds: 0.7, who: triangle, do: spin, angle: -180}
    - {start: 9.5, seconds: 0.2, who: square, do: face, angle: 95, ease: out}
    - {start: 9.7, seconds: 0.9, who: square, do: slide, path: [[47, 72]]}
    - {start: 10.2, seconds: 0.8, who: triangle, do: shake, amount: 12, times: 1}
    - {start: 10.5, seconds: 0.7, who: square, do: nod, amount: 1.3, times: 2}
    - {start: 11.1, seconds: 0.55, who: triangle, do: spin, angle: 180}
    - {start: 11.4, seconds: 1.2, who: star, do: slide, path: [[72, 22]]}
    - {start: 11.55, seconds: 0.25, who: square, do: face, angle: 0}
    # The moment the triangle walks on, so does the act.
    - {start: 11.6, seconds: 0.4, who: square, do: slide, path: [[50, 62]]}
    - {start: 12, seconds: 0.6, who: triangle, do: slide, path: [[78, 57.8], [82, 62]]}
    - {start: 12, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 12, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 12.08, seconds: 0.6, who: square, do: slide, path: [[54, 51], [58, 62]]}
    - {start: 12.08, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 12.08, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    - {start: 12.8, seconds: 0.6, who: triangle, do: slide, path: [[86, 57.8], [90, 62]]}
    - {start: 12.8, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 12.8, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 12.8, seconds: 1.6, who: star, do: hop, amount: 0.24, times: 5}
    - {start: 12.8, seconds: 1.6, who: star, do: shake, amount: 16, times: 3}
    - {start: 12.88, seconds: 0.6, who: square, do: slide, path: [[62, 51], [66, 62]]}
    - {start: 12.88, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 12.88, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    - {start: 13.6, seconds: 0.6, who: triangle, do: slide, path: [[94, 57.8], [98, 62]]}
    - {start: 13.6, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 13.6, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 13.68, seconds: 0.6, who: square, do: slide, path: [[70, 51], [74, 62]]}
    - {start: 13.68, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 13.68, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    # The triangle turns again, faster. The square looks the other way and strolls.
    - {start: 14.5, seconds: 0.45, who: triangle, do: spin, angle: -180}
    - {start: 14.55, seconds: 0.2, who: square, do: face, angle: 150, ease: out}
    - {start: 14.75, seconds: 1.4, who: square, do: slide, path: [[66, 68]]}
    - {start: 14.9, seconds: 1.2, who: square, do: shake, amount: 8, times: 1}
    - {start: 15.2, seconds: 0.5, who: triangle, do: slide, path: [[95, 62]]}
    - {start: 16, seconds: 0.6, who: circle, do: nod, amount: 2, times: 2}
    - {start: 16.2, seconds: 0.55, who: triangle, do: spin, angle: 180}
    # The triangle walks on to the circle, who meets it kindly.
    - {start: 16.8, seconds: 0.6, who: triangle, do: slide, path: [[99, 57.8], [103, 62]]}
    - {start: 16.8, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 16.8, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 16.8, seconds: 0.9, who: square, do: go, path: [[56, 62], [52, 52]]}
    # The square does the walk once more for the star, and they laugh together.
    - {start: 17.6, seconds: 0.6, who: triangle, do: slide, path: [[107, 57.8], [111, 62]]}
    - {start: 17.6, seconds: 0.6, who: triangle, do: shake, amount: -25, times: 1}
    - {start: 17.6, seconds: 0.6, who: triangle, do: hop, amount: 0.07, times: 1}
    - {start: 17.6, seconds: 1.6, who: circle, do: go, path: [[136, 68], [127.5, 62]]}
    - {start: 17.7, seconds: 0.25, who: square, do: face, angle: 0}
    - {start: 17.8, seconds: 2.4, who: star, do: watch, target: square}
    - {start: 18, seconds: 0.6, who: square, do: slide, path: [[57, 41], [62, 52]]}
    - {start: 18, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 18, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    - {start: 18.6, seconds: 1.4, who: star, do: hop, amount: 0.22, times: 4}
    - {start: 18.8, seconds: 0.6, who: square, do: slide, path: [[67, 41], [72, 52]]}
    - {start: 18.8, seconds: 0.6, who: square, do: shake, amount: -62, times: 1}
    - {start: 18.8, seconds: 0.6, who: square, do: hop, amount: 0.25, times: 1}
    - {start: 19.2, seconds: 0.3, who: circle, do: face, angle: 180}
    - {start: 19.5, seconds: 1.4, who: circle, do: nod, amount: 2, times: 2}
    - {start: 19.6, seconds: 0.6, who: square, do: go, path: [[86, 37]]}
    - {start: 20.2, seconds: 0.5, who: square, do: watch, target: star}
    - {start: 20.2, seconds: 0.7, who: star, do: spin, angle: 360}
    - {start: 20.2, seconds: 0.9, who: square, do: hop, amount: 0.2, times: 3}
    - {start: 20.2, seconds: 0.9, who: star, do: hop, amount: 0.2, times: 3}
    - {start: 20.7, seconds: 1.3, who: square, do: watch, target: star}
    - {start: 20.9, seconds: 1.1, who: star, do: watch, target: square}
