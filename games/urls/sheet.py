from django.urls import path

from games.views import calculator, deal, entry, home, installable, large_type, sheet

urlpatterns = [
    path("s/<secret:secret>/", sheet.sheet, name="sheet"),
    path("s/<secret:secret>/preview", entry.preview, name="preview"),
    path("s/<secret:secret>/deals/new", entry.new_deal, name="new_deal"),
    path("s/<secret:secret>/deals/<uuid:deal_id>/", deal.deal, name="deal"),
    path("s/<secret:secret>/deals/<uuid:deal_id>/correct", entry.correct_deal, name="correct_deal"),
    path("s/<secret:secret>/deals/<uuid:deal_id>/remove", deal.remove_deal, name="remove_deal"),
    path("s/<secret:secret>/finish", sheet.finish, name="finish"),
    path("s/<secret:secret>/reopen", sheet.reopen, name="reopen"),
    path("s/<secret:secret>/rematch", sheet.rematch, name="rematch"),
    path("s/<secret:secret>/next-dealer", sheet.choose_dealer, name="next_dealer"),
    path("new/<game:game>", sheet.blank_sheet, name="blank_sheet"),
    path("", home.home, name="home"),
    path("open", home.open_link, name="open_link"),
    path("large-type", large_type.large_type, name="large_type"),
    path("calculator", calculator.calculator, name="calculator"),
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("service-worker.js", installable.service_worker, name="service_worker"),
    path("offline", installable.offline, name="offline"),
]
