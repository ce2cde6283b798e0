from games.rules.tarot.deal import (
    PLAYERS_WITH_PARTNER,
    POIGNEE_SIZES,
    POIGNEE_TRUMPS,
    TARGETS,
    Poignee,
    TarotDeal,
    TarotRules,
)
from games.tarot.words import CHELEM_LINES, CONTRACTS, POIGNEES

PACK = 78
CHIEN = {3: 6, 4: 6, 5: 3}


def figures(rules: TarotRules, players: int) -> dict[str, object]:
    sizes = (POIGNEES[size] for size in POIGNEE_SIZES)
    chelem = rules.chelem
    chelems = (chelem.announced, chelem.made, -chelem.failed, -chelem.defence)
    return {
        "hand": (PACK - CHIEN[players]) // players,
        "chien": CHIEN[players],
        "defenders": players - 1,
        "with_partner": players == PLAYERS_WITH_PARTNER,
        "contracts": [(key, CONTRACTS[key], value) for key, value in rules.offered],
        "targets": TARGETS,
        "poignees": list(zip(sizes, POIGNEE_TRUMPS[players], rules.poignees, strict=True)),
        "chelems": list(zip(CHELEM_LINES.values(), chelems, strict=True)),
    }


def examples(rules: TarotRules, players: int) -> list[TarotDeal]:
    made = TarotDeal(
        taker=0,
        contract="garde",
        bouts=2,
        points=49,
        partner=2 if players == PLAYERS_WITH_PARTNER else None,
        poignees=(Poignee("simple", by=0 if rules.poignee_to == "holder" else None),),
        petit_au_bout="attack",
    )
    down = TarotDeal(1, "prise", bouts=1, points=44, miseres=(2,) if rules.misere else ())
    return [made, down]
