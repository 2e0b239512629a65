"""Sustained attention: a press for every digit but one, at a fixed pace."""

from tests_app.engines import timed
from tests_app.engines.declaration import Column, Engine, Measure, Parameter

# Each is given for the whole run, and for each fifth of it.
TALLY = (
    Measure("commission_errors", "No-go trials with a press, however early.", leads=True),
    Measure("no_go_trials", "Valid trials with the no-go digit."),
    Measure("omissions", "Valid go trials without a press."),
    Measure("go_trials", "Valid trials with any other digit."),
    Measure("mean_go_ms", "The mean response time on go trials. Null with fewer than five responses."),
    Measure("sd_go_ms", "The standard deviation of those times. Null likewise."),
)
BY_FIFTH = tuple(
    Measure(f"{measure.name}_{fifth}", f"`{measure.name}` in fifth {fifth} of the run.", is_detail=True)
    for fifth in range(1, 6)
    for measure in TALLY
)

ATTENTION = Engine(
    name="attention",
    version=1,
    title="Sustained attention",
    shares=timed.TIMED,
    parameters=(
        Parameter(
            "trials", 225, "Trials", "One in nine is no-go. A multiple of 45 balances digits and sizes.", 45, 900
        ),
        timed.blocks(1),
        timed.practice_trials(18),
        Parameter("no_go_digit", 3, "No-go digit", "The one digit for which the visitor must not press.", 1, 9),
        Parameter("digit_ms", 250, "Digit (ms)", "How long each digit is shown.", 150, 1000),
        Parameter(
            "mask_ms", 900, "Mask (ms)", "The next digit follows at once. A press still counts in it.", 650, 3000
        ),
    ),
    measures=(
        *TALLY,
        Measure("anticipations", "Go trials dropped as too early. The page counts them, since no scorer sees them."),
        Measure(
            "withheld",
            "Null, `too_few_trials`, `always_pressed`, `rarely_pressed` or `not_told_apart`. "
            "Commission errors and times are then null.",
        ),
        *BY_FIFTH,
    ),
    columns=(
        timed.BLOCK,
        timed.TRIAL,
        Column("kind", "`go` or `no_go`."),
        Column("digit", "From 1 to 9, whatever numerals the page drew it in."),
        Column("size", "From 1, the smallest, to 5."),
        Column("digit_shown_ms", "From the digit's onset to the mask's, as measured."),
        *timed.RESPONSE_COLUMNS,
        *timed.FRAME_COLUMNS,
    ),
)
