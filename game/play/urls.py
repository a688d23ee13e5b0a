from django.urls import include, path, re_path, register_converter

from game.pages import dead_links
from game.pages.installing import script_catalogue
from game.pages.lookups import UntidyLinkConverter
from game.play import views
from game.rooms import views as rooms

register_converter(UntidyLinkConverter, "untidy_link")

urlpatterns = [
    path("<edition:edition>/", views.play, {"mode": "daily"}, name="daily"),
    path("<edition:edition>/<language:language>/", views.play, {"mode": "daily"}, name="daily"),
    path("<edition:edition>/free/", views.play, {"mode": "free"}, name="free"),
    path("<edition:edition>/<language:language>/free/", views.play, {"mode": "free"}, name="free"),
    path("p/<str:key>", views.puzzle, name="puzzle"),
    path("ghost/<uuid:game_id>", views.ghost, name="ghost"),
    path("challenge/", views.challenge, name="challenge"),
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
    path("<untidy_link:true_path>", views.untidy_link),
    re_path(r"^(?P<kind>results|series|ghost)/[^/]*$", dead_links.broken_link),
]
