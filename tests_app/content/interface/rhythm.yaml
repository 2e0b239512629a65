no_sound_title: The sound did not start
no_sound_text: >-
  Your browser is not playing sound for this page, and the test cannot run without it. End any call, allow sound for this
  site, and try again.
try_again: Try again
check_title: Sound check
check_text:
  text: You will hear a few clicks. Count them.
  note: Throughout this test a “click” is a short sound, as of a metronome, and a “tap” is the visitor's press.
unheard_title: Check your sound
unheard_text: Some clicks were played, but your answer did not match. Look at these points, then count a new set.
help_volume: Set the volume to a comfortable level.
help_silent: On a phone, turn silent mode off. It may be a switch on the side.
help_wireless: Bluetooth adds delay. Use the device's own speaker or wired headphones if you can.
play_clicks: Play the clicks
count_title: How many clicks do you hear?
count_text: Listen until they stop, then choose.
replay: Play again
heard_nothing: I hear nothing
panel_paced: Tap in time with the clicks.
panel_unpaced: When they stop, keep the same pace.
how_to_tap: >-
  Use one finger, on the space bar or anywhere in the frame. Tap together with each click, not after it. A low tone ends
  the round.
reminder: The first few clicks of each round are not scored. Use them to find the beat.
pad: Tap here, or press the space bar
cue_paced: Tap with the clicks
do_paced: Join in as soon as you have the beat.
cue_unpaced: Keep tapping
do_unpaced: The clicks have stopped. Keep the same pace.
cue_stop: Stop
do_stop: The round is over.
feedback_good: Well done. You followed the clicks, and went on without them.
feedback_too_few_taps: There were too few taps. Tap once with every click.
feedback_no_steady_beat: The taps did not follow the clicks. Tap once with every click.
feedback_no_unpaced: When the clicks stop, keep tapping evenly until the low tone.
feedback_sound: The sound was interrupted, so this round does not count.
break_title:
  text: "Round {number} of {total} is done"
  note: A round is one stretch of clicks with the silence after it.
interrupted_again: A round was interrupted, so that round does not count. It will start again.
interrupted_lost: A round was interrupted, so that round does not count. No more repeats are possible.
interrupted_between: No round was lost.
spread_label: The spread of your taps
spread_note: >-
  How much your timing varied from click to click, as a standard deviation. Lower is steadier. A constant delay cannot
  change it.
reference_misfit:
  text: >-
    The reference below does not fit this run. Its clicks were {usual} ms apart, and yours were {interval} ms apart.
  critical: true
measure_offset_ms:
  text: "Offset from the clicks: {value} ms"
  note: The mean time from a click to its tap. It can be below zero.
offset_note:
  text: >-
    Below zero is early, and above zero is late. Do not trust this number: it includes unknown delays in playing a click
    and in sensing a tap.
  critical: true
unpaced_title: Without the clicks
measure_unpaced_spread_ms: "Spread of the time between taps: {value} ms"
measure_unpaced_interval_ms: "Mean time between taps: {value} ms"
measure_drift_ms: "Drift: {value} ms"
drift_note: A drift below zero means that you went faster than the clicks, and above zero that you went slower.
no_unpaced: There were too few even taps after the clicks stopped, so that part has no numbers.
display_delay:
  text: >-
    Your screen drew a frame every {frame} ms, but the clicks do not depend on it. The speaker and the keys or touch
    surface add delays that a page cannot measure. Only the sound delay that your browser reports is taken into account.
  critical: true
measure_rounds: "Rounds scored: {value}"
measure_unscored_rounds: "Rounds with too few taps or no steady beat: {value}"
measure_paired: "Taps paired with a click: {value}"
measure_missed: "Missed beats: {value}"
measure_doubled: "Doubled taps, left out: {value}"
measure_stray:
  text: "Stray taps, left out: {value}"
  note: Taps that were far from any beat.
withheld_too_few_trials: Too many rounds were interrupted to give a fair number. You can take the test again.
withheld_too_few_taps: Too many clicks had no tap, so there is no fair number to give. You can take the test again.
withheld_no_steady_beat: >-
  The taps had no steady relation to the clicks, so a spread would mean nothing. Check that you can hear the clicks well.
  You can take the test again.
dropped_hidden: "The tab was hidden during the round: {count}"
dropped_paused: "The Quit question covered the round: {count}"
dropped_sound: "The sound was interrupted during the round: {count}"
plot_round: Round
plot_paced: Early (−) or late (+), in ms
plot_unpaced: Time between taps (ms)
caption_paced: With the clicks, each tap in order, as this device timed it. Below the dashed line is early.
caption_unpaced: Without the clicks, each tap in order. Below the dashed line is faster than the clicks.
key_tap: Tap
key_band:
  text: Mean and spread
  note: A band that reaches one standard deviation to each side of the mean.
key_paced: Click
key_unpaced: Pace of the clicks
key_missed: Missed
parameter_trials: Number of rounds
parameter_practice_trials: Practice rounds
parameter_interval_ms: Time between clicks (ms)
parameter_lead_in_clicks: Opening clicks that are not scored
parameter_scored_clicks: Scored clicks in a round
parameter_silent_beats: Beats without clicks in a round
