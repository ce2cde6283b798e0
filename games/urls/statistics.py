from django.urls import path

from games.views import recap

urlpatterns = [
    path("s/<secret:secret>/recap", recap.recap_page, name="recap_page"),
    path("s/<secret:secret>/recap.png", recap.recap, name="recap"),
]
