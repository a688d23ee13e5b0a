"""Keys, backups and upgrades."""
