from django.urls import path

from core.lanes import Lane, all_in_lane
from game.analysis import views
from game.analysis.tips import tips

urlpatterns = [
    path("analysis/<uuid:game_id>", views.game, name="analysis"),
    path("results/<uuid:round_id>/analysis", views.race, name="race-analysis"),
    path("results/<uuid:round_id>/analysis/<uuid:racer_id>", views.racer, name="racer-analysis"),
    path("<edition:edition>/tips/", tips, name="tips"),
    path("<edition:edition>/<language:language>/tips/", tips, name="tips"),
    path("<edition:edition>/<language:language>/tips/<int:length>/", tips, name="tips"),
]
all_in_lane(Lane.SLOW, urlpatterns)
