"""What the home page offers someone who has played before."""

import json

import pytest

from games.ledger import Ledger
from games.links.services import links
from games.models import Group, Role, Session, Visit
from games.table.services import sessions
from tests.clubs.club import played, stored
from tests.factories import NAMES, GroupFactory, SessionFactory, secret_of, sheet_url
from tests.reading import words_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


def as_form(pairs):
    form = {}
    for name, value in pairs:
        form.setdefault(name, []).append(value)
    return form


def play_again(client):
    return client.post("/", as_form(client.get("/").context["opened"].last.again))


def newest():
    return Session.objects.order_by("pk").last()


def test_the_last_table_starts_again_with_its_rules_and_its_end(client):
    options = {"playing": 4, "end": sessions.End(rounds=2), "rules": {"poignee_to": "holder"}}
    before = SessionFactory(names=NAMES[:5], **options)
    sessions.set_finished(before, True)
    client.get(sheet_url(before))
    assert play_again(client).url == sheet_url(newest())
    again = newest()
    assert again != before
    assert (again.group, again.playing, again.end_rounds) == (before.group, 4, 2)
    assert (Ledger(again).names, again.rules) == (NAMES[:5], before.rules)


def test_a_member_plays_again_in_the_club_and_gains_no_stronger_link(client):
    before = played(GroupFactory())
    client.get(f"/s/{links.live_link(before, Role.EDIT).secret}/")
    play_again(client)
    assert newest() != before
    assert newest().group == before.group
    assert set(Visit.objects.values_list("link__role", flat=True)) == {Role.EDIT}


def test_a_follower_is_not_offered_the_table_and_cannot_join_its_series(client):
    before = played()
    viewing = secret_of(before, Role.VIEW)
    client.get(f"/s/{viewing}/")
    assert "Play again" not in words_of(client.get("/"))
    client.post("/", {"game": "tarot", "name": NAMES[:4], "series": viewing})
    assert newest().group != before.group


def test_other_names_join_a_series_without_a_second_group(client):
    before = played()
    client.post("/", {"game": "tarot", "name": [*NAMES[:3], "Zoé"], "series": secret_of(before)})
    assert Group.objects.get().sessions.count() == 2
    assert stored(before).group.players.count() == 5


def test_all_the_house_rules_are_set_before_starting(client):
    page = "/start/rules?game=barbu&name=Anne&name=Bob&name=Cyril&name=Dora"
    sent = as_form(client.get(page).context["form"].sent) | {"lowest_wins": "on"}
    form = client.post(page, sent, follow=True).context["form"]
    assert form.names == ["Anne", "Bob", "Cyril", "Dora"]
    assert not Session.objects.exists()
    fields = {name: form[name].value() for name in ("game", "name", "preset_barbu", "rules")}
    client.post("/", fields)
    assert newest().rules["lowest_wins"]


@pytest.mark.parametrize("rules", ["[1]", "{", json.dumps({"no_such_rule": 1}), "[" * 5000])
def test_unreadable_rules_start_nothing(client, rules):
    form = {"game": "tarot", "name": NAMES[:4], "preset_tarot": "own", "rules": rules}
    assert client.post("/", form).status_code in (400, 422)
    assert not Session.objects.exists()


def test_an_address_cannot_choose_the_keys_of_the_form(client):
    assert "k" * 32 not in str(client.get("/", {"key": "k" * 32}).context["form"]["key"])
    assert client.get("/", {"token": "known"}).context["form"]["token"].value() != "known"
