"""The socket that keeps an open board up to date."""
