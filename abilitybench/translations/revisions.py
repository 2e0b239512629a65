"""Changes to translations that are recorded with their author, and can be undone."""

from collections.abc import Sequence

from django.db import connection, transaction

from abilitybench.errors import Refusal
from abilitybench.translations import store
from abilitybench.translations.models import Revision, RevisionEntry, Status
from abilitybench.translations.texts import Texts


def take_turn() -> None:
    """Makes other writers of translations wait for this transaction. SQLite does so by itself."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("LOCK translations_translationrecord IN SHARE ROW EXCLUSIVE MODE")


def _state(texts: Texts, pair: store.Pair, language: str) -> list[str]:
    found = texts.of_pair(pair, language)
    return [found.text, found.status, found.comment] if found.is_current else ["", Status.MISSING, found.comment]


@transaction.atomic
def commit(changes: Sequence[store.Change], author: str, source: str, texts: Texts | None = None) -> Revision | None:
    """`texts`, if given, must have been read after `take_turn` in this transaction."""
    if not changes:
        return None
    take_turn()
    languages = sorted({change.language for change in changes})
    texts = texts or Texts(languages)
    revision = Revision.objects.create(
        author=author[:150], source=source[:300], languages=f" {' '.join(languages)} ", size=len(changes)
    )
    ids = store.wording_ids(dict.fromkeys(change.pair for change in changes))
    RevisionEntry.objects.bulk_create(
        (
            RevisionEntry(
                revision=revision,
                wording_id=ids[change.pair],
                language=change.language,
                before=_state(texts, change.pair, change.language),
                after=[change.text, change.status if change.text else Status.MISSING, change.comment],
            )
            for change in changes
        ),
        batch_size=2000,
    )
    store.save(changes, texts.strings)
    return revision


@transaction.atomic
def undo(number: int, author: str) -> tuple[int, list[str]]:
    """Returns how many strings went back, and the strings that were left because they have changed since."""
    take_turn()
    revision = Revision.objects.filter(pk=number).first()
    if revision is None:
        raise Refusal(f"There is no import or edit numbered {number}.")
    if revision.undone_by_id:
        raise Refusal(f"No. {number} was undone already, by no. {revision.undone_by_id}.")
    texts = Texts(revision.languages.split())
    changes, left = [], []
    entries = revision.entries.values_list("wording__context", "wording__english", "language", "before", "after")
    for context, english, language, before, after in entries:
        if _state(texts, (context, english), language) == after:
            changes.append(store.Change(context, english, language, *before))
        else:
            left.append(f"{context} ({language})")
    revision.undone_by = commit(changes, author, f"Undo of no. {number}", texts)
    revision.save(update_fields=["undone_by"])
    return len(changes), left
