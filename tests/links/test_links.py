"""Rematches, and the links that lead to them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.ledger import Ledger
from games.links.services.links import (
    live_link,
    note_visit,
    rematch_offered,
    replace_link,
)
from games.links.services.replacing import replace
from games.models import Link, Role, Session, Visit
from games.table.services.sessions import start_rematch
from tests.factories import NAMES, GroupFactory, SessionFactory, add_deal

pytestmark = pytest.mark.django_db


@pytest.fixture
def evening():
    """A session, its rematch, and the rematch of that."""
    first = SessionFactory()
    second = start_rematch(first)
    return first, second, start_rematch(second)


def links_of(sessions, role=Role.SCORE):
    return [live_link(session, role) for session in sessions]


def test_a_rematch_keeps_the_table_and_not_the_deals():
    session = SessionFactory(players=5, playing=4, rules={"misere": 10})
    Session.objects.update(end_deals=12)
    add_deal(session)
    rematch = start_rematch(session)
    assert (Ledger(rematch).names, Ledger(rematch).deals) == (NAMES[:5], [])
    assert (rematch.playing, rematch.rules["misere"], rematch.end_deals) == (4, 10, 12)
    assert (rematch.group, session.group.players.count()) == (session.group, 5)
    assert session.revision == 2  # so that the other phones hear of it


def test_whoever_asks_second_joins_the_same_rematch(evening):
    assert start_rematch(evening[0]) == evening[1]


def test_a_deleted_rematch_is_not_offered(evening):
    Session.objects.filter(pk=evening[1].pk).update(deleted_at=timezone.now())
    assert rematch_offered(live_link(evening[0], Role.VIEW)) is None
    assert start_rematch(evening[0]) not in evening


@pytest.mark.parametrize("role", [Role.VIEW, Role.SCORE])
def test_a_rematch_is_offered_in_the_same_role(evening, role):
    first, second, third = links_of(evening, role)
    assert [rematch_offered(link) for link in (first, second, third)] == [second, third, None]


def test_replacing_a_link_ends_those_that_it_led_to(evening):
    old, viewing = links_of(evening), links_of(evening, Role.VIEW)
    successor = replace_link(old[0])
    new = links_of(evening)
    assert successor == new[0]
    assert not {link.secret for link in old} & {link.secret for link in new}
    assert [rematch_offered(link) for link in new] == [new[1], new[2], None]
    assert links_of(evening, Role.VIEW) == viewing


def test_a_replaced_link_cannot_be_had_again_through_the_earlier_session(evening):
    first, second, _ = links_of(evening)
    replace_link(second)
    assert live_link(evening[0], Role.SCORE) == first
    assert rematch_offered(first) is None


def test_replacing_twice_replaces_once():
    group = GroupFactory()
    link = live_link(group, Role.RUN_GROUP)
    successor = replace_link(link)
    assert replace_link(link) is None
    assert live_link(group, Role.RUN_GROUP) == successor


def test_a_visit_is_written_at_most_once_an_hour(django_assert_num_queries):
    link = live_link(SessionFactory(), Role.VIEW)
    note_visit("phone", link)
    with django_assert_num_queries(1):
        note_visit("phone", link)
    earlier = timezone.now() - timedelta(hours=2)
    Visit.objects.update(seen_at=earlier)
    note_visit("phone", link)
    assert Visit.objects.get().seen_at > earlier


def test_replacing_a_groups_link_writes_no_row_for_each_session():
    group = GroupFactory()
    old = links_of([SessionFactory(group=group) for _ in range(3)])
    rows = Link.objects.count()

    replace(live_link(group, Role.RUN_GROUP))

    assert Link.objects.count() == rows + 2  # the group's own
    assert not Link.objects.filter(pk__in=[link.pk for link in old], revoked_at=None).exists()


def test_a_link_first_asked_for_after_a_rematch_leads_to_it():
    group = GroupFactory()
    session = SessionFactory(group=group)
    replace(live_link(group, Role.VIEW_GROUP))

    rematch = start_rematch(session)

    assert rematch_offered(live_link(session, Role.VIEW)) == live_link(rematch, Role.VIEW)
