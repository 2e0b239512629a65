instructions_title: What to do
practise:
  text: Try it
  note: The button that begins the practice.
practice:
  text: "Practice: {number} of {total}"
  note: Which practice trial this is.
too_early:
  text: Too early
  note: Shown when the visitor pressed before they could have seen the stimulus.
too_late: Too late
ready_title: End of the practice
ready_text: From now on, your responses count.
begin: Begin the test
practise_again: Practise again
proceed:
  text: Continue
  note: The button that goes on after a break.
break_title: "Part {number} of {total} is done"
break_text: Rest for as long as you like.
interrupted_title: The test was interrupted
interrupted_again: A trial was interrupted, so that trial does not count. It will be asked again.
interrupted_lost: A trial was interrupted, so that trial does not count. No more can be added to this part.
interrupted_between: No trial was lost.
milliseconds:
  text: "{value} ms"
  note: A time. Use the usual short form of “milliseconds”.
withheld_title: No score for this run
withheld_too_few_trials: Too few valid trials remain to give a fair number. You can take the test again.
display_delay:
  text: >-
    Your screen drew a frame every {frame} ms, so times include at least that much delay. The screen and the keys or
    touch surface add more, which a page cannot measure. Nothing has been subtracted.
  critical: true
stalled: "Trials in which your device stalled, which were counted but may be mistimed: {count}"
dropped_anticipation:
  text: "Pressed before the stimulus, or within 150 ms of it: {count}"
dropped_hidden: "The tab was hidden during the trial: {count}"
dropped_paused: "The Quit question covered the trial: {count}"
plot_trial:
  text: Trial
  note: The name of a plot's axis. A trial is one stimulus with its response.
plot_time: Response time (ms)
parameter_trials: Number of trials
parameter_blocks: Number of parts
parameter_practice_trials: Practice trials
