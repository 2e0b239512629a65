note: >-
  Three shapes pass a ball, and the square runs up hopping to join them. Twice the holder looks straight at it and
  passes elsewhere; then two close the gap, say no and turn their backs. The square shrinks, drifts off slowly and
  looks back once. It wanted to play (so it is not relieved), does no harm (not guilty), and is never chased and
  never trembles (not afraid).
prompt: How does the blue square feel at the end?
options:
- {key: jjwt, text: It feels sad., correct: true}
- {key: mrgn, text: It feels guilty.}
- {key: ggnx, text: It feels afraid.}
- {key: sfvm, text: It feels calm.}
data:
  clip:
    seconds: 22
    actors:
    - {form: square, colour: blue, at: [16, 22], facing: 20, size: 1.1}
    - {form: circle, colour: green, at: [88, 24], facing: 36}
    - {form: cross, colour: yellow, at: [124, 50], facing: 216}
    - {form: star, colour: purple, at: [88, 70], facing: -40}
    scenery:
    - {kind: wall, points: [[116, 6], [130, 6], [144, 20], [144, 80], [130, 94], [116, 94]]}
    - {kind: stone, name: stone, at: [12, 76]}
    - {kind: stone, name: stone-2, at: [23, 89], size: 0.8, facing: 70}
    - {kind: ball, name: ball, at: [95.3, 29.3]}
    moves:
    # Three shapes pass a ball. The square sees the game and hops.
    - {start: 0.3, seconds: 2.6, who: square, do: watch, target: ball}
    - {start: 0.8, seconds: 0.3, who: circle, do: nod, amount: 2, times: 1}
    - {start: 0.8, seconds: 0.8, who: ball, do: slide, path: [[116.2, 44.4]], ease: out}
    - {start: 0.8, seconds: 0.8, who: ball, do: spin, angle: 300, ease: out}
    - {start: 0.8, seconds: 0.45, who: cross, do: face, angle: -144}
    - {start: 1.6, seconds: 0.35, who: cross, do: face, angle: 151}
    - {start: 1.6, seconds: 0.35, who: ball, do: ride, target: cross}
    - {start: 1.95, seconds: 0.3, who: cross, do: nod, amount: 2, times: 1}
    - {start: 1.95, seconds: 0.8, who: ball, do: slide, path: [[97.7, 64.6]], ease: out}
    - {start: 1.95, seconds: 0.8, who: ball, do: spin, angle: 300, ease: out}
    - {start: 1.95, seconds: 0.45, who: star, do: face, angle: -29}
    - {start: 2, seconds: 1, who: circle, do: watch, target: ball}
    - {start: 2.2, seconds: 0.7, who: square, do: hop, amount: 0.2, times: 2}
    - {start: 2.75, seconds: 0.35, who: star, do: face, angle: -90}
    - {start: 2.75, seconds: 0.35, who: ball, do: ride, target: star}
    # The square runs to the free place and asks for the ball.
    - {start: 2.9, seconds: 1.3, who: square, do: go, path: [[36, 42], [58, 50]]}
    - {start: 3.1, seconds: 0.3, who: star, do: nod, amount: 2, times: 1}
    - {start: 3.1, seconds: 0.85, who: ball, do: slide, path: [[88, 33.1]], ease: out}
    - {start: 3.1, seconds: 0.85, who: ball, do: spin, angle: 300, ease: out}
    - {start: 3.1, seconds: 0.45, who: circle, do: face, angle: 90}
    - {start: 3.1, seconds: 1.9, who: cross, do: watch, target: ball}
    - {start: 4.2, seconds: 3.4, who: square, do: watch, target: ball}
    - {start: 4.2, seconds: 0.9, who: square, do: hop, amount: 0.22, times: 3}
    - {start: 4.4, seconds: 0.5, who: circle, do: face, angle: 139}
    - {start: 4.4, seconds: 0.5, who: ball, do: ride, target: circle}
    - {start: 4.5, seconds: 2.4, who: star, do: watch, target: square}
    - {start: 5.1, seconds: 0.7, who: square, do: nod, amount: 3, times: 2}
    - {start: 5.5, seconds: 0.5, who: star, do: shake, amount: 18, times: 1}
    # The circle looks straight at it, turns away and passes to the cross.
    - {start: 5.9, seconds: 0.6, who: circle, do: face, angle: 36}
    - {start: 5.9, seconds: 0.6, who: ball, do: ride, target: circle}
    - {start: 6.5, seconds: 0.3, who: circle, do: nod, amount: 2, times: 1}
    - {start: 6.5, seconds: 0.8, who: ball, do: slide, path: [[116.2, 44.4]], ease: out}
    - {start: 6.5, seconds: 0.8, who: ball, do: spin, angle: 300, ease: out}
    - {start: 6.5, seconds: 0.45, who: cross, do: face, angle: -144}
    - {start: 6.8, seconds: 0.4, who: square, do: hop, amount: -0.12, times: 1}
    - {start: 6.9, seconds: 3.4, who: star, do: watch, target: ball}
    # The square runs round to another gap and asks again. The cross also passes it over.
    - {start: 7.6, seconds: 1.6, who: square, do: go, path: [[68, 77], [88, 87], [106, 84], [118, 78]], ease: cruise}
    - {start: 9.1, seconds: 0.5, who: cross, do: face, angle: 101}
    - {start: 9.1, seconds: 0.5, who: ball, do: ride, target: cross}
    - {start: 9.2, seconds: 2.4, who: square, do: watch, target: ball}
    - {start: 9.3, seconds: 0.9, who: square, do: hop, amount: 0.2, times: 3}
    - {start: 10.3, seconds: 0.6, who: cross, do: face, angle: -144}
    - {start: 10.3, seconds: 0.6, who: ball, do: ride, target: cross}
    - {start: 10.3, seconds: 1.4, who: star, do: watch, target: square}
    - {start: 10.9, seconds: 0.3, who: cross, do: nod, amount: 2, times: 1}
    - {start: 10.9, seconds: 0.8, who: ball, do: slide, path: [[95.3, 29.3]], ease: out}
    - {start: 10.9, seconds: 0.8, who: ball, do: spin, angle: 300, ease: out}
    - {start: 10.9, seconds: 0.45, who: circle, do: face, angle: 36}
    - {start: 11.1, seconds: 0.4, who: square, do: hop, amount: -0.12, times: 1}
    # The three draw into a small ring. The square tries to get in; two close the gap and say no.
    - {start: 11.7, seconds: 1, who: star, do: go, path: [[95, 55]]}
    - {start: 11.7, seconds: 1, who: cross, do: go, path: [[122, 49]]}
    - {start: 11.7, seconds: 1, who: circle, do: slide, path: [[105, 22]]}
    - {start: 11.7, seconds: 1, who: ball, do: ride, target: circle}
    - {start: 11.9, seconds: 1.3, who: square, do: go, path: [[113, 73], [111, 67]]}
    - {start: 12.7, seconds: 0.5, who: star, do: watch, target: square}
    - {start: 12.7, seconds: 0.5, who: cross, do: watch, target: square}
    - {start: 12.8, seconds: 0.4, who: star, do: slide, path: [[102, 52]]}
    - {start: 12.8, seconds: 0.4, who: cross, do: slide, path: [[117, 51]]}
    - {start: 13.3, seconds: 0.9, who: star, do: shake, amount: 24, times: 2}
    - {start: 13.3, seconds: 0.9, who: cross, do: shake, amount: 24, times: 2}
    - {start: 13.4, seconds: 0.7, who: square, do: slide, path: [[110, 72]]}
    # They turn their backs and play on.
    - {start: 14.2, seconds: 0.5, who: star, do: watch, target: circle}
    - {start: 14.2, seconds: 0.5, who: cross, do: watch, target: circle}
    - {start: 14.4, seconds: 0.3, who: circle, do: face, angle: 68}
    - {start: 14.4, seconds: 0.3, who: ball, do: ride, target: circle}
    - {start: 14.7, seconds: 0.3, who: circle, do: nod, amount: 2, times: 1}
    - {start: 14.7, seconds: 0.55, who: ball, do: slide, path: [[113.3, 42.1]], ease: out}
    - {start: 14.7, seconds: 0.55, who: ball, do: spin, angle: 300, ease: out}
    - {start: 14.7, seconds: 0.4, who: cross, do: face, angle: -112}
    - {start: 14.8, seconds: 1.2, who: square, do: grow, amount: 0.86}
    # The square gives up. It drifts off, looks back once and stops alone, facing away.
    - {start: 15.1, seconds: 0.6, who: square, do: face, angle: 180}
    - {start: 15.4, seconds: 0.3, who: cross, do: face, angle: -112}
    - {start: 15.4, seconds: 0.3, who: ball, do: ride, target: cross}
    - {start: 15.7, seconds: 0.3, who: cross, do: nod, amount: 2, times: 1}
    - {start: 15.7, seconds: 0.55, who: ball, do: slide, path: [[108.5, 30.4]], ease: out}
    - {start: 15.7, seconds: 0.55, who: ball, do: spin, angle: 300, ease: out}
    - {start: 15.7, seconds: 0.4, who: circle, do: face, angle: 68}
    - {start: 15.7, seconds: 1.9, who: square, do: go, path: [[88, 76], [66, 76]], ease: cruise}
    - {start: 16.1, seconds: 0.6, who: cross, do: hop, amount: 0.12, times: 2}
    - {start: 16.5, seconds: 0.3, who: circle, do: face, angle: 96}
    - {start: 16.5, seconds: 0.3, who: ball, do: ride, target: circle}
    - {start: 16.8, seconds: 0.3, who: circle, do: nod, amount: 2, times: 1}
    - {start: 16.8, seconds: 0.55, who: ball, do: slide, path: [[103.1, 41]], ease: out}
    - {start: 16.8, seconds: 0.55, who: ball, do: spin, angle: 300, ease: out}
    - {start: 16.8, seconds: 0.4, who: star, do: face, angle: -84}
    - {start: 17.6, seconds: 0.3, who: star, do: face, angle: -84}
    - {start: 17.6, seconds: 0.3, who: ball, do: ride, target: star}
    - {start: 17.6, seconds: 0.45, who: square, do: face, angle: -35}
    - {start: 17.9, seconds: 0.3, who: star, do: nod, amount: 2, times: 1}
    - {start: 17.9, seconds: 0.55, who: ball, do: slide, path: [[104.1, 31]], ease: out}
    - {start: 17.9, seconds: 0.55, who: ball, do: spin, angle: 300, ease: out}
    - {start: 17.9, seconds: 0.4, who: circle, do: face, angle: 96}
    - {start: 18.4, seconds: 0.6, who: star, do: hop, amount: 0.1, times: 2}
    - {start: 18.5, seconds: 0.5, who: square, do: face, angle: 170}
    - {start: 18.5, seconds: 1.6, who: square, do: grow, amount: 0.72}
    - {start: 18.7, seconds: 0.3, who: circle, do: face, angle: 68}
    - {start: 18.7, seconds: 0.3, who: ball, do: ride, target: circle}
    - {start: 19, seconds: 0.3, who: circle, do: nod, amount: 2, times: 1}
    - {start: 19, seconds: 0.55, who: ball, do: slide, path: [[113.3, 42.1]], ease: out}
    - {start: 19, seconds: 0.55, who: ball, do: spin, angle: 300, ease: out}
    - {start: 19, seconds: 0.4, who: cross, do: face, angle: -112}
    - {start: 19, seconds: 2, who: square, do: go, path: [[50, 79], [38, 77]], ease: cruise}
    - {start: 19.7, seconds: 0.3, who: cross, do: face, angle: -112}
    - {start: 19.7, seconds: 0.3, who: ball, do: ride, target: cross}
    - {start: 20, seconds: 0.3, who: cross, do: nod, amount: 2, times: 1}
    - {start: 20, seconds: 0.55, who: ball, do: slide, path: [[108.5, 30.4]], ease: out}
    - {start: 20, seconds: 0.55, who: ball, do: spin, angle: 300, ease: out}
    - {start: 20, seconds: 0.4, who: circle, do: face, angle: 68}
    - {start: 20.4, seconds: 0.6, who: star, do: hop, amount: 0.1, times: 2}
