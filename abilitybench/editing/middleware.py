from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from tests_app.media_files import MEGABYTE

REQUEST_LIMIT = 200 * MEGABYTE
Handler = Callable[[HttpRequest], HttpResponse]


def refuse_large_requests(get_response: Handler) -> Handler:
    """Goes by the declared length, before a byte of the upload is read."""

    def handle(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > REQUEST_LIMIT:
            sizes = {"size": int(length) // MEGABYTE, "limit": REQUEST_LIMIT // MEGABYTE, "title": "Too large"}
            return HttpResponse(render_to_string("editing/too_large.html", sizes), status=413)
        return get_response(request)

    return handle
