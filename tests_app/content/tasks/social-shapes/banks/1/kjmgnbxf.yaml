note: >-
  The circle guards an apple and drives off the cross and the star, who then confer out of its sight. The star
  hides; the cross checks that the circle is looking, barely touches a stone and acts badly hurt, pausing once to
  peek. While the circle tends it the star takes the apple, and at once the cross is well and runs to share it. The
  plan made together, the instant recovery and the sharing rule out any plot against the star, and the cross never
  waits for a gift.
prompt: Why does the green cross tremble near the stone?
options:
- {key: jpzp, text: It wants to help the star to get the apple., correct: true}
- {key: nqdl, text: It wants the circle to give it the apple.}
- {key: qtcf, text: It wants to draw the star away from the circle.}
- {key: cqlc, text: It wants the circle to be angry at the star.}
data:
  clip:
    seconds: 23
    actors:
    - {form: circle, colour: blue, at: [119, 46], facing: 110, size: 1.25}
    - {form: cross, colour: green, at: [78, 72], facing: -40}
    - {form: star, colour: purple, at: [82, 55], facing: -35, size: 0.9}
    scenery:
    - {kind: wall, points: [[108, 42], [98, 42], [98, 8], [142, 8], [142, 42], [131, 42]]}
    - {kind: wall, points: [[43, 47], [43, 52], [62, 52]]}
    - {kind: stone, name: stone, at: [74, 91]}
    - {kind: apple, name: apple, at: [119, 21], size: 1.25}
    moves:
    # The cross and the star go for the apple. The circle drives them off and returns to its doorway.
    - {start: 0.8, seconds: 0.9, who: star, do: go, path: [[92, 59], [100, 58]]}
    - {start: 0.8, seconds: 0.9, who: cross, do: go, path: [[102, 75]]}
    - {start: 0.8, seconds: 2.6, who: circle, do: watch, target: star}
    - {start: 1.4, seconds: 0.3, who: circle, do: grow, amount: 1.12}
    - {start: 1.75, seconds: 0.2, who: circle, do: slide, path: [[113.1, 50.8]], ease: in}
    - {start: 1.95, seconds: 0.5, who: star, do: slide, path: [[86, 60]], ease: snap}
    - {start: 2, seconds: 0.45, who: cross, do: slide, path: [[90, 76]], ease: out}
    - {start: 2.45, seconds: 1.1, who: star, do: go, path: [[85, 43], [77, 28]]}
    - {start: 2.5, seconds: 0.7, who: circle, do: slide, path: [[119, 46]]}
    # Out of its sight they confer. They look towards the apple and agree.
    - {start: 2.6, seconds: 0.5, who: circle, do: grow, amount: 1}
    - {start: 2.6, seconds: 1.35, who: cross, do: go, path: [[74, 60], [69.5, 45], [61, 35]], ease: cruise}
    - {start: 3.4, seconds: 0.6, who: circle, do: face, angle: 90}
    - {start: 3.6, seconds: 1.3, who: star, do: watch, target: cross}
    - {start: 3.95, seconds: 0.95, who: cross, do: watch, target: star}
    - {start: 4.25, seconds: 0.65, who: cross, do: nod, amount: 2, times: 3}
    - {start: 4.6, seconds: 1.8, who: circle, do: shake, amount: 25, times: 1}
    - {start: 4.9, seconds: 0.7, who: cross, do: watch, target: apple}
    - {start: 4.9, seconds: 0.7, who: star, do: watch, target: apple}
    - {start: 5.6, seconds: 0.9, who: star, do: watch, target: cross}
    - {start: 5.6, seconds: 0.9, who: cross, do: watch, target: star}
    - {start: 5.95, seconds: 0.55, who: cross, do: nod, amount: 1.4, times: 2}
    - {start: 5.95, seconds: 0.55, who: star, do: nod, amount: 1.4, times: 2}
    # The star hides by the room. The cross strolls into view and checks that the circle is looking.
    - {start: 6.5, seconds: 1.3, who: star, do: go, path: [[84, 27], [88, 31]]}
    - {start: 6.6, seconds: 1.7, who: cross, do: go, path: [[69, 43], [73, 57], [74, 73]], ease: cruise}
    - {start: 7.6, seconds: 5, who: circle, do: watch, target: cross}
    - {start: 7.8, seconds: 0.4, who: star, do: face, angle: 95}
    - {start: 8.3, seconds: 0.6, who: cross, do: watch, target: circle}
    # It barely touches the stone, waits, then reels about and collapses.
    - {start: 8.9, seconds: 0.3, who: cross, do: face, angle: 90}
    - {start: 9, seconds: 0.4, who: cross, do: slide, path: [[74, 78.4]]}
    - {start: 9.7, seconds: 0.9, who: cross, do: slide, path: [[68, 71], [59, 73], [56, 81]], ease: out}
    - {start: 9.7, seconds: 0.9, who: cross, do: spin, angle: 450, ease: out}
    - {start: 9.9, seconds: 0.3, who: circle, do: hop, amount: 0.12, times: 1}
    - {start: 10.1, seconds: 0.5, who: cross, do: grow, amount: 0.75}
    - {start: 10.3, seconds: 0.9, who: cross, do: tremble, amount: 1.1}
    - {start: 10.9, seconds: 0.6, who: circle, do: slide, path: [[113, 53]]}
    # It stops to peek at the circle, then trembles harder. The circle hesitates and comes to help.
    - {start: 11.2, seconds: 0.25, who: cross, do: face, angle: -30}
    - {start: 11.7, seconds: 0.2, who: cross, do: face, angle: 180}
    - {start: 11.85, seconds: 2.1, who: cross, do: tremble, amount: 1.4}
    - {start: 12.6, seconds: 1.3, who: circle, do: go, path: [[92, 68], [70, 77.9]]}
    # Behind its back the star slips in and carries the apple off.
    - {start: 13.9, seconds: 5.3, who: circle, do: watch, target: cross}
    - {start: 13.9, seconds: 1.4, who: star, do: go,
       path: [[89, 45], [100, 52], [115, 49], [119, 39], [119, 32]], ease: cruise}
    - {start: 13.95, seconds: 3.75, who: cross, do: tremble, amount: 0.6}
    - {start: 14.1, seconds: 3.2, who: circle, do: nod, amount: 1, times: 4}
    - {start: 15.3, seconds: 0.1, who: star, do: face, angle: -90}
    - {start: 15.4, seconds: 4.2, who: apple, do: ride, target: star}
    - {start: 15.4, seconds: 0.35, who: star, do: spin, angle: 180}
    - {start: 15.75, seconds: 1.95, who: star, do: go,
       path: [[118, 43], [108, 53], [93, 52], [82, 42], [68, 36]], ease: cruise}
    - {start: 17.3, seconds: 0.3, who: cross, do: face, angle: -80}
    # As soon as the star is safe the cross is well again, and runs to join it.
    - {start: 17.7, seconds: 0.25, who: cross, do: grow, amount: 1, ease: snap}
    - {start: 17.7, seconds: 0.2, who: cross, do: slide, path: [[52, 82]], ease: out}
    - {start: 17.7, seconds: 0.4, who: star, do: face, angle: 180}
    - {start: 17.8, seconds: 0.4, who: cross, do: hop, amount: 0.2, times: 1}
    - {start: 17.8, seconds: 0.4, who: circle, do: nod, amount: -3, times: 1}
    - {start: 18.15, seconds: 1.35, who: cross, do: go, path: [[38, 66], [32, 50], [35, 36], [44, 34]], ease: cruise}
    # They eat the apple by turns. The circle finds its room empty.
    - {start: 19.2, seconds: 2.2, who: circle, do: go, path: [[100, 66], [117, 52], [119, 36]], ease: cruise}
    - {start: 19.5, seconds: 0.2, who: cross, do: face, angle: 0}
    - {start: 19.5, seconds: 0.3, who: cross, do: slide, path: [[46.6, 36]]}
    - {start: 19.85, seconds: 0.35, who: cross, do: nod, amount: 0.3, times: 1}
    - {start: 19.97, seconds: 0.15, who: apple, do: grow, amount: 0.88}
    - {start: 20.2, seconds: 0.35, who: star, do: nod, amount: 0.6, times: 1}
    - {start: 20.32, seconds: 0.15, who: apple, do: grow, amount: 0.76}
    - {start: 20.55, seconds: 0.35, who: cross, do: nod, amount: 1, times: 1}
    - {start: 20.67, seconds: 0.15, who: apple, do: grow, amount: 0.64}
    - {start: 20.9, seconds: 0.35, who: star, do: nod, amount: 1.5, times: 1}
    - {start: 21.02, seconds: 0.15, who: apple, do: grow, amount: 0.52}
    - {start: 21.3, seconds: 0.7, who: cross, do: hop, amount: 0.16, times: 2}
    - {start: 21.3, seconds: 0.7, who: star, do: hop, amount: 0.16, times: 2}
    - {start: 21.4, seconds: 0.25, who: circle, do: hop, amount: 0.15, times: 1}
    - {start: 21.6, seconds: 0.7, who: circle, do: shake, amount: 45, times: 1}
