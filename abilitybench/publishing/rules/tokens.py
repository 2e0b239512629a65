import re
from collections.abc import Iterator

from abilitybench.publishing.rules.base import Problem, Rule
from abilitybench.publishing.rules.printed import printed_texts
from abilitybench.publishing.snapshot import Snapshot
from abilitybench.translations.placeholders import TOKEN

# Also what was meant as a token and would be printed as it stands.
ATTEMPT = re.compile(r"\{\s*(?:source|figure|cite|ref)s?\s*:[^{}\n]*\}?", re.IGNORECASE)


class Tokens(Rule):
    """Each {source:…} and {figure:…} names one that exists, in a text that can print its citation."""

    id = "tokens"

    def problems(self, snapshot: Snapshot) -> Iterator[Problem]:
        known = {"source": snapshot.content.sources, "figure": snapshot.content.figures}
        for passage, place in printed_texts(snapshot):
            for attempt in ATTEMPT.findall(passage.english):
                if not (token := TOKEN.fullmatch(attempt)):
                    yield Problem(
                        self, place, f"“{attempt[:60]}” is not a token. Write {{source:key}} or {{figure:key}}."
                    )
                elif not passage.markdown:
                    yield Problem(self, place, f"“{attempt}” cannot stand here, where no citation can be printed.")
                elif token[2] not in known[token[1]]:
                    yield Problem(self, place, f"“{attempt}” names no {token[1]} that exists.")
