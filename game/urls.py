from django.urls import include, path, re_path, register_converter

from game.pages import dead_links, installing
from game.pages.installing import script_catalogue
from game.pages.lookups import EditionConverter, LanguageConverter, UntidyLinkConverter
from game.play import views
from game.puzzles.views import archive
from game.rooms import views as rooms
from game.rounds import views as rounds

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
    path("", include("game.words.urls")),
    path("", include("game.analysis.urls")),
    path("", include("game.packs.urls")),
    path("<untidy_link:true_path>", views.untidy_link),
    re_path(r"^(?P<kind>results|series|ghost)/[^/]*$", dead_links.broken_link),
]
