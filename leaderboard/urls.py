from django.urls import path

from core.lanes import Lane, in_lane
from leaderboard.boards import views as boards
from leaderboard.groups import membership_views, views as groups
from leaderboard.groups.settings_views import group_settings
from leaderboard.homework import pupil_views, views as homework
from leaderboard.nights import views as nights
from leaderboard.reminders import views as reminders
from leaderboard.statistics import views as statistics

urlpatterns = [
    path("stats/", statistics.overview, name="statistics"),
    path("stats/games/", statistics.all_games, name="statistics-games"),
    path("stats/carry-over/", statistics.carry, name="carry-over"),
    path("leaderboard/", boards.public_page, name="leaderboard"),
    path("leaderboard/live", boards.today_live, name="leaderboard-live"),
    path("reminders/", reminders.reminders, name="reminders"),
    path("reminders/daily.ics", in_lane(Lane.SLOW)(reminders.daily_for_a_calendar), name="daily-calendar"),
    path("groups/", membership_views.own_groups, name="groups"),
    path("groups/join/<slug:invitation>", membership_views.join, name="group-join"),
    path("groups/<uuid:group_id>/", groups.today, {"template": "leaderboard/group_today.html"}, name="group"),
    path("groups/<uuid:group_id>/live", groups.today, {"template": "leaderboard/parts/grids.html"}, name="group-live"),
    path("groups/<uuid:group_id>/week/", groups.table, {"period": "week"}, name="group-week"),
    path("groups/<uuid:group_id>/month/", groups.table, {"period": "month"}, name="group-month"),
    path("groups/<uuid:group_id>/week/live", groups.table, {"period": "week", "is_part": True}),
    path("groups/<uuid:group_id>/month/live", groups.table, {"period": "month", "is_part": True}),
    path("groups/<uuid:group_id>/honours/", nights.honours, name="group-honours"),
    path("groups/<uuid:group_id>/night.ics", in_lane(Lane.SLOW)(nights.night_for_a_calendar), name="group-night"),
    path("groups/<uuid:group_id>/settings/", group_settings, name="group-settings"),
    path("groups/<uuid:group_id>/boards/", groups.boards, name="group-boards"),
    path("groups/<uuid:group_id>/members/", membership_views.members, name="group-members"),
    path("groups/<uuid:group_id>/members/<int:membership_id>/", pupil_views.member, name="group-member"),
    path("groups/<uuid:group_id>/screen", membership_views.big_screen, name="group-screen"),
    path("groups/<uuid:group_id>/homework/", homework.of_group, name="group-homework"),
    path("groups/<uuid:group_id>/homework.csv", homework.of_group_as_file, name="group-homework-file"),
    path("groups/place/<slug:link>", pupil_views.place, name="place"),
    path("homework/new/", homework.new, name="new-assignment"),
    path("homework/<slug:key>/", homework.assignment, name="assignment"),
    path("homework/<slug:key>/play", homework.play, name="assignment-play"),
    path("homework/<slug:key>/play/<int:word>", homework.play, name="assignment-play"),
    path("homework/<slug:key>/<int:membership_id>", homework.work_of_pupil, name="assignment-work"),
    path("groups/<uuid:group_id>/race", groups.race, name="group-race"),
]
