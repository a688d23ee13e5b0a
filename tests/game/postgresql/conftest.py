import psycopg
import pytest
from django.db import connection


@pytest.fixture
def outsider(local_server):
    """Another connection to the server's database, which commits only when told to."""
    with psycopg.connect(**connection.get_connection_params()) as other:
        yield other
        other.rollback()
