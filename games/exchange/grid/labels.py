"""The words, French and English, that head a column or start a row without being a name."""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from games.parsing.text import unaccented

LONGEST_LABEL = 200


class Label(Enum):
    NUMBER = auto()
    TABLE = auto()
    NAME = auto()
    DATE = auto()
    SCORE = auto()
    TOTAL = auto()
    NOTE = auto()
    FACT = auto()  # of a deal or of a player, and never a score


_COLUMNS = {
    Label.NUMBER: """n, no, nr, nb, num, numero, number, id, index, donne, deal, manche, mene, main,
        hand, tour, round, partie, game, jeu, coup, ligne, row, session, match, sequence, ronde""",
    Label.TABLE: "table, poule",
    Label.NAME: """joueur, joueuse, player, nom, prenom, name, surname, firstname, lastname,
        first name, last name, full name, family name, given name, player name, nom prenom,
        prenom nom, nom et prenom, noms et prenom, noms prenom, nom du joueur, nom de famille,
        nom joueur, patronyme, participant, concurrent, adherent, membre, member, pseudo,
        equipe, team, qui, who""",
    Label.DATE: """date, jour, day, soir, soiree, seance, evening, quand, when, horodateur,
        timestamp""",
    Label.SCORE: "point, pt, score, resultat, result, marque, valeur, value",
    Label.TOTAL: """total, totaux, tot, somme, sum, cumul, cumule, running total, controle, check,
        checksum, verif, verification, balance, solde, sous total, subtotal""",
    Label.NOTE: """note, remarque, remark, commentaire, comment, observation, obs, description,
        detail, divers, memo, info, annonce""",
    Label.FACT: """contrat, contract, enchere, bid, preneur, taker, appele, partenaire, partner,
        donneur, dealer, declarant, declarer, bout, oudler, ecart, margin,
        poignee, petit au bout, chelem, misere, prime, bonus, mise, gagnant,
        vainqueur, winner, heure, time, duree, lieu, place, moyenne, moy, average, titre, title,
        annee, year, mois, month, semaine, week, saison, season, rang, rank, ranking, classement,
        clt, position, licence, license, dossard, matricule, club, comite, age, categorie, indice,
        participation, presence, victoire, telephone, cotisation, hasard, tirage, cagnotte,
        arbitre""",
}
_LABELS = {
    " ".join(word.split()): label for label, words in _COLUMNS.items() for word in words.split(",")
}
_AROUND_A_NUMBER = {"de", "du", "d", "la", "of", "nombre"}  # "N° de la donne"
_TOTAL = re.compile(
    r"(sous |sub ?|grand |nouveau |new )?(totals?|totaux|tot|sommes?|sums?|cumuls?|bilan"
    r"|resultats?|results?|soldes?|a reporter|(scores? |points )?(final|finaux|total|totaux)"
    r"|final scores?)(?P<more> .*)?"
)
_CARRIED = re.compile(
    r"(reports?|reportee?s?|anciens?|anterieurs?|precedente?s?|previous|opening|b f|c f"
    r"|(balance )?(brought|carried|carry) ?(forward|fwd|over))( .*)?"
    r"|.* (reportee?s?|precedente?s?|anterieure?s?|initial|(de|au) depart)"
)
_FIGURE = re.compile(
    r"(moyennes?|moy|average|avg|mean|rangs?|ranks?|ranking|classement|places?|ecarts?|victoires"
    r"|wins|(n |no |numero )?(de )?licences?|dossards?|participations?|presences?|nombre|nb)( .*)?"
    r"|position|max|maximum|min|minimum|meilleur|pire|best|worst|gains?|count"
)
_ROUNDS = (
    "donne|deal|manche|mene|main|hand|tour|round|ronde|partie|game|jeu|coup|match|sequence|seq"
    "|position|pos|session|seance|soiree|journee|semaine|sem|week|day|jour|etape|tournoi|concours"
    "|serie|score|points|pts"
)
_ROUND = re.compile(
    rf"((score|points|pts) )?(({_ROUNDS}|[mdtrsjp]) ?(n |no )?\d+|({_ROUNDS}) ([a-z]|[ivx]+))( .*)?"
    rf"|(\d+ ?(e|er|ere|re|eme|nd|nde|st|rd|th)?|premiere?|\w+ieme|seconde?) ({_ROUNDS})"
)
_DEAL = re.compile(r"\b(donnes?|deals?|menes?|mains?|hands?|coups?)\b")
_A_ROUND = re.compile(r"\b(manche|round|ronde|tour|sequence|seq|position|partie|serie|[mrts] ?\d+)")
_EVENING = re.compile(r"\b(soiree|seance|journee|semaine|sem|week|evening|etape|tournoi|concours)")
_SEAT = re.compile(r"nord|sud|est|ouest|north|south|east|west|[nseow]|(joueur|player|j) ?\d")
_SIGNS = {
    **dict.fromkeys(("+", "plus", "gain", "gains", "gagne", "won", "positif"), 1),
    **dict.fromkeys(("-", "−", "–", "moins", "minus", "perte", "pertes", "perdu", "lost"), -1),
    "negatif": -1,
}
_SIGNED_NAME = re.compile(r"(.*?)\s*\(?([-+−–])\)?", re.DOTALL)


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unaccented(text.replace("º", "°").casefold())))


def folded(text: str) -> str:
    """Lower case, without accents or punctuation."""
    return _folded(text[:LONGEST_LABEL])


def _finder(pattern: str) -> Callable[[str], bool]:
    words = re.compile(pattern)
    return lambda text: bool(words.search(folded(text)))


names_a_contract = _finder(
    r"\b(plis?|levees?|c(oe|œ)urs?|dames?|barbu|reussite|domino|salade|atouts?|derniers?|tricks?"
    r"|hearts|queens|trumps|garde|prise|petite|pousse)\b"
)
says_adjustment = _finder(r"\b(bonus|malus|primes?|penal\w*|amendes?)\b")
says_penalty = _finder(r"\b(malus|penal\w*|amendes?)\b")
says_season = _finder(r"\b(saison|season|championnat|challenge|annee)\b")
# When the file was made, which is not when anyone played.
says_file_date = _finder(
    r"\b(export|generat|genere|imprim|printed|mise? a jour|maj\b|updated|created)"
)
says_summary = _finder(
    r"\b(recap\w*|resume|synthese|bilan|totaux|totals?|cumuls?|classements?|general|summary"
    r"|overall|overview|standings|rankings?|leaderboard|palmares|stats|statistiques)\b"
)
says_table = _finder(r"\b(table|poule) ?(n |no )?(\d+|[a-z])\b")


def label_of(heading: str) -> Label | None:
    words = folded(heading)
    kinds = {_label(word) for word in words.split() if word not in _AROUND_A_NUMBER}
    if heading == "#" or kinds == {Label.NUMBER}:
        return Label.NUMBER
    if len(kinds) == 2 and Label.NUMBER in kinds and not is_round(heading):
        if kinds & {Label.TABLE}:  # "N° de table"
            return Label.TABLE
        if kinds & {Label.FACT, Label.NAME}:  # "N° de licence"
            return Label.FACT
    if words.startswith(("date ", "total ", "cumul ")):
        words = words.split()[0]
    if words.startswith(("nombre ", "nb ", "number of ")):
        return Label.FACT
    if words.endswith((" total", " cumul", " cumule")):  # "Alice cumulé"
        return Label.TOTAL
    return _label(words)


def _label(words: str) -> Label | None:
    return _LABELS.get(words) or _LABELS.get(words.removesuffix("s"))


def is_round(cell: str) -> bool:
    """ "Manche 2", "Séquence A", "3e tour"."""
    return bool(_ROUND.fullmatch(folded(cell)))


def says_total(cell: str, *, and_nothing_else: bool = False) -> bool:
    match = _TOTAL.fullmatch(folded(cell))
    return cell in ("Σ", "∑") or bool(match and not (and_nothing_else and match["more"]))


def says_carried(cell: str) -> bool:
    return bool(_CARRIED.fullmatch(folded(cell)))


def says_figure(cell: str) -> bool:
    """An average, a rank or the like: neither a deal nor a total."""
    return bool(_FIGURE.fullmatch(folded(cell)))


def kind_of_line(text: str) -> str | None:
    """What lines under this label are: deals, rounds or evenings."""
    kinds = {"deals": _DEAL, "evenings": _EVENING, "rounds": _A_ROUND}
    return next((kind for kind, words in kinds.items() if words.search(folded(text))), None)


def says_seat(cell: str) -> bool:
    return bool(_SEAT.fullmatch(folded(cell)))


def sign_of(cell: str) -> int | None:
    """1 for the heading of a column of gains, and -1 for one of losses."""
    return _SIGNS.get(cell.strip("'() ")) or _SIGNS.get(folded(cell))


def without_sign(heading: str) -> tuple[str, str]:
    """ "Alice +" is "Alice" and "+"."""
    found = _SIGNED_NAME.fullmatch(heading[:LONGEST_LABEL])
    return (found[1], found[2]) if found else (heading, "")
