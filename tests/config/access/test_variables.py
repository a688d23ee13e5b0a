import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment


def test_a_misspelt_choice_does_not_leave_the_site_open(monkeypatch):
    monkeypatch.setenv("WORDRACE_ACCESS", "account")
    with pytest.raises(ImproperlyConfigured, match="WORDRACE_ACCESS must be open or accounts"):
        environment.choice("WORDRACE_ACCESS", "open", "open", "accounts")


@pytest.mark.parametrize(
    ("issuer", "problem"),
    [("https://login.test", "set together"), ("http://login.test", "an https address"), ("login", "an https address")],
)
def test_a_provider_needs_https_and_all_three_variables(monkeypatch, issuer, problem):
    monkeypatch.setenv("WORDRACE_OIDC_ISSUER", issuer)
    with pytest.raises(ImproperlyConfigured, match=problem):
        environment.identity_providers()
