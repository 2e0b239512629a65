"""The stop-signal task: a choice of left or right that must sometimes be called off, with a tracked delay."""

from tests_app.engines import timed
from tests_app.engines.declaration import Column, Engine, Measure, Parameter

STOP = Engine(
    name="stop",
    version=1,
    title="Stop signal",
    shares=timed.TIMED,
    parameters=(
        Parameter("trials", 200, "Trials", "Go and stop trials together. Fewer give a wider interval.", 100, 600),
        timed.blocks(4),
        timed.practice_trials(24, most=60),
        Parameter("stop_percent", 25, "Stop trials (%)", "More of them tempt people to wait for the signal.", 20, 33),
        Parameter("first_delay_ms", 250, "First delay (ms)", "From the arrow to the first stop signal.", 100, 400),
        Parameter("step_ms", 50, "Step of the delay (ms)", "Added after a stop, and taken off after a press.", 30, 70),
        Parameter(
            "limit_ms", 1250, "Time to respond (ms)", "The delay never comes within 250 ms of its end.", 1000, 2500
        ),
        Parameter("slow_ms", 800, "Slow response (ms)", "A slower go response counts, but gets a warning.", 600, 1000),
    ),
    measures=(
        Measure(
            "ssrt_ms",
            "The stop-signal reaction time, by integration. Null only with no stop trial or no go response.",
            leads=True,
        ),
        Measure("ssrt_low_ms", "The lower end of its 95% bootstrap interval. The page prints no less than 0."),
        Measure("ssrt_high_ms", "The upper end."),
        Measure("nth_rt_ms", "The go time at the quantile `p_respond`, with omissions replaced by the longest."),
        Measure("go_trials", "Valid trials without a signal."),
        Measure("go_omissions", "Those without a response."),
        Measure("go_errors", "Those with a response on the wrong side."),
        Measure("p_go_omission", "Omissions, as a share of go trials."),
        Measure("p_go_error", "Errors, as a share of go responses."),
        Measure("mean_go_rt_ms", "The mean time of all go responses, wrong ones included."),
        Measure("stop_trials", "Valid trials with a signal."),
        Measure("p_respond", "The share of them with any response."),
        Measure("stopped_percent", "The percentage of them with none."),
        Measure("mean_ssd_ms", "Their mean delay, as shown."),
        Measure("mean_failed_stop_rt_ms", "The mean time of their responses."),
        Measure(
            "withheld",
            "Null, or the first that applies of `p_respond_out_of_range`, `race_model_violated`, `too_many_omissions` "
            "and `implausibly_short`. The page then prints no estimate, interval or mean delay.",
        ),
        Measure(
            "too_few_trials",
            "True if fewer than 15, or than half, of the go or of the stop trials are valid. No time is then printed.",
        ),
    ),
    columns=(
        timed.BLOCK,
        timed.TRIAL,
        Column("signal", "1 on a stop trial, 0 on a go trial."),
        Column("direction", "Where the arrow pointed: `left` or `right`."),
        Column("planned_ssd_ms", "The delay that the staircase asked for."),
        Column("ssd_ms", "The delay as it was shown, from the arrow's onset to the signal's."),
        Column("responded", "1 if there was any response."),
        Column("correct", "1 for the arrow's side on a go trial, or for no response on a stop trial."),
        *timed.RESPONSE_COLUMNS,
        *timed.FRAME_COLUMNS,
    ),
)
