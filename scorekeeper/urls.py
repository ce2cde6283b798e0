from django.urls import include, path
from django.views.i18n import set_language

urlpatterns = [
    path("", include("games.urls")),
    path("language", set_language, name="set_language"),
]

handler400 = "games.web.errors.bad_request"
handler403 = "games.links.errors.forbidden"
handler404 = "games.links.errors.not_found"
handler500 = "games.web.errors.server_error"
