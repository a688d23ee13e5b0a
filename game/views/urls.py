from django.urls import include, path, re_path, register_converter

from game.pages import dead_links
from game.pages.installing import script_catalogue
from game.pages.lookups import UntidyLinkConverter
from game.rooms import views as rooms
from game.views import play

register_converter(UntidyLinkConverter, "untidy_link")

urlpatterns = [
    path("<edition:edition>/", play.play, {"mode": "daily"}, name="daily"),
    path("<edition:edition>/<language:language>/", play.play, {"mode": "daily"}, name="daily"),
    path("<edition:edition>/free/", play.play, {"mode": "free"}, name="free"),
    path("<edition:edition>/<language:language>/free/", play.play, {"mode": "free"}, name="free"),
    path("p/<str:key>", play.puzzle, name="puzzle"),
    path("ghost/<uuid:game_id>", play.ghost, name="ghost"),
    path("challenge/", play.challenge, name="challenge"),
    path("race/", rooms.race, name="race"),
    path("r/<str:code>", rooms.room, name="room"),
    path("r/<str:code>/qr.svg", rooms.room_qr, name="room-qr"),
    path("r/<str:code>/tv", rooms.big_screen, name="room-tv"),
    path("series/<uuid:series_id>", rooms.series, name="series"),
    path("results/<uuid:round_id>", rooms.results, name="results"),
    path("catalogue/<language:language>.js", script_catalogue, name="catalogue"),
    path("", include("game.views.reading_urls")),
    path("", include("game.views.analysis_urls")),
    path("", include("game.views.packs.urls")),
    path("<untidy_link:true_path>", play.untidy_link),
    re_path(r"^(?P<kind>results|series|ghost)/[^/]*$", dead_links.broken_link),
]
