from django.urls import path

from game.packs import editor_views, views

urlpatterns = [
    path("puzzles/", views.my_puzzles, name="my-puzzles"),
    path("packs/new/", editor_views.new, name="new-pack"),
    path("packs/<str:key>/", views.of_pack, name="pack-results"),
    path("packs/<str:key>/edit/", editor_views.edit, name="edit-pack"),
    path("packs/<str:key>/copy/", editor_views.copy, name="copy-pack"),
    path("packs/<str:key>/delete/", editor_views.delete, name="delete-pack"),
    path("p/<str:key>/results", views.of_challenge, name="challenge-results"),
]
