"""How the apps above this one take part in what happens to a player."""

from django.dispatch import Signal

# With `guest`. Each receiver returns a list of phrases, such as "3 games", for what a merge would bring along.
guest_describing = Signal()
# With `guest` and `account`. Each receiver returns a list of sentences on what a merge would do to the account.
merge_describing = Signal()
# With `guest` and `account`, outside any transaction. Each receiver does its long work, and may return a dict.
merge_preparing = Signal()
# With `guest`, `account` and the items of those dicts, in the transaction that then deletes the guest's row.
players_merging = Signal()

# With `account`, in the same transaction, once everything of the guest's is theirs.
players_merged = Signal()
# With `player_ids`, outside any transaction, where that can be done before `players_deleting`. It is for long work.
deletion_preparing = Signal()
# With `player_ids`, in the transaction that then deletes those rows.
players_deleting = Signal()
# With `player`. Each receiver returns a dict of sections for the download.
player_exporting = Signal()
# With `player`, whose new name is to replace every name that they have gone by.
name_reset = Signal()
# With `name`. A receiver returns True if it is too rude to be shown to others.
name_proposed = Signal()
# With `player_ids`, after a sign-in or sign-out: their open sockets may now belong to someone else.
sessions_changed = Signal()
