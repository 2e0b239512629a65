"""What the last freeze lacks."""

from typing import Any

from django.db.models import Sum

from abilitybench.publishing.models import Publication
from abilitybench.publishing.record import unpublished_changes
from abilitybench.publishing.snapshot import Snapshot
from abilitybench.translations.models import Revision


def since_last_freeze(snapshot: Snapshot) -> dict[str, Any]:
    last = Publication.objects.first()
    revisions = Revision.objects.filter(made_at__gt=last.made_at) if last else Revision.objects.all()
    changes, translations = unpublished_changes(snapshot, last), revisions.aggregate(total=Sum("size"))["total"]
    return {
        "last": last,
        "changes": changes,
        "translations_changed": translations,
        "is_stale": bool(changes or translations),
    }
