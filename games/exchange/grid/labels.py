"""The words, French and English, that head a column or start a row without being a name."""

import re
from enum import Enum, auto

from games.parsing.text import unaccented

LONGEST_LABEL = 200


class Label(Enum):
    NUMBER = auto()
    DATE = auto()
    TOTAL = auto()
    NOTE = auto()
    FACT = auto()


_COLUMNS = {
    Label.NUMBER: """n, no, nr, nb, num, numero, number, id, index, donne, deal, manche, mene, main,
        hand, tour, round, partie, game, jeu, coup, ligne, row, session, table, joueur, player""",
    Label.DATE: "date, jour, day, soiree, seance, evening, quand, when, horodateur, timestamp",
    Label.TOTAL: """total, totaux, tot, somme, sum, cumul, cumule, running total, controle, check,
        checksum, verif, verification, balance, solde, sous total, subtotal""",
    Label.NOTE: """note, remarque, remark, commentaire, comment, observation, obs, description,
        detail, divers, memo, info, annonce""",
    Label.FACT: """contrat, contract, enchere, bid, preneur, taker, appele, partenaire, partner,
        donneur, dealer, declarant, declarer, bout, oudler, point, pt, score, ecart, margin,
        poignee, petit au bout, chelem, misere, prime, bonus, mise, resultat, result, gagnant,
        vainqueur, winner, heure, time, duree, lieu, place, moyenne, average, titre, title,
        annee, year, mois, month, semaine, week, saison, season""",
}
_LABELS = {
    " ".join(word.split()): label for label, words in _COLUMNS.items() for word in words.split(",")
}
_AROUND_A_NUMBER = {"de", "du", "d", "la", "of", "nombre"}  # "N° de la donne"
_TOTAL = re.compile(
    r"(sous |sub ?|grand )?(totals?|totaux|tot|sommes?|sums?|cumuls?|bilan|resultats?|results?"
    r"|(scores? )?(final|finaux|total)|final scores?)(?P<more> .*)?"
)
_FIGURE = re.compile(
    r"(moyennes?|moy|average|avg|mean|rangs?|ranks?|ranking|classement|places?|position|ecarts?"
    r"|victoires|wins)( .*)?|max|maximum|min|minimum|meilleur|pire|best|worst|gains?|nombre|count"
)


def folded(text: str) -> str:
    """Lower case, without accents or punctuation."""
    letters = unaccented(text[:LONGEST_LABEL].replace("º", "°").casefold())
    return " ".join(re.findall(r"[^\W_]+", letters))


def label_of(heading: str) -> Label | None:
    words = folded(heading)
    kinds = {_LABELS.get(word) for word in words.split() if word not in _AROUND_A_NUMBER}
    if heading == "#" or kinds == {Label.NUMBER}:
        return Label.NUMBER
    if words.startswith(("date ", "total ", "cumul ")):
        words = words.split()[0]
    return _LABELS.get(words) or _LABELS.get(words.removesuffix("s"))


def says_total(cell: str, *, and_nothing_else: bool = False) -> bool:
    match = _TOTAL.fullmatch(folded(cell))
    return cell in ("Σ", "∑") or bool(match and not (and_nothing_else and match["more"]))


def says_figure(cell: str) -> bool:
    """An average, a rank or the like: neither a deal nor a total."""
    return bool(_FIGURE.fullmatch(folded(cell)))
