"""allauth's OpenID Connect client, where it departs from the standard."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

from allauth.socialaccount.providers.oauth2.client import OAuth2Client, OAuth2Error
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.http import HttpRequest

_BASIC, _POST = "client_secret_basic", "client_secret_post"


class _KeepingQuery(OAuth2Client):  # type: ignore[misc]
    def get_redirect_url(self, authorization_url: str, scope: Any, extra_params: Any) -> str:
        query: str = super().get_redirect_url("", scope, extra_params)
        return authorization_url + (query.replace("?", "&") if "?" in authorization_url else query)


class ProviderClient(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    client_class = _KeepingQuery

    def get_access_token_data(self, request: HttpRequest, app: Any, client: Any, **more: Any) -> Any:
        """A provider lists the ways in which clients may prove themselves, but not which of them is ours."""
        offered = self.openid_config.get("token_endpoint_auth_methods_supported", [_BASIC, _POST])
        if _BASIC in offered:
            with_header = self.get_client(request, app)
            with_header.basic_auth = True
            with_header.consumer_key, with_header.consumer_secret = quote(app.client_id, ""), quote(app.secret, "")
            with suppress(OAuth2Error):
                return super().get_access_token_data(request, app, with_header, **more)
        return super().get_access_token_data(request, app, client, **more)
