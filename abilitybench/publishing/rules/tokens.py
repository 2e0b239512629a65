from collections.abc import Iterator

from abilitybench.publishing.rules.base import Place, Problem, Rule
from abilitybench.publishing.snapshot import Snapshot
from abilitybench.translations.placeholders import TOKEN


class Tokens(Rule):
    """Each {source:…} and {figure:…} names one that exists, in a text that can print its citation."""

    id = "tokens"

    def problems(self, snapshot: Snapshot) -> Iterator[Problem]:
        known = {"source": snapshot.content.sources, "figure": snapshot.content.figures}
        for passage in snapshot.outline.passages(snapshot.printed_groups()):
            for token in TOKEN.finditer(passage.english):
                if not passage.markdown:
                    yield Problem(self, Place(passage.where), f"“{token[0]}” cannot stand in plain text.")
                elif token[2] not in known[token[1]]:
                    yield Problem(self, Place(passage.where), f"“{token[0]}” names no {token[1]} that exists.")
