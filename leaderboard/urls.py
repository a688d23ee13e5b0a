from django.urls import path

from leaderboard.boards import views as boards
from leaderboard.groups import membership_views, views as groups
from leaderboard.statistics import views as statistics

urlpatterns = [
    path("stats/", statistics.overview, name="statistics"),
    path("stats/games/", statistics.all_games, name="statistics-games"),
    path("stats/carry-over/", statistics.carry, name="carry-over"),
    path("leaderboard/", boards.public_page, name="leaderboard"),
    path("leaderboard/live", boards.today_live, name="leaderboard-live"),
    path("groups/", membership_views.own_groups, name="groups"),
    path("groups/join/<slug:invitation>", membership_views.join, name="group-join"),
    path("groups/<uuid:group_id>/", groups.today, {"template": "leaderboard/group_today.html"}, name="group"),
    path("groups/<uuid:group_id>/live", groups.today, {"template": "leaderboard/parts/grids.html"}, name="group-live"),
    path("groups/<uuid:group_id>/week/", groups.weekly_table, name="group-week"),
    path("groups/<uuid:group_id>/month/", groups.monthly_table, name="group-month"),
    path("groups/<uuid:group_id>/boards/", groups.boards, name="group-boards"),
    path("groups/<uuid:group_id>/members/", membership_views.members, name="group-members"),
    path("groups/<uuid:group_id>/race", groups.race, name="group-race"),
]
