pair:
  text: Two figures made of cubes, side by side
  note: Read aloud in place of the picture.
panel_same:
  text: "Same: a turn makes them match."
  note: Under two pictures of one figure. Begin with the word that is on the left answer button.
panel_mirrored:
  text: "Mirrored: no turn makes them match."
  note: Under a figure and its mirror image. Begin with the word that is on the right answer button.
slider:
  text: Slide to turn the figures on the right.
  note: The label of a slider. The pictures keep their sides in every language.
how_to_answer:
  text: In the test, turn them in your mind. Tap your answer, or use the left and right arrow keys.
  note: “Them” are the figures.
reminder: Answer as quickly as you can without guessing. You will no longer be told the answer after each pair.
pad_same:
  text: Same
  note: An answer button. The two pictures show one figure, perhaps turned.
pad_mirrored:
  text: Mirrored
  note: An answer button. One figure is the mirror image of the other.
right_same:
  text: Correct, they are the same.
  note: Feedback in the practice, after a correct answer. “They” are the two figures.
right_mirrored: Correct, they are mirrored.
wrong_same:
  text: No, they are the same.
  note: Feedback in the practice, after a wrong answer. “They” are the two figures.
wrong_mirrored: No, they are mirrored.
part_correct: "Correct answers in this part: {correct} of {total}"
slope:
  text: "{value} ms per degree"
  note: The score in large type. A degree is the unit of angle.
slope_label: Your extra time for each degree of turn
guessed_angle:
  text: At {angle} degrees your answers were no better than guessing could give, so the slope may mislead.
  critical: true
interval:
  text: "This is your slope. One run only estimates it: its 95% interval is from {low} to {high} ms per degree."
  note: The slope is the steepness of the line in the plot. The interval is a confidence interval.
slope_rises: A turn of {angle} degrees added about {time} ms to your answer.
slope_unclear:
  text: The interval includes zero, so this run does not show that larger turns took you longer.
  critical: true
slope_falls:
  text: Larger turns took you less time, so this slope does not describe a speed of turning.
  critical: true
accuracy: "Correct answers: {correct} of {total}, or {percent}%. Guessing gives 50% on average."
measure_timeouts: "No answer in time, counted as wrong: {value}"
measure_n_fit: "Correct “same” pairs: {value}"
measure_intercept_ms:
  text: "Time with no turn (the intercept): {value} ms. It includes the delay of your device, and the slope does not."
  note: The intercept is the height of the fitted line at 0 degrees.
withheld_at_chance:
  text: >-
    Guessing alone could well give this many correct answers, so the times cannot be read as a speed of turning. You can
    take the test again.
  critical: true
withheld_too_few_trials: >-
  Too few valid trials remain to fit a fair line. It needs correct answers to “same” pairs. You can take the test again.
plot_angle: Turn between the figures (degrees)
plot_caption: >-
  The steeper the line, the more time each degree took. Dots at one angle are spread sideways so that all can be seen.
key_dot: “Same” pair, correct answer
key_line: Fitted line
parameter_limit_ms: Time to answer (ms)
