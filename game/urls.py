from django.urls import path, re_path, register_converter

from core.lanes import Lane, all_in_lane
from game.analysis import views as analysis
from game.analysis.tips import tips
from game.duels import views as duels
from game.ghosts.views import sent_words
from game.matches.views import past_matches
from game.packs import editor, views as packs
from game.pages import installing, lookups
from game.pages.installing import script_catalogue
from game.pages.lookups import EditionConverter, LanguageConverter, UntidyLinkConverter
from game.play import views
from game.puzzles.archive import archive
from game.rooms import views as rooms
from game.rounds import views as rounds
from game.words import views as words

register_converter(EditionConverter, "edition")
register_converter(LanguageConverter, "language")
register_converter(UntidyLinkConverter, "untidy_link")

urlpatterns = [
    path("<edition:edition>/", views.play, {"mode": "daily"}, name="daily"),
    path("<edition:edition>/<language:language>/", views.play, {"mode": "daily"}, name="daily"),
    path("<edition:edition>/free/", views.play, {"mode": "free"}, name="free"),
    path("<edition:edition>/<language:language>/free/", views.play, {"mode": "free"}, name="free"),
    path("p/<str:key>", views.puzzle, name="puzzle"),
    path("ghost/<uuid:game_id>", views.ghost, name="ghost"),
    path("pack/<str:key>", views.pack, name="pack"),
    path("sent/", sent_words, name="sent"),
    path("duels/", duels.duels, name="duels"),
    path("duel/<uuid:duel_id>", duels.duel, name="duel"),
    path("duel/<uuid:duel_id>/play", views.duel, name="duel-play"),
    path("matches/", past_matches, name="matches"),
    path("challenge/", views.challenge, name="challenge"),
    path("race/", rooms.race, name="race"),
    path("r/<str:code>", rooms.room, name="room"),
    path("r/<str:code>/qr.svg", rooms.room_qr, name="room-qr"),
    path("r/<str:code>/tv", rooms.big_screen, name="room-tv"),
    path("series/<uuid:series_id>", rounds.series, name="series"),
    path("results/<uuid:round_id>", rounds.results, name="results"),
    path("<edition:edition>/archive/", archive, name="archive"),
    path("<edition:edition>/<language:language>/archive/", archive, name="archive"),
    path("manifest-<language:language>.json", installing.manifest, name="manifest"),
    # At the root, because a worker only sees addresses below its own.
    path("worker-<language:language>.js", installing.worker, name="worker"),
    path("catalogue/<language:language>.js", script_catalogue, name="catalogue"),
    path("<edition:edition>/how-to-play/", words.how_to_play, name="how-to-play"),
    path("history/", words.history, name="history"),
    path("licences/", words.licences, name="licences"),
    path("words/", words.word_list, name="words"),
    path("words/<str:letter>/", words.word_list, name="words"),
    path("finder/", words.finder, name="finder"),
    *all_in_lane(
        Lane.SLOW,
        [
            path("analysis/<uuid:game_id>", analysis.game, name="analysis"),
            path("results/<uuid:round_id>/analysis", analysis.race, name="race-analysis"),
            path("results/<uuid:round_id>/analysis/<uuid:racer_id>", analysis.racer, name="racer-analysis"),
            path("<edition:edition>/tips/", tips, name="tips"),
            path("<edition:edition>/<language:language>/tips/", tips, name="tips"),
            path("<edition:edition>/<language:language>/tips/<int:length>/", tips, name="tips"),
        ],
    ),
    path("puzzles/", packs.my_puzzles, name="my-puzzles"),
    path("packs/new/", editor.new, name="new-pack"),
    path("packs/<str:key>/", packs.of_pack, name="pack-results"),
    path("packs/<str:key>/edit/", editor.edit, name="edit-pack"),
    path("packs/<str:key>/copy/", editor.copy, name="copy-pack"),
    path("packs/<str:key>/delete/", editor.delete, name="delete-pack"),
    path("p/<str:key>/results", packs.of_challenge, name="challenge-results"),
    path("<untidy_link:true_path>", views.untidy_link),
    re_path(r"^(?P<kind>results|series|ghost|duel)/[^/]*$", lookups.broken_link),
]
