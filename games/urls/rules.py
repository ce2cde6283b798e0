from django.urls import path

from games.views import house_rules, rule_book

urlpatterns = [
    path("s/<secret:secret>/house-rules", house_rules.house_rules, name="house_rules"),
    path("s/<secret:secret>/rules", rule_book.session_rules, name="session_rule_book"),
    path("rules/<game:game>", rule_book.standard_rules, name="rule_book"),
]
