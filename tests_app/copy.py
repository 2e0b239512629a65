"""The pieces of prose that make up a test's pages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Slot:
    key: str
    label: str
    help: str
    markdown: bool = True
    required: bool = True
    # A translation that loses a "not" here would break a promise.
    critical: bool = False

    @property
    def on_method_page(self) -> bool:
        return self.key.startswith("method_")


SLOTS = {
    slot.key: slot
    for slot in (
        Slot("title", "Title", "A few words.", markdown=False),
        Slot("summary", "Summary", "What it measures, in one sentence. It stands above Start.", markdown=False),
        Slot("instructions", "Instructions", "What the visitor will see and do."),
        Slot("meaning", "What the score is", "A sentence or two under the number.", critical=True),
        Slot(
            "affiliation",
            "Non-affiliation line",
            "Needed if the test's pages name someone's mark. It stands beside the score.",
            markdown=False,
            required=False,
            critical=True,
        ),
        Slot("lowers", "What can make a result worse", "The ordinary things: tiredness, a small screen."),
        Slot("limits", "Limits", "What the result cannot say.", critical=True),
        Slot("method_measures", "What it measures", "And where the idea comes from."),
        Slot("method_procedure", "Procedure", "Enough for someone else to repeat it."),
        Slot("method_scoring", "Scoring", "How the answers become the number."),
        Slot("method_validity", "Valid-run rules", "What is dropped or asked again, and when."),
        Slot("method_differences", "Differences from the classic task", "And what therefore does not carry over."),
        Slot("method_checks", "How the key was checked", "And by whom it was not.", required=False, critical=True),
        Slot("method_limitations", "Limitations", "All of them.", critical=True),
    )
}


def slot_choices() -> list[tuple[str, str]]:
    return [(slot.key, slot.label) for slot in SLOTS.values()]
