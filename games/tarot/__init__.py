from games.base.definition import GameDefinition
from games.base.tournament_format import TournamentFormat
from games.rules import GAMES
from games.tarot import csv_columns, demo, rule_book, sheet
from games.tarot.deal_form import TarotForm
from games.tarot.house_rules import HOUSE_RULES
from games.tarot.statistics import TarotStatistics
from games.tarot.words import TarotWords

DEFINITION = GameDefinition(
    game=GAMES["tarot"],
    words=TarotWords(),
    deal_form=TarotForm,
    house_rules=HOUSE_RULES,
    rule_book=rule_book,
    statistics=TarotStatistics(),
    csv_columns=csv_columns,
    tournament=TournamentFormat(
        size=4,
        least_entrants=6,
        usual_deals=5,
        odd_tables=True,
        zero_sum=True,
        contracts_break_ties=True,
    ),
    plausible_deal=demo.play,
    sheet_context=sheet.context,
)
