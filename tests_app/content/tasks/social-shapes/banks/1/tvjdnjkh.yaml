note: >-
  The big star charges and the square runs, which looks like a hunt and alarms the circle. But when the star gives up,
  the square comes back and dances in front of it, and later waits for it again with a twirl. Once it is caught, both
  hop and spin and they swap roles. Neither trembles or uses its chances to get away, so both enjoy
  the chase.
prompt: How do the green square and the purple star feel during the chase?
options:
- {key: rklh, text: Only the star feels cheerful.}
- {key: qlpv, text: Only the square feels cheerful.}
- {key: lwww, text: Neither of them feels cheerful.}
- {key: xccq, text: Both of them feel cheerful., correct: true}
data:
  clip:
    seconds: 22.2
    actors:
    - {form: square, colour: green, at: [62, 18], facing: 0, size: 0.95}
    - {form: star, colour: purple, at: [91, 16], facing: 180, size: 1.2}
    - {form: circle, colour: yellow, at: [120, 84], facing: 190, size: 0.9}
    scenery:
    - {kind: stone, name: stone, at: [49, 49], size: 2.1}
    - {kind: stone, name: stone-2, at: [106, 56], size: 1.7, facing: 70}
    - {kind: stone, name: stone-3, at: [137, 14], size: 1.1, facing: 150}
    moves:
    - {start: 0.7, seconds: 0.6, who: square, do: hop, amount: 0.12, times: 2}
    # The star rears and charges, and the square bolts. It looks like a hunt.
    - {start: 0.8, seconds: 0.6, who: star, do: slide, path: [[96, 15]]}
    - {start: 0.8, seconds: 0.6, who: star, do: grow, amount: 1.12}
    - {start: 1, seconds: 12.5, who: circle, do: watch, target: star}
    - {start: 1.3, seconds: 4, who: square, do: go,
       path: [[32, 24], [21, 48], [33, 73], [62, 73], [80, 44], [100, 31], [122, 36], [131, 52]], ease: steady}
    - {start: 1.4, seconds: 2.7, who: star, do: go, path: [[60, 17], [32, 24], [20, 48], [32, 73], [56, 76]], ease: steady}
    - {start: 3.3, seconds: 0.7, who: circle, do: slide, path: [[128, 87]], ease: out}
    - {start: 3.4, seconds: 1.6, who: circle, do: tremble, amount: 0.5}
    - {start: 4.1, seconds: 1.5, who: star, do: go, path: [[71, 66], [77, 50]], ease: out}
    - {start: 5.3, seconds: 0.2, who: square, do: slide, path: [[132, 57]], ease: out}
    # The star falls behind and gives up. The square could escape, but comes back and dances in front of it.
    - {start: 5.5, seconds: 0.9, who: star, do: grow, amount: 0.9}
    - {start: 5.5, seconds: 0.9, who: square, do: watch, target: star}
    - {start: 5.9, seconds: 0.8, who: star, do: face, angle: 150}
    - {start: 6.5, seconds: 1.2, who: square, do: go, path: [[121, 36], [106, 32], [96, 35]]}
    - {start: 7.7, seconds: 1.9, who: square, do: watch, target: star}
    - {start: 7.7, seconds: 0.7, who: square, do: hop, amount: 0.25, times: 2}
    - {start: 7.9, seconds: 1.5, who: star, do: watch, target: square}
    - {start: 8.4, seconds: 0.3, who: square, do: slide, path: [[92, 29]]}
    - {start: 8.4, seconds: 0.9, who: square, do: hop, amount: 0.2, times: 3}
    - {start: 8.5, seconds: 0.6, who: star, do: grow, amount: 1}
    - {start: 8.7, seconds: 0.35, who: square, do: slide, path: [[97, 38]]}
    - {start: 9, seconds: 0.4, who: star, do: slide, path: [[74, 52]]}
    - {start: 9.05, seconds: 0.3, who: square, do: slide, path: [[95, 33]]}
    # The star lunges and misses. The square runs on, then waits for it again with a twirl.
    - {start: 9.4, seconds: 0.7, who: star, do: go, path: [[97, 36]]}
    - {start: 9.6, seconds: 1.9, who: square, do: go,
       path: [[91, 18], [68, 14], [38, 19], [21, 40], [24, 64]], ease: cruise}
    - {start: 10.1, seconds: 0.4, who: star, do: watch, target: square}
    - {start: 10.5, seconds: 2.9, who: star, do: go,
       path: [[80, 21], [56, 17], [32, 23], [20, 44], [27, 68], [42, 79]], ease: steady}
    - {start: 11.5, seconds: 0.7, who: square, do: spin, angle: 540}
    - {start: 11.6, seconds: 0.9, who: square, do: hop, amount: 0.25, times: 3}
    - {start: 12.2, seconds: 0.3, who: square, do: watch, target: star}
    - {start: 12.5, seconds: 1.2, who: square, do: go, path: [[34, 76], [48, 80], [62, 80]], ease: out}
    - {start: 13.4, seconds: 0.4, who: star, do: go, path: [[47.3, 80]], ease: steady}
    # A light tap. The circle hurries up to help, but both are hopping and spinning.
    - {start: 13.8, seconds: 0.5, who: square, do: slide, path: [[67, 79]], ease: out}
    - {start: 13.8, seconds: 0.5, who: star, do: slide, path: [[44, 80]], ease: out}
    - {start: 13.9, seconds: 1.1, who: circle, do: go, path: [[104, 84], [84, 83]]}
    - {start: 14, seconds: 0.5, who: square, do: face, angle: 180}
    - {start: 14.5, seconds: 1.2, who: square, do: hop, amount: 0.25, times: 3}
    - {start: 14.5, seconds: 1.2, who: star, do: hop, amount: 0.2, times: 3}
    - {start: 14.8, seconds: 0.9, who: square, do: spin, angle: 360}
    - {start: 14.8, seconds: 0.9, who: star, do: spin, angle: -360}
    - {start: 15.1, seconds: 0.5, who: circle, do: nod, amount: -2, times: 1}
    - {start: 15.1, seconds: 5.8, who: circle, do: watch, target: square}
    # They swap: the star runs and the square chases it.
    - {start: 15.9, seconds: 0.4, who: star, do: nod, amount: 3, times: 1}
    - {start: 16.3, seconds: 2.8, who: star, do: go,
       path: [[26, 68], [22, 44], [36, 24], [62, 22], [78, 30], [90, 31]], ease: cruise}
    - {start: 16.6, seconds: 2.6, who: square, do: go,
       path: [[44, 79], [26, 67], [22, 44], [36, 24], [60, 22], [76.2, 27.3]], ease: cruise}
    # Another tap, and they dance together. The circle joins in.
    - {start: 19.2, seconds: 0.5, who: star, do: slide, path: [[95, 30]], ease: out}
    - {start: 19.2, seconds: 0.5, who: square, do: slide, path: [[73, 27]], ease: out}
    - {start: 19.3, seconds: 1.2, who: circle, do: slide, path: [[80, 66], [81, 50]]}
    - {start: 19.4, seconds: 1.8, who: star, do: watch, target: square}
    - {start: 19.8, seconds: 1.2, who: star, do: hop, amount: 0.2, times: 3}
    - {start: 19.8, seconds: 1.2, who: square, do: hop, amount: 0.25, times: 3}
    - {start: 19.9, seconds: 1, who: square, do: spin, angle: 350}
    - {start: 20.6, seconds: 0.6, who: circle, do: hop, amount: 0.2, times: 2}
