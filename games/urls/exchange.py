from django.urls import path

from games.views import importing

urlpatterns = [
    path("import", importing.import_alone, name="import"),
    path("g/<secret:secret>/import", importing.import_into_group, name="group_import"),
]
