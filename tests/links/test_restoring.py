"""A backup from before a session was taken out of a group does not hand it back."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from games.clubs.services.bringing import bring_sessions
from games.links.services.leaving import take_out
from games.links.services.links import live_link
from games.models import Role, Session
from scorekeeper.replaced_links import carry_over
from tests.factories import NAMES, GroupFactory


@pytest.mark.skipif(connection.vendor != "sqlite", reason="restore is SQLite's")
def test_a_session_taken_out_stays_out(transactional_db, session, tmp_path):
    names = dict(session.group.players.values_list("pk", "name"))
    bring_sessions(GroupFactory(name="Les intrus"), [session], names)
    backup = tmp_path / "backup.sqlite3"
    connection.cursor().execute("VACUUM INTO %s", [str(backup)])
    new, _ = take_out(live_link(Session.objects.get(), Role.SCORE))

    assert carry_over(connection.settings_dict["NAME"], backup) == 2

    with closing(sqlite3.connect(backup)) as restored:
        assert not restored.execute("PRAGMA foreign_key_check").fetchall()
        restored.backup(connection.connection)
    session = Session.objects.get()
    assert (session.group.name, session.brought) == ("", False)
    assert live_link(session, Role.SCORE).secret == new.secret
    seated = session.group.players.filter(participations__session=session)
    assert sorted(player.name for player in seated) == NAMES[:4]
