from django.urls import path

from game.pages import installing
from game.views import reading, words
from game.views.archive import archive

urlpatterns = [
    path("<edition:edition>/how-to-play/", reading.how_to_play, name="how-to-play"),
    path("<edition:edition>/archive/", archive, name="archive"),
    path("<edition:edition>/<language:language>/archive/", archive, name="archive"),
    path("history/", reading.history, name="history"),
    path("licences/", reading.licences, name="licences"),
    path("words/", words.word_list, name="words"),
    path("words/<str:letter>/", words.word_list, name="words"),
    path("finder/", words.finder, name="finder"),
    path("manifest-<language:language>.json", installing.manifest, name="manifest"),
    # At the root, because a worker only sees addresses below its own.
    path("worker-<language:language>.js", installing.worker, name="worker"),
]
