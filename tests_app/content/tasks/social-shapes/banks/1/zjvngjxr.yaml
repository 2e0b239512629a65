note: >-
  The triangle and the star are close until the circle draws the star into a dance. The triangle droops, taps the star
  and copies the circle's twirl to win it back; ignored, it wedges between them, turns its back on the circle and
  steers the star home. It shows no fear or hurry while the others first dance, both dancers hop for joy, and the star
  tries to return, so nobody needs rescuing. All of the triangle's bids are aimed at the star.
prompt: Why does the blue triangle push between the other two?
options:
- {key: zvmb, text: It is afraid that the circle will hurt the star.}
- {key: rpgc, text: It is afraid of losing the star to the circle., correct: true}
- {key: txmb, text: It is afraid that the star will hurt the circle.}
- {key: ddwg, text: It is afraid of losing the circle to the star.}
data:
  clip:
    seconds: 23
    actors:
    - {form: triangle, colour: blue, at: [25, 70], facing: -90}
    - {form: star, colour: green, at: [36.5, 68], facing: -90}
    - {form: circle, colour: purple, at: [122, 18], facing: 160, size: 1.05}
    scenery:
    - {kind: wall, points: [[45.43, 86.39], [38.21, 90.55], [30, 92], [21.79, 90.55], [14.57, 86.39], [9.22, 80],
       [6.36, 72.17], [6.36, 63.83], [9.22, 56], [14.57, 49.61], [21.79, 45.45], [30, 44]]}
    - {kind: stone, name: stone, at: [134, 84], size: 1.1}
    - {kind: stone, name: stone-2, at: [122, 91], size: 0.8, facing: 50}
    moves:
    # The triangle and the star sway side by side, then hop together as the circle sets out.
    - {start: 0.7, seconds: 1.9, who: star, do: ride, target: triangle}
    - {start: 0.7, seconds: 0.5, who: triangle, do: slide, path: [[30, 69]]}
    - {start: 1.2, seconds: 0.7, who: triangle, do: slide, path: [[20, 70]]}
    - {start: 1.9, seconds: 0.7, who: triangle, do: slide, path: [[25, 70]]}
    - {start: 2.3, seconds: 2.3, who: circle, do: go, path: [[106, 25], [88, 42], [70, 55]]}
    - {start: 2.6, seconds: 0.4, who: star, do: slide, path: [[45, 66]]}
    - {start: 2.7, seconds: 1.1, who: star, do: watch, target: triangle}
    - {start: 2.8, seconds: 3.7, who: triangle, do: watch, target: star}
    - {start: 3.1, seconds: 0.7, who: star, do: hop, amount: 0.15, times: 2}
    - {start: 3.1, seconds: 0.7, who: triangle, do: hop, amount: 0.15, times: 2}
    # The circle arrives, twirls and invites the star, which gladly goes.
    - {start: 3.9, seconds: 2, who: star, do: watch, target: circle}
    - {start: 4.6, seconds: 0.7, who: circle, do: spin, angle: 360}
    - {start: 5.3, seconds: 2, who: circle, do: watch, target: star}
    - {start: 5.3, seconds: 0.5, who: circle, do: nod, amount: -2, times: 2}
    - {start: 5.5, seconds: 0.5, who: star, do: hop, amount: 0.2, times: 2}
    - {start: 5.9, seconds: 1.2, who: circle, do: slide, path: [[88, 48], [107.2, 46]]}
    - {start: 6, seconds: 1.3, who: star, do: go, path: [[68, 53], [84, 46.5], [92.8, 46]]}
    - {start: 6.5, seconds: 3, who: triangle, do: watch, target: star}
    - {start: 6.9, seconds: 1.3, who: triangle, do: slide, path: [[50, 63]]}
    # The two dance. The triangle trails after the star, stops and droops.
    - {start: 7.3, seconds: 2.2, who: star, do: slide, path: [[94.1, 40.1], [100, 36.3], [106.9, 39.1], [109.7, 46],
       [106.9, 52.9], [100, 55.7], [94.1, 51.9], [92.8, 46]], ease: cruise}
    - {start: 7.3, seconds: 2.2, who: star, do: watch, target: circle}
    - {start: 7.3, seconds: 2.2, who: circle, do: slide, path: [[105.9, 51.9], [100, 55.7], [93.1, 52.9],
       [90.3, 46], [93.1, 39.1], [100, 36.3], [105.9, 40.1], [107.2, 46]], ease: cruise}
    - {start: 7.3, seconds: 2.2, who: circle, do: watch, target: star}
    - {start: 7.6, seconds: 1.6, who: star, do: hop, amount: 0.12, times: 3}
    - {start: 7.6, seconds: 1.6, who: circle, do: hop, amount: 0.12, times: 3}
    - {start: 8.5, seconds: 0.8, who: triangle, do: grow, amount: 0.88}
    # It taps the star and does a twirl of its own. The star only glances at it and dances on.
    - {start: 9.5, seconds: 0.25, who: star, do: face, angle: 0}
    - {start: 9.5, seconds: 0.9, who: triangle, do: go, path: [[68, 62], [75.3, 58.7], [78.5, 56.4]]}
    - {start: 9.5, seconds: 1, who: circle, do: shake, amount: 15, times: 2}
    - {start: 10.4, seconds: 0.5, who: triangle, do: nod, amount: 2, times: 2}
    - {start: 10.9, seconds: 0.5, who: triangle, do: slide, path: [[70, 62]]}
    - {start: 10.9, seconds: 0.5, who: triangle, do: grow, amount: 1}
    - {start: 10.95, seconds: 0.4, who: star, do: face, angle: 144}
    - {start: 11.4, seconds: 1, who: triangle, do: spin, angle: 360}
    - {start: 11.4, seconds: 1.3, who: triangle, do: hop, amount: 0.2, times: 3}
    - {start: 11.85, seconds: 0.4, who: star, do: face, angle: 0}
    - {start: 12.3, seconds: 2, who: star, do: slide, path: [[94.1, 51.9], [100, 55.7], [106.9, 52.9], [109.7, 46],
       [106.9, 39.1], [100, 36.3], [94.1, 40.1], [92.8, 46]], ease: cruise}
    - {start: 12.3, seconds: 2, who: star, do: watch, target: circle}
    - {start: 12.3, seconds: 2, who: circle, do: slide, path: [[105.9, 40.1], [100, 36.3], [93.1, 39.1], [90.3, 46],
       [93.1, 52.9], [100, 55.7], [105.9, 51.9], [107.2, 46]], ease: cruise}
    - {start: 12.3, seconds: 2, who: circle, do: watch, target: star}
    - {start: 12.6, seconds: 1.4, who: star, do: hop, amount: 0.12, times: 3}
    - {start: 12.6, seconds: 1.4, who: circle, do: hop, amount: 0.12, times: 3}
    # Ignored, the triangle sags, then swells and comes round.
    - {start: 12.8, seconds: 0.5, who: triangle, do: grow, amount: 0.86}
    - {start: 12.8, seconds: 1.4, who: triangle, do: watch, target: star}
    - {start: 13.6, seconds: 0.5, who: triangle, do: grow, amount: 1.1}
    - {start: 13.7, seconds: 0.5, who: triangle, do: nod, amount: 3, times: 2}
    - {start: 14.2, seconds: 0.9, who: triangle, do: go, path: [[82, 76], [94, 79], [100, 72]]}
    - {start: 14.3, seconds: 0.2, who: star, do: face, angle: 0}
    - {start: 14.5, seconds: 0.9, who: star, do: shake, amount: 10, times: 1}
    - {start: 14.5, seconds: 0.9, who: circle, do: shake, amount: 14, times: 1}
    - {start: 15.1, seconds: 0.25, who: triangle, do: face, angle: -90}
    - {start: 15.1, seconds: 0.3, who: triangle, do: slide, path: [[100, 75]]}
    # It wedges in between them and turns its back on the circle.
    - {start: 15.4, seconds: 0.35, who: triangle, do: slide, path: [[100, 55.8]], ease: in}
    - {start: 15.75, seconds: 0.4, who: triangle, do: slide, path: [[100, 46]], ease: out}
    - {start: 15.75, seconds: 0.55, who: star, do: slide, path: [[82.6, 46]], ease: out}
    - {start: 15.75, seconds: 0.55, who: circle, do: slide, path: [[116, 46]], ease: out}
    - {start: 16.35, seconds: 0.4, who: triangle, do: face, angle: 180}
    # The star tries to get round to the circle. The triangle blocks it and steers it home.
    - {start: 16.8, seconds: 0.6, who: star, do: slide, path: [[83, 34]]}
    - {start: 16.8, seconds: 0.6, who: star, do: face, angle: 36}
    - {start: 16.8, seconds: 5.2, who: circle, do: watch, target: star}
    - {start: 16.95, seconds: 0.5, who: triangle, do: slide, path: [[101, 34]]}
    - {start: 17.5, seconds: 0.3, who: triangle, do: slide, path: [[96.8, 34]], ease: in}
    - {start: 17.8, seconds: 2.3, who: star, do: ride, target: triangle}
    - {start: 17.8, seconds: 2.3, who: triangle, do: go, path: [[80, 36], [57, 49], [39, 63]], ease: cruise}
    - {start: 18.4, seconds: 1.2, who: circle, do: slide, path: [[106, 44]]}
    - {start: 19.8, seconds: 1, who: circle, do: grow, amount: 0.88}
    # The star looks back at the circle. The triangle stays in between and nestles up to it.
    - {start: 20.1, seconds: 0.4, who: star, do: slide, path: [[25, 73]]}
    - {start: 20.1, seconds: 0.5, who: star, do: face, angle: -18}
    - {start: 20.1, seconds: 0.6, who: triangle, do: grow, amount: 1}
    - {start: 20.4, seconds: 0.5, who: triangle, do: face, angle: 205}
    - {start: 20.5, seconds: 0.7, who: triangle, do: slide, path: [[37.3, 70]]}
    - {start: 21.2, seconds: 0.9, who: triangle, do: ride, target: star}
    - {start: 21.2, seconds: 0.45, who: star, do: slide, path: [[25, 70]]}
    - {start: 21.65, seconds: 0.45, who: star, do: slide, path: [[25, 73]]}
