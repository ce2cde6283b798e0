"""A slip was a row of free scores that balanced a sheet. It becomes the table's totals."""

from typing import Any
from uuid import UUID

from django.db import migrations

SLIP_ID = UUID("00000000-0000-4000-8000-000000000511")


def store_slips(apps: Any, schema_editor: Any) -> None:
    deals, scores = apps.get_model("games", "Deal"), apps.get_model("games", "Score")
    tables = apps.get_model("games", "TournamentTable").objects
    rows = deals.objects.filter(uuid=SLIP_ID, session__tournament_table__isnull=False)
    for table in list(tables.filter(session__in=rows.filter(removed=False).values("session"))):
        table.slip = [0] * table.session.participants.count()
        scored = scores.objects.filter(deal__session=table.session_id)
        for seat, points, uuid, facts in scored.values_list(
            "participant__index", "points", "deal__uuid", "deal__facts"
        ):
            # A penalty is now added to the slip, so it is left out here and no total changes.
            if uuid == SLIP_ID or sum(facts.get("manual", ())) == 0:
                table.slip[seat] += points
        table.save(update_fields=["slip"])
    rows.delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0009_desk_slips_and_undone_rounds")]

    operations = [migrations.RunPython(store_slips)]
