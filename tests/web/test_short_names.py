"""Short names and colours, on the server and on the phone."""

import json
import random
import re
import subprocess

import pytest
from django.conf import settings

from games.parsing.short_names import short_names
from games.web.colours import COLOURS, player_colour
from tests.scorer.node import NODE

STATIC = settings.BASE_DIR / "static"
NAMES = [
    *("Jean", "Jean-Christophe", "Jean-Claude", "Jean-Baptiste", "Jean Charles", "J.-C.", "JC"),
    *("Chris", "Christophe", "Christophine", "Christian", "Christiane", "Christine", "Christ."),
    *("Marie Dupont", "Marie Durand", "Marie Dupond", "Marie D.", "Marie-Antoinette 🌸", "Zoé"),
    *(
        "Marie-Antoinette 🌹",
        "👨‍👩‍👧 les cousins",
        "🇫🇷🇧🇪🇨🇭🇨🇦🇱🇺🇲🇨🇸🇳",
        "-Maximilien-",
        "İbrahim - Éloïse",
    ),
    *("Joueur numéro 1", "Joueur numéro 2", "a" * 14 + "b" + "a" * 15, "a" * 14 + "c" + "a" * 15),
]


def tables():
    chance = random.Random(11)
    return [
        (chance.sample(NAMES, chance.randint(1, 9)), chance.choice([0, 0, 4, 6, 9]))
        for _ in range(600)
    ]


@pytest.mark.parametrize(
    ("names", "length", "expected"),
    [
        (["Jean-Christophe", "Jean-Baptiste", "Anne"], 0, ["J.-C.", "J.-B.", "Anne"]),
        (["Jean-Christophe", "Jean-Claude"], 7, ["J.-Ch.", "J.-Cl."]),
        (["Jean-Christophe", "Jean-Claude"], 12, ["J.-Ch.", "Jean-Claude"]),
        (["Marie Dupont", "Marie Martin"], 9, ["Marie D.", "Marie M."]),
        (["Alexandre", "Alexandra", "Maximilien"], 6, ["Alexandre", "Alexandra", "Maxim."]),
        (["Marie-Christine Dupont", "Marie-Christine Durand"], 9, ["M.-C. Dup.", "M.-C. Dur."]),
        (["Chris", "Christophe"], 6, ["Chris", "Christ."]),
        (["Marie-Antoinette 👩‍🚀", "Marie-Antoinette 👩‍🍳"], 9, ["M.-A. 👩‍🚀", "M.-A. 👩‍🍳"]),
    ],
)
def test_names_are_shortened_as_a_scorer_would(names, length, expected):
    assert short_names(names, length) == expected


def test_no_two_players_are_shortened_alike():
    for names, length in tables():
        assert len(set(short_names(names, length))) == len(names)


def test_the_phone_shortens_and_colours_as_the_server_does():
    script = f"""
        import {{ readFileSync }} from "node:fs";
        const source = readFileSync({json.dumps(str(STATIC / "js/web/short-names.js"))}, "base64");
        const phone = await import(`data:text/javascript;base64,${{source}}`);
        const names = JSON.parse(readFileSync(0, "utf8")).map((one) => phone.shortNames(...one));
        console.log(JSON.stringify([names, [...Array(24).keys()].map(phone.playerColour)]));
    """
    command = [NODE, "--input-type=module", "--eval", script]
    names, colours = json.loads(
        subprocess.check_output(command, input=json.dumps(tables()).encode())
    )
    assert names == [short_names(*table) for table in tables()]
    assert colours == [player_colour(index) for index in range(24)]


def test_pictures_and_pages_have_the_same_colours():
    styles = (STATIC / "css/base.css").read_text()
    assert tuple(re.findall(r"\.colour-\d+ \{ --on-light: (#\w+)", styles)) == COLOURS


def test_a_first_name_is_better_than_initials_unless_it_is_shared():
    names = ["Valérie Blanc", "Anne Martin", "Pauline Roux", "Pauline Petit", "Zoé"]
    assert short_names(names) == ["Valérie", "Anne M.", "P. Roux", "P. Pet.", "Zoé"]
