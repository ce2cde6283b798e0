"""The questions of the preview, and the pages that undo an import."""

import pytest

from games.models import Role
from tests.exchange.storing.files import NAMES, evening, export, first_totals, imported, names_in
from tests.exchange.test_import import confirm, send
from tests.factories import GroupFactory, add_deal, run_url, secret_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]

MARCH = export(evening(7, 10), evening(14, 20))


@pytest.fixture
def outcome():
    return imported(MARCH)


def undo_url(outcome):
    return run_url(outcome.group, f"imports/{outcome.record.uuid}/undo")


def test_a_changed_session_is_shown_both_ways_and_waits_for_an_answer(client, outcome):
    data = export(evening(7, 10), evening(14, 25), evening(21, 1))
    preview = send(client, data, run_url(outcome.group, "import"))
    for words in ("1 new session", "1 session already there", "+60", "+75", "is at line 1."):
        assert words in preview.text
    assert confirm(client, preview).status_code == 409

    (match,) = preview.context["plan"].changed
    assert f'name="{match.field}" value="replace"' in preview.text
    home = client.get(confirm(client, preview, **{match.field: "replace"}).url)
    assert "2 deals imported. 1 session replaced. 1 session was already there." in home.text
    assert first_totals(outcome.group) == [30, 75, 3]


def test_a_like_name_is_offered_and_can_be_declined(client, outcome):
    data = export(evening(21, 1, names=["Alice", "Bruno", '"Chloe"']))
    preview = send(client, data, run_url(outcome.group, "import"))
    assert 'name="player._Chloe_" value="Chloé">' in preview.text
    assert confirm(client, preview).status_code == 422
    confirm(client, preview, **{"player._Chloe_": '"Chloe"'})
    assert names_in(outcome.group) == ['"Chloe"', *NAMES]


def test_the_group_s_page_undoes_in_one_tap_and_the_list_brings_back(client, outcome):
    assert undo_url(outcome) in client.get(run_url(outcome.group)).text
    for _ in range(2):
        listed = client.post(undo_url(outcome), follow=True)
    assert first_totals(outcome.group) == []
    back = undo_url(outcome).replace("/undo", "/bring-back")
    assert back in listed.text
    client.post(back)
    assert first_totals(outcome.group) == [30, 60]


def test_an_answer_covers_only_the_changes_that_the_page_named(client, outcome):
    add_deal(outcome.sessions[0])
    question = client.post(undo_url(outcome), follow=True)
    assert "1 session holds something that would be lost." in question.text
    add_deal(outcome.sessions[1])
    client.post(undo_url(outcome), {"changed": "remove", "named": 1})
    assert len(first_totals(outcome.group)) == 2
    client.post(undo_url(outcome), {"changed": "remove", "named": 2})
    assert first_totals(outcome.group) == []


@pytest.mark.parametrize(("role", "status"), [(Role.VIEW_GROUP, 403), (None, 404)])
def test_only_the_group_s_own_running_link_undoes(client, outcome, role, status):
    secret = secret_of(outcome.group, role) if role else secret_of(GroupFactory(), Role.RUN_GROUP)
    record = outcome.record.uuid
    assert client.post(f"/g/{secret}/imports/{record}/undo").status_code == status
    assert client.post(f"/g/{secret}/imports/{record}/bring-back").status_code == status
    assert client.delete(f"/api/v1/groups/{secret}/import/{record}").status_code == status
    assert first_totals(outcome.group) == [30, 60]
