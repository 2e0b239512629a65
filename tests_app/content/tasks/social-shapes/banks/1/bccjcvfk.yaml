note: >-
  The square dares not leave the room: each time it sees the cross playing, it backs away trembling. The circle goes
  in, touches it, backs out beckoning, returns when it shrinks back, and sways with the cross where the square can
  see. At last the square follows it out, touches the cross and hops with both. The cross never backs away from
  anyone, and nobody chases anybody.
prompt: Why does the yellow circle go back and forth?
options:
- {key: kzhz, text: "It wants the cross to chase it, not the square."}
- {key: qtcc, text: It wants the square to stop fearing the cross., correct: true}
- {key: qsnd, text: It wants the cross to stop fearing the square.}
- {key: zdjx, text: "It wants the square to chase it, not the cross."}
data:
  clip:
    seconds: 23
    actors:
    - {form: circle, colour: yellow, at: [43, 55], size: 0.9}
    - {form: square, colour: red, at: [26, 50], size: 1.2}
    - {form: cross, colour: blue, at: [130, 58], facing: 80, size: 0.95}
    scenery:
    - {kind: wall, points: [[62, 36], [62, 20], [7, 20], [7, 83], [62, 83], [62, 66]]}
    - {kind: door, name: door, at: [62, 36], length: 30, facing: 90}
    moves:
    # The circle pushes the door open and goes out. The cross is playing there. The square follows a little.
    - {start: 0.8, seconds: 0.6, who: circle, do: go, path: [[55.6, 55]], ease: in}
    - {start: 0.8, seconds: 2.2, who: cross, do: go, path: [[132, 74], [120, 80], [112, 66]]}
    - {start: 1.4, seconds: 1, who: door, do: spin, angle: -115, ease: out}
    - {start: 1.4, seconds: 1, who: circle, do: ride, target: door}
    - {start: 1.7, seconds: 1.4, who: square, do: go, path: [[40, 53], [52, 51]]}
    - {start: 2.4, seconds: 0.9, who: circle, do: go, path: [[84, 40], [90, 41]]}
    - {start: 3.1, seconds: 1.3, who: square, do: watch, target: cross}
    # The cross twirls and hops. The square takes fright and backs into the far corner.
    - {start: 3.2, seconds: 0.9, who: cross, do: spin, angle: 360}
    - {start: 3.2, seconds: 0.9, who: cross, do: hop, amount: 0.25, times: 2}
    - {start: 3.65, seconds: 0.9, who: square, do: slide, path: [[36, 57], [20, 69]], ease: out}
    - {start: 3.65, seconds: 0.8, who: square, do: grow, amount: 0.85}
    - {start: 3.8, seconds: 0.8, who: circle, do: watch, target: square}
    - {start: 3.9, seconds: 2.1, who: square, do: tremble, amount: 0.55}
    - {start: 4.3, seconds: 1.6, who: cross, do: go, path: [[115, 53], [128, 49], [130, 60], [120, 61]]}
    - {start: 4.4, seconds: 0.4, who: square, do: face, angle: -25}
    # The circle goes in and touches the square softly.
    - {start: 4.6, seconds: 1.7, who: circle, do: go, path: [[76, 47], [60, 52], [43.6, 58], [29.9, 64.4]]}
    - {start: 5.9, seconds: 0.9, who: cross, do: watch, target: circle}
    - {start: 6.3, seconds: 0.6, who: circle, do: shake, amount: 14, times: 1}
    # It backs out, beckoning. The square creeps after it as far as the door.
    - {start: 6.9, seconds: 3.4, who: circle, do: watch, target: square}
    - {start: 6.9, seconds: 0.8, who: circle, do: slide, path: [[49, 55]]}
    - {start: 7.1, seconds: 0.8, who: square, do: grow, amount: 0.93}
    - {start: 7.7, seconds: 0.55, who: circle, do: nod, amount: -2.2, times: 2}
    - {start: 7.8, seconds: 1.9, who: square, do: go, path: [[36, 59], [52, 52]]}
    - {start: 8.25, seconds: 1, who: circle, do: slide, path: [[62, 51], [78, 52]]}
    - {start: 9.2, seconds: 2, who: cross, do: watch, target: square}
    - {start: 9.25, seconds: 0.55, who: circle, do: nod, amount: -2.2, times: 2}
    # The cross hops a greeting, and the square shrinks back again. The circle returns to it.
    - {start: 9.7, seconds: 0.6, who: cross, do: hop, amount: 0.35, times: 2}
    - {start: 9.7, seconds: 0.6, who: cross, do: slide, path: [[115, 59]]}
    - {start: 9.7, seconds: 0.4, who: square, do: watch, target: cross}
    - {start: 10.05, seconds: 0.6, who: square, do: slide, path: [[32, 61]], ease: out}
    - {start: 10.05, seconds: 0.5, who: square, do: grow, amount: 0.85}
    - {start: 10.1, seconds: 0.3, who: square, do: face, angle: -20}
    - {start: 10.2, seconds: 1.3, who: square, do: tremble, amount: 0.5}
    - {start: 10.6, seconds: 0.7, who: square, do: shake, amount: 20, times: 2}
    - {start: 10.7, seconds: 1.1, who: circle, do: go, path: [[60, 52], [42.2, 57.3]]}
    - {start: 11.8, seconds: 0.5, who: circle, do: shake, amount: 14, times: 1}
    # The circle goes right up to the cross, sways with it unharmed, and looks back. The square peers out.
    - {start: 12.3, seconds: 1.6, who: circle, do: go, path: [[63, 52], [88, 63], [101, 74], [108, 69.1]]}
    - {start: 12.5, seconds: 0.7, who: cross, do: go, path: [[112, 58]]}
    - {start: 12.6, seconds: 3.4, who: square, do: watch, target: circle}
    - {start: 13.1, seconds: 1.8, who: square, do: slide, path: [[49, 53]]}
    - {start: 13.2, seconds: 0.45, who: cross, do: face, angle: 110}
    - {start: 13.9, seconds: 0.2, who: circle, do: face, angle: -70}
    - {start: 14.1, seconds: 1.2, who: circle, do: ride, target: cross}
    - {start: 14.1, seconds: 0.3, who: cross, do: slide, path: [[116, 59.5]]}
    - {start: 14.4, seconds: 0.45, who: cross, do: slide, path: [[108, 56.5]]}
    - {start: 14.85, seconds: 0.45, who: cross, do: slide, path: [[112, 58]]}
    - {start: 15.3, seconds: 0.3, who: circle, do: slide, path: [[106, 71.4]]}
    - {start: 15.3, seconds: 0.7, who: circle, do: watch, target: square}
    - {start: 15.3, seconds: 3.2, who: cross, do: watch, target: square}
    - {start: 15.45, seconds: 0.55, who: circle, do: nod, amount: 2, times: 2}
    # It comes back and beckons once more. The square stops on the threshold, then follows it out.
    - {start: 16, seconds: 0.9, who: circle, do: go, path: [[88, 62], [68, 54]]}
    - {start: 16, seconds: 0.9, who: square, do: watch, target: circle}
    - {start: 16.9, seconds: 4, who: circle, do: watch, target: square}
    - {start: 16.9, seconds: 0.5, who: circle, do: nod, amount: -2.2, times: 2}
    - {start: 17.3, seconds: 0.8, who: square, do: go, path: [[62, 52]]}
    - {start: 17.4, seconds: 0.7, who: circle, do: slide, path: [[82, 58]]}
    - {start: 18.1, seconds: 0.4, who: square, do: tremble, amount: 0.35}
    - {start: 18.1, seconds: 0.5, who: circle, do: nod, amount: -2.2, times: 2}
    - {start: 18.6, seconds: 1.2, who: circle, do: slide, path: [[93, 66], [101, 76]]}
    - {start: 18.6, seconds: 1.3, who: square, do: go, path: [[78, 53], [94, 57]]}
    - {start: 18.6, seconds: 1.3, who: square, do: grow, amount: 1}
    - {start: 19.2, seconds: 0.4, who: cross, do: face, angle: 180}
    # The square touches the cross, and all three hop for joy.
    - {start: 19.9, seconds: 0.3, who: square, do: face, angle: 0}
    - {start: 20, seconds: 0.5, who: square, do: slide, path: [[99.3, 58]]}
    - {start: 20.8, seconds: 0.3, who: square, do: slide, path: [[93, 56]]}
    - {start: 21.1, seconds: 0.9, who: square, do: spin, angle: 360}
    - {start: 21.1, seconds: 0.9, who: square, do: hop, amount: 0.15, times: 2}
    - {start: 21.1, seconds: 0.9, who: cross, do: hop, amount: 0.2, times: 2}
    - {start: 21.1, seconds: 0.9, who: circle, do: hop, amount: 0.2, times: 2}
