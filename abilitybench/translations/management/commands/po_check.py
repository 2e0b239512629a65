from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from abilitybench.command import PlainCommand, progress
from abilitybench.errors import Refusal
from abilitybench.languages import LANGUAGES, TRANSLATED, find_language
from abilitybench.translations.checks import results
from abilitybench.translations.checks.results import Verdict
from abilitybench.translations.loading import Ground, offers_in
from abilitybench.translations.models import Status
from abilitybench.translations.po.files import find_documents, read_documents
from abilitybench.translations.store import Change, Pair


def _code(spelling: str) -> str:
    language = find_language(spelling)
    if language is None or language.code not in TRANSLATED:
        raise Refusal(f"“{spelling}” is not a language that this site is translated into.")
    return language.code


def _lines(verdict: Verdict, places: Mapping[Pair, str]) -> list[str]:
    return [f"{places[found.subject.passage.pair]}: {found.message}." for found in verdict.findings]


class Command(PlainCommand):
    help = "Checks PO files, or else the site's own translations, and then records the results."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a PO file, a folder or a zip")
        parser.add_argument("--language", action="append", default=[], metavar="CODE", help="default: all with text")

    def handle(self, *args: Any, **options: Any) -> None:
        codes = list(dict.fromkeys(map(_code, options["language"])))
        paths = [Path(path) for path in options["paths"]]
        if faults := list(self._check_files(paths, codes) if paths else self._check_site(codes)):
            raise Refusal("These faults would break a page or an item.", faults)

    def _check_files(self, paths: Sequence[Path], codes: Sequence[str]) -> Iterator[str]:
        files = read_documents(progress(find_documents(paths), "Reading"))
        languages = codes or sorted({file.language for file in files})
        ground = Ground(languages)
        for code in progress(languages, "Checking"):
            offers = [o for o in offers_in((f for f in files if f.language == code), ground.texts.by_pair) if o.text]
            # An import would take none of the others, so their faults could not refuse it.
            taken = [offer for offer in offers if offer.claimed_status and offer.context in ground.contexts]
            changes = [offer.change(Status.TRANSLATED) for offer in taken]
            found = self._check(code, ground, changes)
            yield from self._report(found, {offer.pair: offer.place for offer in taken})
            if left := len(offers) - len(taken):
                self.stdout.write(f"  Not checked, as flagged as needing work or unknown to this site: {left}")

    def _check_site(self, codes: Sequence[str]) -> Iterator[str]:
        ground = Ground(codes or TRANSLATED)
        current = {code: results.current_texts(code, ground.texts) for code in ground.languages}
        languages = codes or [code for code in current if current[code]]
        if not languages:
            self.stdout.write("No language has any text to check.")
        for code in progress(languages, "Checking"):
            if found := self._check(code, ground, current[code]):
                results.record(code, ground.texts, found)
            yield from self._report(found, {change.pair: f"{code} {change.context}" for change in current[code]})

    def _check(self, code: str, ground: Ground, changes: Sequence[Change]) -> list[Verdict]:
        self.stdout.write(f"{LANGUAGES[code].english_name} ({code}){'' if changes else ': no text to check'}")
        return results.verdicts([subject for _, subject in ground.subjects(changes)]) if changes else []

    def _report(self, verdicts: Sequence[Verdict], places: Mapping[Pair, str]) -> list[str]:
        """Returns the refusing faults."""
        for verdict in verdicts:
            count = f" {verdict.flagged}" if verdict.flagged else ""
            self.stdout.write(f"  {verdict.check.name}: {verdict.outcome.label.lower()}{count}. {verdict.detail}")
            for line in _lines(verdict, places):
                self.stdout.write(f"    {line}")
        return [line for verdict in verdicts if verdict.check.refuses for line in _lines(verdict, places)]
