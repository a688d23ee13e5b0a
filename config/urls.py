from django.contrib import admin
from django.urls import include, path, re_path

from config.api import api, unknown_route
from config.first_admin import first_admin
from config.health import healthz
from config.metrics import metrics
from leaderboard.views.home import home

handler500 = "config.errors.server_error"

urlpatterns = [
    path("", home, name="home"),
    path("healthz", healthz),
    path("metrics", metrics),
    path("setup/<str:key>/", first_admin, name="first_admin"),
    path("api/", api.urls),
    re_path(r"^api/", unknown_route),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("leaderboard.urls")),
    path("", include("game.views.urls")),
]
