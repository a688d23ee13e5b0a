from django.urls import path

from game.words import views

urlpatterns = [
    path("<edition:edition>/how-to-play/", views.how_to_play, name="how-to-play"),
    path("history/", views.history, name="history"),
    path("licences/", views.licences, name="licences"),
    path("words/", views.word_list, name="words"),
    path("words/<str:letter>/", views.word_list, name="words"),
    path("finder/", views.finder, name="finder"),
]
