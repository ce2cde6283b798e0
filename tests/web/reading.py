"""Reads a page as a player does."""

import html
import re

from django.test import Client


def english_client():
    return Client(headers={"accept-language": "en"})


def words_of(reply):
    """The text of the page's main part, with single spaces."""
    main = re.search(r"<main.*</main>", reply.text, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main)).split())
