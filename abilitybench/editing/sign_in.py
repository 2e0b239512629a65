from typing import Any

from axes.backends import AxesStandaloneBackend
from django.http import HttpRequest


class Throttle(AxesStandaloneBackend):
    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        """The library raises when code checks a password with no request, where there is nothing to throttle."""
        return None if request is None else super().authenticate(request, *args, **credentials)
