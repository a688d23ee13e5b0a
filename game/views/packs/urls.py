from django.urls import path

from game.views import play
from game.views.packs import editing, results

urlpatterns = [
    path("puzzles/", results.my_puzzles, name="my-puzzles"),
    path("pack/<str:key>", play.pack, name="pack"),
    path("packs/new/", editing.new, name="new-pack"),
    path("packs/<str:key>/", results.of_pack, name="pack-results"),
    path("packs/<str:key>/edit/", editing.edit, name="edit-pack"),
    path("packs/<str:key>/copy/", editing.copy, name="copy-pack"),
    path("packs/<str:key>/delete/", editing.delete, name="delete-pack"),
    path("p/<str:key>/results", results.of_challenge, name="challenge-results"),
]
