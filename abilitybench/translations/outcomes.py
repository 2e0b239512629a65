"""What an import can do with an entry, in the words that the command and the admin both use."""

from enum import Enum
from typing import NamedTuple

from abilitybench.translations.loading import Offer
from abilitybench.translations.status import Translation
from abilitybench.translations.store import Change


class Outcome(Enum):
    ADDED = "Added"
    CHANGED = "Changed"
    CONFIRMED = "Confirmed as a person's translation"
    COMMENTED = "Comment saved"
    OLD_ENGLISH = "Kept but not published, because the English has changed since the export"
    ON_RECORD = "Kept only in the record of this import, because the English has changed since the export"
    CONFLICT = "Conflict, not imported, because it would replace other work"
    COPY = "Not imported, because it is another language's text"
    UNSTAMPED = "Not imported, because it is flagged and has lost its “Exported as” comment"
    UNFINISHED = "Not imported, because it is flagged as needing work"
    FLAG = "Still published, although the file flags it as needing work"
    UNKNOWN = "Not imported, because this site has no such string"

    @property
    def goes_in(self) -> bool:
        """Whether it is simply what the translator meant, with nothing left for them to do."""
        return self in (Outcome.ADDED, Outcome.CHANGED, Outcome.CONFIRMED, Outcome.COMMENTED)

    @property
    def advice(self) -> str:
        return ADVICE.get(self, "")


ADVICE = {
    Outcome.OLD_ENGLISH: "The next export holds these, flagged, beside the new English.",
    Outcome.ON_RECORD: (
        "What the site has for these strings stays. Yours is under “Imports and edits” in the admin, and will not be "
        "in the next export."
    ),
    Outcome.CONFLICT: (
        "The site's text stays. If the earlier work is your own, keep your name in the Last-Translator header of every "
        "file that you send, and you will not conflict with yourself."
    ),
    Outcome.COPY: (
        "The file seems to have begun as a copy of another language's. Entries that were typed over count as the "
        "language that the file names, so check that it names the right one."
    ),
    Outcome.UNSTAMPED: "Such an entry cannot be told from a tool's guess. Clear its flag, and send the file again.",
    Outcome.UNFINISHED: "Clear the flag of each when it is ready, and send the file again.",
    Outcome.FLAG: (
        "A flag alone changes neither the text nor its status. Edit the text, add a comment, or ask a reviewer to "
        "withdraw an approval."
    ),
}


class Line(NamedTuple):
    outcome: Outcome
    offer: Offer
    present: Translation
    change: Change | None = None
    # What else explains the outcome, such as whose work is in the way.
    note: str = ""

    @property
    def is_left_out(self) -> bool:
        """Whether a text that was sent to be published is not stored anywhere. A flagged draft was not."""
        if self.outcome is Outcome.UNKNOWN:
            return bool(self.offer.claimed_status) and not self.offer.is_untouched
        return self.outcome in (Outcome.CONFLICT, Outcome.COPY, Outcome.UNSTAMPED)
