import pytest

from games.links.services import links
from games.models import Role
from games.table.services import sessions
from tests.clubs.club import played, stored
from tests.factories import SessionFactory, run_url, secret_of, sheet_url, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


def test_the_name_and_season_are_saved(client, group):
    client.post(run_url(group, "settings"), {"name": "Les Atouts", "season_month": "1"})
    group.refresh_from_db()
    assert (group.name, group.season_month) == ("Les Atouts", 1)


@pytest.mark.parametrize(
    ("name", "month", "cause"), [("", "1", "Type a name."), ("Club", "13", "between 1 and 12")]
)
def test_bad_settings_are_refused(client, group, name, month, cause):
    reply = client.post(run_url(group, "settings"), {"name": name, "season_month": month})
    assert reply.status_code == 422
    assert cause in reply.text
    group.refresh_from_db()
    assert (group.name, group.season_month) == ("Le club du jeudi", 9)


def test_naming_an_unnamed_group_makes_it_a_real_one(client, group):
    session = played()
    assert "Make a group of these players" in client.get(run_url(session.group)).text
    page = client.post(run_url(session.group, "settings"), {"name": "Famille"}, follow=True).text
    assert "Famille" in page
    assert "/new/tarot" in page
    assert stored(session).revision > session.revision


def test_usual_rules_leave_earlier_sessions_alone(client, group):
    earlier = played(group)
    url = run_url(group, "usual-rules/tarot?preset=fft_misere_pousse")
    assert client.post(url, dict(client.get(url).context["form"].sent)).status_code == 302
    group.refresh_from_db()
    assert group.usual_rules["tarot"]["contracts"]["garde"]["multiplier"] == 4
    assert stored(earlier).rules["contracts"]["garde"]["multiplier"] == 2


def test_a_bad_value_in_the_usual_rules_is_refused_and_kept(client, group):
    url = run_url(group, "usual-rules/poker_joker")
    reply = client.post(url, dict(client.get(url).context["form"].sent) | {"points.paire": "deux"})
    assert reply.status_code == 422
    assert 'value="deux"' in reply.text
    group.refresh_from_db()
    assert group.usual_rules == {}


def test_usual_rules_reopen_at_their_number_of_players(client, group):
    url = run_url(group, "usual-rules/barbu")
    form = {}
    for name, value in client.get(url, {"players": 5}).context["form"].sent:
        form.setdefault(name, []).append(value)
    assert client.post(f"{url}?players=5", form).status_code == 302
    assert client.get(url).context["form"].players == 5


def test_each_share_page_shows_its_own_link(client, group):
    running = secret_of(group, Role.RUN_GROUP)
    assert client.get(run_url(group, "share")).context["link"].url.endswith(view_url(group))
    assert client.get(run_url(group, "share/running")).context["link"].url.endswith(run_url(group))
    assert running not in client.get(view_url(group, "share")).text


def test_replacing_the_running_link_can_end_the_scoring_links_that_it_gave(client, group):
    session = played(group)
    rematch, elsewhere = sessions.start_rematch(session), SessionFactory()
    ended = [run_url(group), sheet_url(session), sheet_url(rematch)]
    kept = [view_url(group), sheet_url(session, Role.VIEW), sheet_url(elsewhere)]

    reply = client.post(run_url(group, "share/running/replace"), {"keep": "view_group"})
    assert reply.url == run_url(group, "share/running")
    assert [client.get(f"{url}share").status_code for url in ended + kept] == [404] * 3 + [200] * 3
    offered = links.rematch_offered(links.live_link(session, Role.SCORE))
    assert offered.secret == secret_of(rematch)


def test_the_viewing_link_is_replaced_once_when_asked_twice(client, group):
    session, old = played(group), secret_of(group, Role.VIEW_GROUP)
    secret = secret_of(session, Role.VIEW)
    for _ in range(2):
        client.post(run_url(group, "share/replace"), {"link": old})
    assert group.links.filter(role=Role.VIEW_GROUP).count() == 2
    assert client.get(f"/g/{old}/").status_code == 404
    assert secret_of(session, Role.VIEW) != secret


@pytest.mark.parametrize(
    "page", ["settings", "usual-rules/tarot", "share/replace", "share/running/replace"]
)
def test_a_viewing_link_changes_no_setting(client, group, page):
    assert client.post(view_url(group, page), {"name": "X"}).status_code == 403
