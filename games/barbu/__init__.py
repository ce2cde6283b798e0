from games.barbu import csv_columns, demo, rule_book, sheet
from games.barbu.deal_form import BarbuForm
from games.barbu.house_rules import HOUSE_RULES
from games.barbu.statistics import BarbuStatistics
from games.barbu.words import BarbuWords
from games.base.definition import GameDefinition
from games.base.tournament_format import TournamentFormat
from games.rules import GAMES

DEFINITION = GameDefinition(
    game=GAMES["barbu"],
    words=BarbuWords(),
    deal_form=BarbuForm,
    house_rules=HOUSE_RULES,
    rule_book=rule_book,
    statistics=BarbuStatistics(),
    csv_columns=csv_columns,
    tournament=TournamentFormat(size=4, least_entrants=4, usual_deals=None),
    plausible_deal=demo.play,
    sheet_context=sheet.context,
)
