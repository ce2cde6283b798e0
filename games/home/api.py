"""Scoring one deal, with no session."""

from dataclasses import asdict, dataclass

from django.http import HttpRequest, HttpResponse

from games.parsing import shapes
from games.rules.checks import Shape
from games.rules.game import Json
from games.rules.outcome import refuse_any, within
from games.web.api import problem_documents, read_body, reply


@dataclass(frozen=True)
class DealToSettle(Shape):
    game: str
    players: int
    deal: Json
    rules: Json | None = None


def settle(request: HttpRequest) -> HttpResponse:
    sent = read_body(request, DealToSettle)
    game = shapes.read_game(sent.game)
    refuse_any(game.check_size("players", sent.players))
    rules = shapes.read_rules(game, sent.rules)
    with within("deal"):
        settlement = game.settle(shapes.read_deal(game, sent.deal), rules, sent.players)
    return reply(
        {
            "scores": settlement.scores,
            "lines": [asdict(line) for line in settlement.lines],
            "warnings": problem_documents(warning.under("deal") for warning in settlement.warnings),
        }
    )
