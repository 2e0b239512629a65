panel_left: Press left.
panel_right: Press right.
panel_stop:
  text: Stop sign? Do not press.
  note: Under a picture of the stop sign, a red shape with eight sides that appears around the arrow.
how_to_press:
  text: Use the left and right arrow keys, or F and J, or the two buttons under the frame.
  note: F and J are the keys under the index fingers. They work by position, so name those of your usual layout.
do_not_wait: >-
  Answer each arrow as fast as you can, and do not wait for the stop sign. If you wait, it only comes later. The test is
  made so that you can stop only about half of the time.
pad_left:
  text: Left
  note: The button on the left side of the screen. It stays on the left in every language.
pad_right:
  text: Right
  note: The button on the right side of the screen.
signal_begins:
  text: From now on, this sign sometimes appears. Then do not press.
  note: Shown for a few seconds under the stop sign, so keep it short.
correct:
  text: Correct
  note: Feedback in the practice. This and the next five are shown for about a second, so keep them short.
wrong_side: Wrong side
stopped:
  text: You stopped
  note: Feedback in the practice, when the visitor rightly did not press.
not_stopped: Not stopped this time
too_slow: Too slow. Do not wait.
no_response: No response. Do not wait.
pace_steady:
  text: Keep answering as fast as you can.
  note: At a break, above the figures of the part that has just ended.
pace_slowing: You have slowed down since the start. Do not wait for the stop sign. Answer as fast as you can.
pace_slow: Many of your answers were slow or missing. Do not wait for the stop sign. Answer as fast as you can.
pace_early: No answer to an arrow counted in this part. Press only once you have seen the arrow.
pace_sides: Many of your presses were on the wrong side. Press on the side that the arrow points to.
wrong_sides:
  text: Many of your presses were on the wrong side. The method needs a real choice of side, so do not trust this time.
  critical: true
ssrt_label: Your estimated stopping time
ssrt_interval:
  text: "95% interval: {low} to {high} ms"
  note: A confidence interval, which shows how uncertain the estimate is.
ssrt_note:
  text: >-
    This is how long you needed to cancel a press after the stop sign appeared. It includes the delay of your device.
    One run is a weak basis for judging one person.
  critical: true
withheld_p_respond_out_of_range: >-
  You stopped on less than a quarter, or on more than three quarters, of the stop trials. The estimate needs about half.
  This can happen when someone ignores the stop sign, or waits for it. You can take the test again.
withheld_race_model_violated: >-
  Your presses on stop trials were slower, on average, than your other presses. The estimate assumes the opposite, so it
  does not hold for this run. You can take the test again.
withheld_too_many_omissions: >-
  More than a fifth of the arrows without a stop sign got no response in time, so an estimate would not be dependable.
  You can take the test again.
withheld_implausibly_short: >-
  The estimate is too short to be a real stopping time. This can happen when someone slows down to wait for the stop
  sign. You can take the test again.
measure_go_trials: "Trials without a stop sign: {value}"
measure_mean_go_rt_ms: "Mean time to answer an arrow: {value} ms"
measure_go_omissions: "Arrows that you missed: {value}"
measure_go_errors: "Presses on the wrong side: {value}"
measure_stop_trials: "Trials with a stop sign: {value}"
measure_stopped_percent:
  text: "Successful stops: {value}%"
  note: The share of trials with a stop sign on which the visitor did not press.
measure_mean_failed_stop_rt_ms: "Mean time to press when you did not stop: {value} ms"
measure_mean_ssd_ms: "Mean delay of the stop sign: {value} ms"
plot_stop_trial:
  text: Stop trial
  note: The name of a plot's axis. It counts the trials that had a stop sign.
plot_delay: Delay of the stop sign (ms)
plot_caption: After each stop the sign came later, and after each press it came sooner, within fixed limits.
key_dot: Stopped
key_cross:
  text: Pressed
  note: In a plot's legend. The visitor pressed although there was a stop sign.
key_dashes: Mean delay
dropped_anticipation: "Pressed before the arrow, or within 150 ms of it, on a trial without a stop sign: {count}"
parameter_stop_percent: Stop trials (%)
parameter_first_delay_ms: First delay of the stop sign (ms)
parameter_step_ms: Step of the delay (ms)
parameter_limit_ms: Time to respond (ms)
parameter_slow_ms: Warning for responses slower than (ms)
