from django.urls import path

from games.views import home, sheet

urlpatterns = [
    path("s/<secret:secret>/", sheet.sheet, name="sheet"),
    path("", home.home, name="home"),
]
