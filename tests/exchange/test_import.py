import base64
import zlib
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games import limits
from games.clubs.services.settings import change_settings, set_usual_rules
from games.exchange.json_export import group_json
from games.ledger import Ledger
from games.models import Group, Session
from games.rules import GAMES
from tests.exchange.files import DEALS, NAMES, NUMBERED, RUNNING, TOTALS, csv, xlsx
from tests.factories import GroupFactory, SessionFactory, add_deal, run_url, sheet_url, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


def send(client, data, url="/import", name="scores.csv"):
    return client.post(url, {"file": SimpleUploadedFile(name, data)})


def redraw(client, preview, **fields):
    """As the page does: it carries the file, and the answers so far."""
    context = preview.context
    kept = {"filename": context["preview"].upload.name, **context["preview"].kept_answers}
    carried = {key: context[key] for key in ("carried", "attempt")}
    return client.post(preview.request["PATH_INFO"], kept | carried | fields)


def confirm(client, preview, **answers):
    return redraw(client, preview, **{"confirm": "true", "date": "2024-03-14", **answers})


def totals_shown(preview):
    return {line.name: line.total for line in preview.context["preview"].players}


@pytest.mark.parametrize("write", [csv, xlsx])
def test_nothing_is_stored_until_the_preview_is_confirmed(client, write):
    preview = send(client, write([*NUMBERED, ["Total", *TOTALS]]))
    assert "+317" in preview.text
    assert "checked, not added" in preview.text
    assert not Group.objects.exists()

    response = confirm(client, preview, game="barbu", rows="deals", finished="true")
    session = Session.objects.get()
    assert response.url == sheet_url(session)
    assert (session.game, Ledger(session).totals) == ("barbu", TOTALS)
    assert session.finished_at


def test_the_game_is_asked_unless_the_file_names_it(client):
    preview = send(client, csv(NUMBERED))
    response = confirm(client, preview)
    assert (response.status_code, "Which game is this?" in response.text) == (422, True)
    assert send(client, csv(NUMBERED), name="Tarot 2024.csv").context["preview"].game == "tarot"


def test_a_question_shows_its_cells_and_what_each_answer_gives_and_takes_one_tap(client):
    preview = send(client, csv([NAMES, *RUNNING]), name="tarot.csv")
    card = preview.text.partition("look like running totals")[2]
    assert all(words in card for words in ("<td>216</td>", "<b>+317</b>", "<b>+515</b>"))
    assert (confirm(client, preview).status_code, Session.objects.count()) == (422, 0)
    confirm(client, redraw(client, preview, answer="rows=deals"))
    assert Ledger(Session.objects.get()).totals == [643, 515, -709, -449]


def test_what_a_line_is_can_be_changed_and_is_stored(client):
    preview = send(client, csv(NUMBERED), name="tarot.csv")
    assert 'value="lines=deals" aria-pressed="true"' in preview.text
    confirm(client, redraw(client, preview, answer="lines=rounds"))
    assert Session.objects.get().lines == "rounds"


def test_confirming_twice_imports_once(client):
    preview = send(client, csv(NUMBERED))
    assert [confirm(client, preview, game="tarot").status_code for _ in range(2)] == [302, 302]
    assert Session.objects.count() == Group.objects.count() == 1


def test_a_broken_file_gets_its_row_and_cause(client):
    response = send(client, csv([*NUMBERED, [5, 30, "<b>", -10, -10]]))
    assert response.status_code == 422
    assert "Row 6, column C: Bruno’s score, “&lt;b&gt;”, is not a number." in response.text


def test_wrong_totals_block_the_import_until_they_are_ignored(client):
    preview = send(client, csv([*NUMBERED, ["Total", 130, 317, -235, -215]]))
    assert "Row 6: Alice’s total is written as 130, but the scores give 133." in preview.text
    assert confirm(client, preview, game="tarot").status_code == 422
    assert confirm(client, preview, game="tarot", check_totals="false").status_code == 302


def test_a_broken_sheet_leaves_the_others_to_choose(client):
    preview = send(client, xlsx(Mars=[*NUMBERED, [5, 1, "?", 1, 1]], Avril=NUMBERED))
    assert "Sheet “Mars”" in preview.text
    assert confirm(client, preview, game="tarot", sheet="Avril").status_code == 302


def test_several_dates_make_a_group(client):
    rows = [[f"{14 + n // 2}/03/2024", *deal] for n, deal in enumerate(DEALS)]
    preview = send(client, csv([["Le club"], ["Date", *NAMES], *rows]))
    response = confirm(client, preview, game="tarot")
    group = Group.objects.get(name="Le club")
    assert response.url == run_url(group)
    assert group.sessions.count() == 2


def test_a_group_matches_the_names_and_lends_its_usual_rules(client):
    group = GroupFactory()
    SessionFactory(group=group, names=["ALICE", "bruno", "Chloé"])
    set_usual_rules(group, GAMES["tarot"], {"misere": 10})
    preview = send(client, csv(NUMBERED), run_url(group, "import"))
    assert [row.name for row in preview.context["plan"].names.rows] == ["David"]
    confirm(client, preview, game="tarot")
    ledger = Ledger(group.sessions.latest("pk"))
    assert (ledger.names, ledger.rules.misere) == (["ALICE", "bruno", "Chloé", "David"], 10)


def test_a_group_keeps_its_settings_and_skips_the_sessions_that_it_has(client):
    group, other = GroupFactory(name="Ici"), GroupFactory(name="Ailleurs")
    change_settings(other, "Ailleurs", 1)
    for each in (group, other):
        add_deal(SessionFactory(group=each))
    preview = send(client, group_json(other), run_url(group, "import"))
    assert "The group already has all these scores" in preview.text
    confirm(client, preview)
    group.refresh_from_db()
    assert (group.name, group.season_month, group.sessions.count()) == ("Ici", 9, 1)


def test_the_group_s_own_deals_count_toward_its_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", len(DEALS))
    group = GroupFactory()
    add_deal(SessionFactory(group=group, played_on=date(2020, 1, 1)))
    preview = send(client, csv(NUMBERED), run_url(group, "import"))
    assert "A group holds at most 4 deals." in preview.text
    assert confirm(client, preview, game="tarot").status_code == 422


def test_a_viewing_link_cannot_import(client):
    url = view_url(GroupFactory(), "import")
    assert send(client, csv(NUMBERED), url).status_code == 403


def test_past_the_rate_a_confirmation_stores_nothing(client, settings):
    preview = send(client, csv(NUMBERED))
    confirm(client, send(client, csv(NUMBERED)), game="tarot")
    settings.CREATE_RATE = "1/h"
    response = confirm(client, preview, game="tarot")
    assert (response.status_code, Session.objects.count()) == (429, 1)


def test_what_the_form_carries_is_checked_like_a_file(client):
    huge = base64.urlsafe_b64encode(zlib.compress(b" " * (limits.IMPORT_BYTES + 1))).decode()
    cases = [("", 422, "Choose a file."), ("é", 422, "damaged"), (huge, 413, "25 MB at most")]
    for carried, status, words in cases:
        response = client.post("/import", {"carried": carried, "confirm": "true"})
        assert (response.status_code, words in response.text) == (status, True)


def test_a_role_that_is_tapped_is_kept_until_the_import(client):
    preview = redraw(client, send(client, csv(NUMBERED)), place="1!5", role="aside")
    assert '<td class="role-aside">-75</td>' in preview.text
    preview = redraw(client, preview, game="tarot")
    assert list(totals_shown(preview).values()) == RUNNING[2]
    assert list(totals_shown(redraw(client, preview, reset="true")).values()) == TOTALS
    confirm(client, preview)
    assert Ledger(Session.objects.get()).totals == RUNNING[2]


def test_rows_and_columns_can_be_swapped(client):
    preview = send(client, csv([[None, "Lyon", "Nice"], ["Ana", 5, 8], ["Bob", 7, 1]]))
    assert "where are the players’ names?" in preview.text
    assert totals_shown(redraw(client, preview, answer="players=down")) == {"Ana": 13, "Bob": 8}


def test_another_encoding_can_be_tried_and_a_wrong_one_keeps_the_preview(client):
    preview = send(client, csv([["Anaïs", "Al"], [12, 7]], encoding="mac_roman"))
    assert "Anaïs" in totals_shown(redraw(client, preview, encoding="mac_roman"))
    wrong = redraw(client, preview, encoding="utf_8")
    assert ("not written in that encoding" in wrong.text, totals_shown(wrong)["Al"]) == (True, 7)


def test_a_file_with_no_date_asks_for_one(client):
    preview = send(client, csv(NUMBERED))
    assert "what was the date?" in preview.text
    for typed, words in [("", "each question has its answer"), ("31/02/2024", "+317")]:
        response = confirm(client, preview, game="tarot", date=typed)
        assert (response.status_code, words in response.text) == (422, True)
    confirm(client, preview, game="tarot", date="2024-03-14")
    assert Session.objects.get().played_on == date(2024, 3, 14)


def test_totals_are_not_said_to_agree_when_they_leave_someone_out(client):
    preview = send(client, csv([*NUMBERED, ["Total", *TOTALS[:3]]]))
    assert "totals agree" not in preview.text
    assert "do not cover all the scores of: David." in preview.text


def test_no_remark_is_hidden_and_the_questions_come_first(client):
    asides = [["Moyenne", n, 2, 3, 4] for n in range(30)]
    page = send(client, csv([*NUMBERED, *asides, [5, 90, -30, -30, 30]]), name="tarot.csv").text
    assert page.count("is not a deal and was left aside") == 30
    assert page.index("adds up to 60") < page.index("is not a deal")


def test_a_long_sheet_is_drawn_a_page_at_a_time(client):
    preview = send(client, csv([NAMES, *DEALS * 30]))
    assert 'value="1!121"' not in preview.text
    assert 'value="1!121"' in redraw(client, preview, turn="1:2").text
