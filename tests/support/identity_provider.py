"""A real OpenID Connect provider on loopback."""

import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, Popen

import httpx

from tests.support.services import free_port
from tests.support.waiting import wait_for


@contextmanager
def identity_provider():
    """Gives the issuer."""
    port = free_port()
    issuer = f"http://127.0.0.1:{port}"

    def answers():
        try:
            return httpx.get(f"{issuer}/.well-known/openid-configuration", verify=False).is_success
        except httpx.TransportError:
            return False

    command = [Path(sys.executable).with_name("oidc-provider-mock"), "--port", str(port)]
    with Popen(command, stdout=DEVNULL, stderr=DEVNULL) as process:
        try:
            wait_for(answers, "the identity provider", seconds=60)
            yield issuer
        finally:
            process.terminate()


def enrol(issuer, subject, **claims):
    httpx.put(f"{issuer}/users/{subject}", json=claims, verify=False).raise_for_status()
