"""Keeps a restored backup from bringing back the links that have been replaced since.

In plain SQL that copies whole rows, because either file may come from an earlier release.
"""

import sqlite3
from pathlib import Path
from typing import Any

from scorekeeper import sqlite_files

Row = dict[str, Any]
TARGETS = ("session_id", "group_id", "tournament_id")


def carry_over(later: Path, restored: Path) -> int:
    """Returns how many of the links in `restored` have ended."""
    with sqlite_files.opened(later) as source, sqlite_files.opened(restored) as db, db:
        known = {link["secret"]: link for link in _rows(source, "games_link")}
        live = {_place(link): link for link in known.values() if not link["revoked_at"]}
        links = _rows(db, "games_link")
        present = {link["secret"] for link in links}
        replaced = [
            (link, known[link["secret"]])
            for link in links
            if not link["revoked_at"] and known.get(link["secret"], {}).get("revoked_at")
        ]
        added = []
        for link, ended in replaced:
            db.execute(
                "UPDATE games_link SET revoked_at = ? WHERE id = ?",
                [ended["revoked_at"], link["id"]],
            )
            # With no successor, one is made when it is first asked for.
            if (successor := live.get(_place(ended))) and successor["secret"] not in present:
                pk = _add(db, "games_link", link, secret=successor["secret"], parent_id=None)
                added.append((pk, successor))
                for visit in _rows(source, "games_visit", link_id=successor["id"]):
                    _add(db, "games_visit", visit, link_id=pk)
        secrets = {link["id"]: secret for secret, link in known.items()}
        db.executemany(
            "UPDATE games_link SET parent_id = (SELECT id FROM games_link WHERE secret = ?)"
            " WHERE id = ?",
            [(secrets.get(successor["parent_id"]), pk) for pk, successor in added],
        )
        db.commit()  # the rest of a damaged file may be unreadable
        _take_out_again(source, db)
    return len(replaced)


def _take_out_again(source: sqlite3.Connection, db: sqlite3.Connection) -> None:
    """Or the group that a session was taken out of would lead to its new link."""
    left = {row["uuid"]: row for row in _rows(source, "games_session")}
    homes: dict[int, int] = {}
    for session in _rows(db, "games_session"):
        later = left.get(session["uuid"])
        if not (later and session.get("brought")) or later["group_id"] == session["group_id"]:
            continue
        moves = _rows(source, "games_change", session_id=later["id"], subject="group")
        if not any(move["revision"] > session["revision"] for move in moves):
            continue  # its group was joined to another
        if later["group_id"] not in homes:
            (group,) = _rows(db, "games_group", id=session["group_id"])
            homes[later["group_id"]] = _add(db, "games_group", group, name="", deleted_at=None)
        _move(db, session["id"], homes[later["group_id"]])


def _move(db: sqlite3.Connection, session: int, home: int) -> None:
    for seat in _rows(db, "games_participant", session_id=session):
        (player,) = _rows(db, "games_player", id=seat["player_id"])
        namesakes = _rows(db, "games_player", group_id=home, key=player["key"])
        pk = namesakes[0]["id"] if namesakes else _add(db, "games_player", player, group_id=home)
        db.execute("UPDATE games_participant SET player_id = ? WHERE id = ?", [pk, seat["id"]])
    db.execute("UPDATE games_session SET group_id = ?, brought = 0 WHERE id = ?", [home, session])
    db.execute("DELETE FROM games_imported WHERE session_id = ?", [session])


def _place(link: Row) -> tuple[object, ...]:
    return link["role"], *map(link.get, TARGETS)


def _rows(db: sqlite3.Connection, table: str, **equal: object) -> list[Row]:
    where = " AND ".join(f'"{column}" = :{column}' for column in equal) or "1"
    cursor = db.execute(f"SELECT * FROM {table} WHERE {where}", equal)
    columns = [column[0] for column in cursor.description]
    return [dict(zip(columns, row, strict=True)) for row in cursor]


def _add(db: sqlite3.Connection, table: str, like: Row, **changes: object) -> int:
    known = {column[1] for column in db.execute(f"PRAGMA table_info({table})")} - {"id"}
    row = {column: value for column, value in (like | changes).items() if column in known}
    columns, marks = '", "'.join(row), ", ".join("?" * len(row))
    cursor = db.execute(f'INSERT INTO {table} ("{columns}") VALUES ({marks})', [*row.values()])
    assert cursor.lastrowid
    return cursor.lastrowid
