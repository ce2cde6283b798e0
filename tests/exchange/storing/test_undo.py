"""Undoing an import, and bringing it back."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.clubs.services import bringing, deletion
from games.clubs.services.settings import change_settings
from games.exchange.services.returning import WouldCountTwice
from games.exchange.services.undoing import Undone, bring_back, undo
from games.models import Group, Session
from games.players.services import roster
from tests.exchange.storing.files import (
    NAMES,
    evening,
    export,
    exported,
    first_totals,
    imported,
    names_in,
    refusal,
    results,
)
from tests.factories import GroupFactory, SessionFactory, add_deal, sheet_url

pytestmark = pytest.mark.django_db

EVERYTHING = export(
    evening(7, 10),
    evening(14, 20),
    tournaments=[results(21, [30, 10, -10, -30])],
    players=[{"name": "Jamais venue"}],
    season_month=1,
    usual_rules={"tarot": {"misere": 10}},
    championship={"best": 5},
)


def erase_a_month_later():
    long_ago = timezone.now() - timedelta(days=31)
    for model in (Group, Session):
        model.objects.exclude(deleted_at=None).update(deleted_at=long_ago)
    deletion.erase_expired()


def test_undo_leaves_the_group_as_it_was_and_can_itself_be_undone():
    group = GroupFactory()
    roster.add_player(group, "Alice")
    before = exported(group)
    record = imported(EVERYTHING, group).record
    after = exported(group)

    assert undo(record) == Undone(removed=3, restored=0, left=0)
    assert undo(record) is None
    assert exported(record.group) == before
    for _ in range(2):
        bring_back(record)
    assert exported(record.group) == after


def test_the_links_of_what_was_undone_open_nothing(client):
    outcome = imported(EVERYTHING)
    url = sheet_url(outcome.sessions[0])
    undo(outcome.record)
    assert client.get(url).status_code == 404
    bring_back(outcome.record)
    assert client.get(url).status_code == 200


def test_undo_puts_back_what_was_replaced():
    group = imported(EVERYTHING).group
    before = exported(group)
    data = export(evening(14, 25), tournaments=[results(21, [4, 3, 2, 1])])
    record = imported(data, group, changed="replace").record
    assert undo(record) == Undone(removed=2, restored=2, left=0)
    assert exported(group) == before
    assert refusal(imported, data, group) == "import_changed"


@pytest.mark.parametrize(("answer", "totals"), [("keep", [30 + 186]), ("remove", [])])
def test_what_was_played_since_is_not_removed_unasked(answer, totals):
    outcome = imported(EVERYTHING)
    add_deal(outcome.sessions[0])
    assert refusal(undo, outcome.record) == "import_changed_since"
    assert first_totals(outcome.group) == [30 + 186, 60]
    undo(outcome.record, answer)
    assert first_totals(outcome.group) == totals


def test_the_only_copy_of_a_session_is_not_removed_unasked():
    group = imported(EVERYTHING).group
    record = imported(export(evening(14, 25)), group, changed="replace").record
    erase_a_month_later()
    assert refusal(undo, record) == "import_changed_since"


def test_players_who_have_played_since_and_settings_changed_since_stay():
    group = GroupFactory()
    record = imported(EVERYTHING, group).record
    SessionFactory(group=group, names=NAMES[:3])
    change_settings(group, "Le club", 6)
    undo(record)
    assert (names_in(group), record.group.season_month) == (NAMES[:3], 6)


def test_it_cannot_come_back_beside_a_namesake_added_meanwhile():
    outcome = imported(EVERYTHING)
    undo(outcome.record)
    roster.add_player(outcome.group, "alice")
    assert refusal(bring_back, outcome.record) == "import_gone"
    assert names_in(outcome.group) == ["alice"]


def test_it_cannot_come_back_on_top_of_a_later_import():
    outcome = imported(EVERYTHING)
    undo(outcome.record)
    assert imported(EVERYTHING, outcome.group).added == 3
    assert refusal(bring_back, outcome.record) == "import_gone"
    assert first_totals(outcome.group) == [30, 60]


@pytest.mark.parametrize("undone", [(0, 1), (1, 0)])
@pytest.mark.parametrize("back", [(0, 1), (1, 0)])
def test_an_import_and_its_replacement_never_both_count(undone, back):
    group = GroupFactory()
    roster.add_players(group, NAMES)
    records = [imported(export(evening(7, n)), group, changed="replace").record for n in (10, 20)]
    for which in undone:
        undo(records[which])
    assert first_totals(group) == []
    for which in back:
        try:
            bring_back(records[which])
        except WouldCountTwice:
            bring_back(records[which], "keep")
    assert first_totals(group) == [60]


def test_someone_who_was_then_put_on_the_roster_stays():
    outcome = imported(export(evening(7, 10)), GroupFactory())
    roster.add_players(outcome.group, ["Alice", "Zoé"])
    undo(outcome.record)
    assert names_in(outcome.group) == ["Alice", "Zoé"]


def test_after_a_month_it_is_erased_and_the_group_s_players_are_not():
    group = GroupFactory()
    roster.add_player(group, "Alice")
    record = imported(EVERYTHING, group).record
    undo(record)
    erase_a_month_later()
    assert (Group.objects.get(), names_in(group), Session.objects.count()) == (group, ["Alice"], 0)
    assert refusal(bring_back, record) == "import_gone"


def test_a_session_can_leave_the_unnamed_group_of_an_undone_import():
    session, club = SessionFactory(), GroupFactory()
    undo(imported(export(evening(7, 10)), session.group).record)
    bringing.bring_sessions(club, [session], dict(session.group.players.values_list("pk", "name")))
    assert club.live_sessions.get() == session
