from typing import Any

from django.conf import settings
from django.contrib import admin
from django.urls import include, path, re_path
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from config.access.first_admin import first_admin
from config.api import unknown_route, urls as api_urls
from config.branding import views as branding
from config.branding.views import privacy
from config.operations.health import healthz
from config.operations.metrics import metrics
from core.lanes import Lane, in_lane
from leaderboard.home.views import home

handler500 = "config.http.errors.server_error"
admin.site.site_header = admin.site.site_title = format_lazy(_("{site} admin"), site=settings.SITE_NAME)

for _name in ("login", "password_change"):
    setattr(admin.site, _name, in_lane(Lane.PASSWORDS)(getattr(admin.site, _name)))

_site: list[Any] = [
    path("", home, name="home"),
    path("setup/<str:key>/", first_admin, name="first_admin"),
    path("healthz", in_lane(Lane.PLAY)(healthz), name="healthz"),
    path("metrics", in_lane(Lane.SLOW)(metrics), name="metrics"),
    path("favicon.ico", branding.favicon, name="favicon"),
    path("site/colours.css", branding.colours, name="site-colours"),
    path("site/<slug:name>.png", branding.picture, name="site-picture"),
    path("privacy/", privacy, name="privacy"),
    path("api/", api_urls),
    re_path(r"^api/", unknown_route),
    path("admin/", admin.site.urls),
    path("", include("config.access.urls")),
    path("", include("accounts.urls")),
    path("", include("leaderboard.urls")),
    path("", include("game.urls")),
]
# Unlike a script prefix, this holds in every thread, so that sockets and mail give the same paths as pages.
urlpatterns = [path(f"{settings.PATH_PREFIX}/".lstrip("/"), include(_site))]
