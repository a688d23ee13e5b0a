from django.http import HttpRequest, HttpResponse

from config.http.security import Handler


def keep_immutable_whatever_the_cookies(get_response: Handler) -> Handler:
    """Reading the session adds `Vary: Cookie`, so a browser would fetch such a file again after any new cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "immutable" in response.get("Cache-Control", ""):
            del response["Vary"]
        return response

    return middleware
