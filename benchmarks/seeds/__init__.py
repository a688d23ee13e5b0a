"""Each fills a contender's database. It runs in that contender's shell, on its own models."""
