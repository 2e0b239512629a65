panel_press: Press when you see a digit.
panel_hold:
  text: But do not press for {digit}.
  note: "{digit} is one digit from 1 to 9, here and in the other strings."
panel_mask:
  text: This sign follows each digit.
  note: The sign is a ring with a cross in it.
how_to_press: >-
  Press the space bar, or tap or click in the frame. You can still press while the sign is shown. Speed and accuracy
  matter equally.
rule: Press for every digit except {digit}.
no_pauses: The digits now follow each other at a steady pace, with no feedback. After a mistake, just go on.
pad: Tap here, or press the space bar
right_press:
  text: Well done
  note: Feedback in the practice, after a good response. It is shown for half a second, so keep it short.
right_hold: "Well done: no press for {digit}"
wrong_press: Do not press for {digit}
wrong_hold:
  text: Press for {digit}
  note: Feedback in the practice, when the visitor should have pressed and did not.
share:
  text: "{count} of {total}"
  note: So many trials out of so many. It also stands in a narrow table, so keep it short.
errors_label: "Errors: presses for the digit {digit}"
errors_note: "Errors trade against speed: slowing down usually gives fewer. Read them beside your mean time."
many_omissions: You also did not press for many of the other digits. That makes the count of errors look lower.
measure_omissions: "Omissions (other digits that you missed): {value}"
measure_anticipations: "Presses that came too early: {value}"
measure_mean_go_ms: "Mean response time: {value} ms"
measure_sd_go_ms:
  text: "Variability (standard deviation): {value} ms"
  note: Follows the line with the mean response time.
no_adhd:
  text: This test cannot establish ADHD, and cannot rule it out.
  note: ADHD is attention deficit hyperactivity disorder. Use the name that is usual in your language.
  critical: true
withheld_title: Nothing was measured
withheld_always_pressed: >-
  You pressed for the digit that needs no press about as readily as for the others. So this run says nothing about your
  attention. You can take the test again: look at each digit before you press.
withheld_rarely_pressed: >-
  You pressed for fewer than half of the digits that need a press, so there was no habit of pressing to hold back. This
  run says nothing about your attention. You can take the test again.
withheld_not_told_apart: >-
  Your presses did not clearly depend on which digit was shown. So this run says nothing about your attention. You can
  take the test again.
withheld_too_few_trials: >-
  Too few valid trials remain to give a fair number. An early press or an interruption can drop a trial. You
  can take the test again.
plot_caption: Your presses from the start of the run to its end. Omissions have no time, and are marked at the top.
key_dot: Correct press
key_cross: Error
key_triangle: Omission
key_ring: Too early
key_line:
  text: Mean of each fifth
  note: A fifth is one of five equal stretches of the run.
key_band: Variability
table_caption: The run in fifths, from first to last
column_fifth:
  text: Fifth
  note: A column's heading. A fifth is one of five equal stretches of the run.
column_errors: Errors
column_omissions: Omissions
column_mean: Mean (ms)
column_sd: Variability (ms)
table_note: >-
  Each fifth holds few trials, so these numbers go up and down by chance. A small difference between fifths does not
  show that your attention changed.
parameter_no_go_digit: The digit that needs no press
parameter_digit_ms: Time for which a digit is shown (ms)
parameter_mask_ms:
  text: Time for which the mask is shown (ms)
  note: The mask is the sign that follows each digit and covers its place.
