from django.urls import path

from games.web import health, large_type, robots

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("robots.txt", robots.robots, name="robots"),
    path("large-type", large_type.large_type, name="large_type"),
]
