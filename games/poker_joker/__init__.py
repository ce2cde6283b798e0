from games.base.definition import GameDefinition
from games.base.tournament_format import TournamentFormat
from games.poker_joker import csv_columns, demo, rule_book, sheet
from games.poker_joker.deal_form import PokerJokerForm
from games.poker_joker.house_rules import HOUSE_RULES
from games.poker_joker.statistics import PokerJokerStatistics
from games.poker_joker.words import PokerJokerWords
from games.rules import GAMES

DEFINITION = GameDefinition(
    game=GAMES["poker_joker"],
    words=PokerJokerWords(),
    deal_form=PokerJokerForm,
    house_rules=HOUSE_RULES,
    rule_book=rule_book,
    statistics=PokerJokerStatistics(),
    csv_columns=csv_columns,
    tournament=TournamentFormat(size=2, least_entrants=2, usual_deals=2),
    plausible_deal=demo.play,
    sheet_context=sheet.context,
)
