from django.urls import path

from game.pages import installing
from game.puzzles.views import archive
from game.words import views

urlpatterns = [
    path("<edition:edition>/how-to-play/", views.how_to_play, name="how-to-play"),
    path("<edition:edition>/archive/", archive, name="archive"),
    path("<edition:edition>/<language:language>/archive/", archive, name="archive"),
    path("history/", views.history, name="history"),
    path("licences/", views.licences, name="licences"),
    path("words/", views.word_list, name="words"),
    path("words/<str:letter>/", views.word_list, name="words"),
    path("finder/", views.finder, name="finder"),
    path("manifest-<language:language>.json", installing.manifest, name="manifest"),
    # At the root, because a worker only sees addresses below its own.
    path("worker-<language:language>.js", installing.worker, name="worker"),
]
