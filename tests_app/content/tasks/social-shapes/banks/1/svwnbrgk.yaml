note: >-
  The circle goes after the small triangle. The square, which stands between them at first, runs off and hides. The
  star trembles, yet three times puts itself in the way and takes the blow, until the triangle can run into a room and
  push the door shut. The circle rams the door and gives up, and the star pushes it open to join the triangle. Only the
  star moves towards the danger, always onto the line between the two.
prompt: Which shape protects another shape?
options:
- {key: zswx, text: The yellow triangle}
- {key: vdhr, text: The green star, correct: true}
- {key: wqnh, text: The blue square}
- {key: gjkw, text: The purple circle}
data:
  clip:
    seconds: 23
    actors:
    - {form: circle, colour: purple, at: [13, 34], facing: 15, size: 1.2}
    - {form: triangle, colour: yellow, at: [74, 54], facing: 195, size: 0.8}
    - {form: square, colour: blue, at: [54, 48], facing: 15, size: 1.2}
    - {form: star, colour: green, at: [48, 87], facing: 300}
    scenery:
    - {kind: wall, points: [[113, 68], [113, 50], [147, 50], [147, 97], [113, 97], [113, 89]]}
    - {kind: door, name: door, at: [113, 68], length: 21, facing: 25}
    - {kind: stone, name: stone, at: [121, 15], size: 1.35}
    moves:
    # The triangle and the square play; the star looks on.
    - {start: 0.7, seconds: 0.8, who: triangle, do: hop, amount: 0.25, times: 2}
    - {start: 0.7, seconds: 1.2, who: star, do: watch, target: triangle}
    - {start: 1.1, seconds: 0.7, who: square, do: hop, amount: 0.12, times: 2}
    # The circle swells and comes at them. The square is in its way, and bolts to hide behind the stone.
    - {start: 1.7, seconds: 0.5, who: circle, do: grow, amount: 1.15}
    - {start: 1.8, seconds: 0.9, who: circle, do: go, path: [[29, 40]]}
    - {start: 2, seconds: 4.6, who: star, do: watch, target: circle}
    - {start: 2.2, seconds: 1.1, who: square, do: watch, target: circle}
    - {start: 2.3, seconds: 9, who: triangle, do: watch, target: circle}
    - {start: 2.6, seconds: 0.7, who: square, do: tremble, amount: 0.8}
    - {start: 2.7, seconds: 0.6, who: circle, do: nod, amount: 4, times: 2}
    - {start: 3.3, seconds: 1.7, who: square, do: go, path: [[70, 31], [122, 33], [137, 28], [139, 15]], ease: cruise}
    # The circle stalks the triangle. The star starts forward, loses its nerve, then dashes between them.
    - {start: 4.2, seconds: 3.4, who: circle, do: watch, target: triangle}
    - {start: 4.2, seconds: 1.8, who: circle, do: slide, path: [[45, 47]]}
    - {start: 4.2, seconds: 3.4, who: triangle, do: tremble, amount: 0.6}
    - {start: 4.4, seconds: 1.8, who: triangle, do: slide, path: [[82, 56]]}
    - {start: 4.7, seconds: 0.5, who: star, do: slide, path: [[54, 77]]}
    - {start: 5, seconds: 0.4, who: square, do: face, angle: 180}
    - {start: 5, seconds: 0.5, who: square, do: grow, amount: 0.88}
    - {start: 5, seconds: 2, who: square, do: tremble, amount: 0.4}
    - {start: 5.2, seconds: 0.9, who: star, do: tremble, amount: 0.8}
    - {start: 5.3, seconds: 0.6, who: star, do: slide, path: [[53, 83]]}
    - {start: 6.1, seconds: 0.6, who: star, do: slide, path: [[63, 68], [65, 52]], ease: out}
    - {start: 6.6, seconds: 1, who: star, do: watch, target: circle}
    - {start: 6.7, seconds: 0.6, who: star, do: tremble, amount: 0.6}
    # First blow.
    - {start: 6.9, seconds: 0.45, who: circle, do: slide, path: [[39, 45.5]]}
    - {start: 7.35, seconds: 0.25, who: circle, do: slide, path: [[49.13, 48.03]], ease: in}
    - {start: 7.55, seconds: 0.5, who: triangle, do: slide, path: [[92, 60]], ease: out}
    - {start: 7.6, seconds: 0.5, who: star, do: slide, path: [[73, 54]], ease: snap}
    - {start: 7.6, seconds: 0.5, who: star, do: shake, amount: 25, times: 1}
    - {start: 7.6, seconds: 0.5, who: circle, do: slide, path: [[46, 47]], ease: out}
    - {start: 7.6, seconds: 2.6, who: star, do: watch, target: circle}
    - {start: 7.6, seconds: 2.6, who: circle, do: watch, target: triangle}
    - {start: 8, seconds: 0.5, who: square, do: slide, path: [[137, 25]]}
    - {start: 8, seconds: 12, who: square, do: watch, target: circle}
    - {start: 8.1, seconds: 0.6, who: star, do: tremble, amount: 0.7}
    # The circle tries to get round. The star moves across and takes a second blow.
    - {start: 8.5, seconds: 1, who: circle, do: slide, path: [[54, 32], [70, 26]]}
    - {start: 8.5, seconds: 2.6, who: triangle, do: tremble, amount: 0.5}
    - {start: 8.7, seconds: 1, who: triangle, do: slide, path: [[91, 76]]}
    - {start: 8.8, seconds: 0.7, who: star, do: slide, path: [[79, 47]]}
    - {start: 9.5, seconds: 0.45, who: star, do: tremble, amount: 0.7}
    - {start: 9.55, seconds: 0.4, who: circle, do: slide, path: [[68, 21]]}
    - {start: 9.95, seconds: 0.25, who: circle, do: slide, path: [[72.63, 31.93]], ease: in}
    - {start: 10.2, seconds: 0.5, who: star, do: slide, path: [[84, 58]], ease: snap}
    - {start: 10.2, seconds: 0.5, who: star, do: shake, amount: 30, times: 1}
    - {start: 10.2, seconds: 0.5, who: star, do: grow, amount: 0.94}
    - {start: 10.2, seconds: 0.6, who: circle, do: slide, path: [[70, 27]], ease: out}
    - {start: 10.2, seconds: 2.6, who: circle, do: watch, target: triangle}
    - {start: 10.25, seconds: 0.3, who: square, do: slide, path: [[139, 15]], ease: out}
    - {start: 10.5, seconds: 1.2, who: square, do: tremble, amount: 0.4}
    - {start: 10.7, seconds: 0.4, who: star, do: watch, target: triangle}
    # The star urges the triangle towards the room, then holds the circle back while it runs in.
    - {start: 11, seconds: 0.6, who: star, do: nod, amount: 3, times: 2}
    - {start: 11, seconds: 0.6, who: circle, do: tremble, amount: 0.4}
    - {start: 11.3, seconds: 0.4, who: triangle, do: face, angle: 8}
    - {start: 11.6, seconds: 1, who: star, do: watch, target: circle}
    - {start: 11.7, seconds: 0.6, who: triangle, do: go, path: [[101, 79]]}
    - {start: 11.7, seconds: 0.8, who: circle, do: slide, path: [[85, 28], [98, 35]]}
    - {start: 11.9, seconds: 0.6, who: star, do: slide, path: [[99, 56]]}
    - {start: 12.3, seconds: 0.3, who: triangle, do: face, angle: 330}
    - {start: 12.55, seconds: 0.25, who: circle, do: slide, path: [[98.24, 40.14]], ease: in}
    - {start: 12.8, seconds: 0.3, who: circle, do: slide, path: [[98.53, 46.13]], ease: out}
    - {start: 12.8, seconds: 1.1, who: star, do: ride, target: circle}
    - {start: 12.8, seconds: 1.5, who: triangle, do: go,
       path: [[113, 79.5], [126, 86], [138, 83], [139.5, 72], [136, 64]], ease: cruise}
    - {start: 13.1, seconds: 0.45, who: circle, do: slide, path: [[98.39, 43.13]]}
    - {start: 13.55, seconds: 0.35, who: circle, do: slide, path: [[98.82, 52.12]], ease: in}
    # The star is flung aside, too late: the triangle gets behind the door and pushes it shut.
    - {start: 13.9, seconds: 0.7, who: star, do: slide, path: [[72, 86]], ease: snap}
    - {start: 13.9, seconds: 0.7, who: star, do: spin, angle: -200, ease: out}
    - {start: 13.9, seconds: 0.7, who: star, do: grow, amount: 0.87}
    - {start: 13.9, seconds: 0.7, who: circle, do: watch, target: star}
    - {start: 14.3, seconds: 0.35, who: triangle, do: slide, path: [[128.07, 66.44]]}
    - {start: 14.3, seconds: 0.35, who: triangle, do: face, angle: 115}
    - {start: 14.6, seconds: 1.8, who: star, do: tremble, amount: 0.4}
    - {start: 14.6, seconds: 0.8, who: circle, do: slide, path: [[96, 67], [95, 78]]}
    - {start: 14.6, seconds: 0.8, who: circle, do: face, angle: 0}
    - {start: 14.65, seconds: 0.65, who: door, do: spin, angle: 65}
    - {start: 14.65, seconds: 2.4, who: triangle, do: ride, target: door}
    - {start: 15, seconds: 3, who: star, do: watch, target: circle}
    # The circle rams the door twice. It rattles, but the triangle holds it.
    - {start: 15.5, seconds: 0.2, who: circle, do: slide, path: [[103.82, 78]], ease: in}
    - {start: 15.7, seconds: 0.07, who: circle, do: slide, path: [[105.1, 78]], ease: out}
    - {start: 15.7, seconds: 0.07, who: door, do: spin, angle: -7, ease: out}
    - {start: 15.7, seconds: 1.2, who: square, do: tremble, amount: 0.4}
    - {start: 15.77, seconds: 0.45, who: circle, do: slide, path: [[94.5, 78]], ease: out}
    - {start: 15.77, seconds: 0.1, who: door, do: spin, angle: 7}
    - {start: 15.87, seconds: 0.08, who: door, do: spin, angle: -3}
    - {start: 15.95, seconds: 0.08, who: door, do: spin, angle: 3}
    - {start: 16.3, seconds: 0.2, who: circle, do: slide, path: [[103.82, 78]], ease: in}
    - {start: 16.5, seconds: 0.07, who: circle, do: slide, path: [[105.5, 78]], ease: out}
    - {start: 16.5, seconds: 0.07, who: door, do: spin, angle: -9, ease: out}
    - {start: 16.57, seconds: 0.4, who: circle, do: slide, path: [[98, 77]], ease: out}
    - {start: 16.57, seconds: 0.1, who: door, do: spin, angle: 9}
    - {start: 16.67, seconds: 0.08, who: door, do: spin, angle: -4}
    - {start: 16.75, seconds: 0.08, who: door, do: spin, angle: 4}
    # The circle gives up and the triangle backs away. The star limps to the door and pushes it open.
    - {start: 17.1, seconds: 0.8, who: circle, do: grow, amount: 1}
    - {start: 17.1, seconds: 0.3, who: triangle, do: slide, path: [[122.5, 81]]}
    - {start: 17.2, seconds: 2.6, who: circle, do: go, path: [[92, 56], [68, 38], [36, 28]], ease: cruise}
    - {start: 17.4, seconds: 1, who: triangle, do: tremble, amount: 0.4}
    - {start: 18.1, seconds: 1.2, who: triangle, do: slide, path: [[139, 87]]}
    - {start: 18.1, seconds: 1.4, who: star, do: go, path: [[94, 80], [102, 77.5]]}
    - {start: 18.6, seconds: 1, who: square, do: slide, path: [[137, 26]]}
    - {start: 19.5, seconds: 0.25, who: star, do: face, angle: 0}
    - {start: 19.5, seconds: 0.25, who: star, do: slide, path: [[105.14, 77.5]]}
    - {start: 19.75, seconds: 0.9, who: door, do: spin, angle: -75}
    - {start: 19.75, seconds: 0.9, who: star, do: ride, target: door}
    # The two meet and sway together.
    - {start: 20.65, seconds: 0.5, who: star, do: slide, path: [[122, 82]]}
    - {start: 20.65, seconds: 0.5, who: star, do: face, angle: 15}
    - {start: 20.7, seconds: 0.5, who: triangle, do: slide, path: [[135.5, 85.62]]}
    - {start: 20.7, seconds: 0.5, who: triangle, do: face, angle: 195}
    - {start: 21.2, seconds: 0.9, who: star, do: shake, amount: 9, times: 2}
    - {start: 21.2, seconds: 0.9, who: triangle, do: shake, amount: -9, times: 2}
