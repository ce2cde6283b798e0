"""Saying which of a group's players each name of an arriving session stands for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.http import QueryDict

from games.models import Player


@dataclass(frozen=True)
class Match:
    player: Player
    member: int | None  # None for a new player
    new_name: str

    @property
    def field(self) -> str:
        return f"player.{self.player.pk}"


def suggested(arriving: Sequence[Player], suggestions: Mapping[int, int]) -> list[Match]:
    return [Match(player, suggestions.get(player.pk), player.name) for player in arriving]


def sent(arriving: Sequence[Player], data: QueryDict) -> list[Match]:
    """Someone who joined the session since the form was shown has no name, so is asked about."""
    return [
        Match(
            player,
            _member(data.get(f"player.{player.pk}", "")),
            data.get(f"name.{player.pk}", ""),
        )
        for player in arriving
    ]


def matches(rows: Sequence[Match]) -> dict[int, int | str]:
    return {row.player.pk: row.member or row.new_name for row in rows}


def _member(choice: str) -> int | None:
    return int(choice) if re.fullmatch("[0-9]{1,9}", choice) else None
