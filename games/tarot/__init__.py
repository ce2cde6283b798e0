from games.base.definition import GameDefinition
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
    plausible_deal=demo.play,
    sheet_context=sheet.context,
)
