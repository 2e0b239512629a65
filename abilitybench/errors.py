from collections.abc import Iterable


class Refusal(Exception):
    """Work that was not done, for causes that the user can mend. Shown without a traceback."""

    def __init__(self, headline: str, causes: Iterable[str] = ()) -> None:
        self.headline = headline
        self.causes = list(causes)
        super().__init__("\n  ".join([headline, *self.causes]))
