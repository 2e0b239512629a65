what_to_study: >-
  Study the shape and arrangement of the four mountains in the foreground. The viewpoint, the light and the weather will
  change.
example_study: First, study one landscape for a few seconds.
example_options: >-
  Then find the same place, seen from another side. Here it is picture {number}: each of its mountains matches one that
  you studied in shape, size and place.
how_to_choose: Tap or click a picture, or press its number. You can also move with the arrow keys and press Enter.
no_limit: There is no time limit for choosing.
limit: "Time to choose, in seconds: {seconds}"
reminder: You will not be told whether an answer is right. If you are not sure, choose the likeliest picture.
question:
  text: Which picture shows the place that you studied?
  note: Read aloud for the group of four pictures.
option: "Picture {number}"
studied:
  text: Studied
  note: The caption of the picture that the visitor had to remember.
chosen: "Your choice: picture {number}"
right: "The same place: picture {number}"
chosen_right: "Your choice, and the same place: picture {number}"
practice_right: Yes, that is the same place.
practice_wrong: "It was picture {number}."
drawing:
  text: Drawing the landscapes…
  note: Shown while the visitor's device makes the pictures.
failed_title: The test cannot go on
failed_text: >-
  Your browser could not draw the landscapes. Close other tabs and load this page again, or try another browser.
failed_end: End the test
interrupted_again: >-
  A trial was interrupted, so that trial does not count. A new landscape will take its place.
too_many_trials: >-
  This test cannot start as it is set. Trials asked for: {trials}. The most in a run of stored landscapes: {length}. Your
  device can generate new landscapes instead, as many as are needed.
past_the_end: >-
  This test cannot start as it is set, because run {run} goes past the end of the stored landscapes. Landscapes stored:
  {stored}. In each run: {length}. Your device can generate new landscapes instead.
offer_generation:
  text: Use generated landscapes
  note: A button.
headline:
  text: "{correct} of {total}"
  note: The score in large type, as in “9 of 20”.
headline_label:
  text: places recognised
  note: On its own line under the score, and it must fit any number.
chance: Guessing would give {chance} on average, because one picture in four is right.
at_chance:
  text: Guessing alone could well give your score, so this run says little about what you can do.
  critical: true
above_chance: Guessing alone would rarely give a score as high as yours.
measure_timed_out: "Not answered in time, and counted as wrong: {value}"
plot_own: Your score
plot_axis: Right answers
plot_caption:
  text: The grey bars show how often guessing gives each score. They do not show other people.
  critical: true
review: Show each trial (this spoils a second run of the same landscapes)
review_right: "✓ Trial {number}: right"
review_wrong: "✗ Trial {number}: another place"
review_late: "✗ Trial {number}: no answer in time"
save_pictures:
  text: "Save trial {number} as PNG"
  note: A button that saves the five pictures of a trial in one file. PNG is a file format.
parameter_run:
  text: Run
  note: Which set of stored landscapes is used, as a number.
parameter_generate: Generated landscapes
parameter_limit_s: Time to choose (seconds, or 0 for no limit)
