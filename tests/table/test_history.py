import re
from datetime import datetime

import pytest
from django.utils import timezone

from games.ledger import Ledger
from games.ledger.writing import writing
from games.models import Role
from games.table.services import deals, sessions
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def history(session, role=Role.SCORE, **query):
    return english_client().get(sheet_url(session, role) + "history", query)


def restore(session, revision, role=Role.SCORE, **data):
    url = f"{sheet_url(session, role)}history/{revision}/restore"
    return english_client().post(url, {"seen": session.revision} | data)


def test_changes_are_told_newest_first_with_before_and_after(session):
    stored = add_deal(session)
    deals.correct_deal(session, stored.id, GARDE | {"points": 48}, note="<b>recount</b>")
    deals.remove_deal(session, stored.id)
    sessions.set_finished(session, True)
    words = words_of(history(session))
    told = ["Session finished", "Deal 1 removed", "Deal 1 corrected", "Deal 1 added"]
    assert sorted(told, key=words.index) == told
    assert "Alice +186 Bruno −62 Chloé −62 David −62 After Alice · Garde · made by 7" in words
    assert "<b>recount</b> Alice +192" in words


def test_a_viewer_reads_the_history_and_cannot_restore(session):
    add_deal(session)
    reply = history(session, Role.VIEW)
    assert "Deal 1 added" in reply.text
    assert "/restore" not in reply.text
    assert restore(session, 1, Role.VIEW).status_code == 403


def test_a_long_history_comes_in_pages(session):
    for _ in range(26):
        add_deal(session)
    assert "Deal 1 added" not in history(session).text
    assert words_of(history(session, page=2)).count("added") == 1
    assert "Deal 26 added" in history(session, page="nonsense").text


def test_undoing_from_the_sheet_goes_back_to_it(session):
    deals.remove_deal(session, add_deal(session).id)
    assert restore(session, 2).url == sheet_url(session)
    assert Ledger(session).totals == [186, -62, -62, -62]
    assert "Deal 1 restored" in history(session).text


def test_restoring_stays_on_the_page_that_holds_the_change(session):
    deals.remove_deal(session, add_deal(session).id)
    for _ in range(24):
        add_deal(session)
    url = restore(session, 2, stay="").url
    assert url == sheet_url(session) + "history?restored=2&undo=27#change-2"
    page = english_client().get(url)
    assert "Deal 1 removed" in page.text
    assert "Back as it was before this change. Undo" in words_of(page)
    assert "/history/27/restore" in page.text
    assert "Back as it was" not in history(session, restored=5).text


def test_two_removals_under_one_number_are_told_apart(session):
    stored = [add_deal(session, GARDE | {"taker": taker}) for taker in (0, 1, 1, 2)]
    for minute in (1, 2, 3, 4):
        entered = datetime(2026, 1, 8, 21, minute, tzinfo=timezone.get_current_timezone())
        session.changes.filter(revision=minute).update(made_at=entered)
    for removed in stored[:3]:
        deals.remove_deal(session, removed.id)
    words = words_of(history(session))
    assert re.findall(r"Deal 1 removed · (\w+) \S+ · entered at (\S+)", words) == [
        ("Bruno", "21:03:00"),
        ("Bruno", "21:02:00"),
        ("Alice", "21:01:00"),
    ]
    assert words.count("It is now deal 1.") == 1


def test_the_sheets_undo_is_not_followed_by_another_and_counts_once(session):
    add_deal(session)
    assert restore(session, 1).url == restore(session, 1).url == sheet_url(session)
    assert Ledger(session).deals == []
    assert session.changes.count() == 2


def test_a_change_already_undone_has_no_button(session):
    deals.remove_deal(session, add_deal(session).id)
    page = history(session).text
    assert "/history/2/restore" in page
    assert "/history/1/restore" not in page


def test_a_stale_page_restores_nothing(session):
    stored = add_deal(session)
    deals.correct_deal(session, stored.id, GARDE | {"points": 48})
    reply = restore(session, 1, seen=1)
    assert reply.status_code == 409
    assert "Someone has changed this meanwhile" in reply.text
    assert len(Ledger(session).deals) == 1


def test_a_deal_that_the_rules_no_longer_score_is_refused_with_the_reason():
    session = SessionFactory(rules={"misere": 10})
    deals.remove_deal(session, add_deal(session, GARDE | {"miseres": [1]}).id)
    session.rules["misere"] = 0
    session.save()
    reply = restore(session, 2)
    assert reply.status_code == 422
    assert "Nothing was restored. Misères are not in the table’s rules." in words_of(reply)
    assert "can no longer score this" in reply.text


@pytest.mark.parametrize(("revision", "seen"), [(9, "1"), (1, ""), (1, "x")])
def test_a_request_that_names_no_change_is_refused(session, revision, seen):
    add_deal(session)
    assert restore(session, revision, seen=seen).status_code == 422


def test_an_unknown_subject_still_has_a_line(session):
    with writing(session) as write:
        write.log("weather", "changed", {}, {})
    assert "Session updated" in history(session).text


def test_a_change_of_rules_is_told_in_words(session):
    before = session.rules
    with writing(session) as write:
        session.rules = before | {"petit_au_bout": 20}
        write.log("rules", "changed", {"rules": before}, {"rules": session.rules})
    words = words_of(history(session))
    assert "Rules changed" in words
    assert "20 instead of 10" in words
