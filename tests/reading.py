"""Reads a page as a player does."""

import html
import re

from django.test import Client


def english_client():
    return Client(headers={"accept-language": "en"})


def words_of(reply):
    """The text of the page's main part, with single spaces."""
    return words(re.search(r"<main.*</main>", reply.text, re.DOTALL)[0])


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def rows_of(response):
    bodies = "".join(re.findall("<tbody.*?</tbody>", response.text, re.DOTALL))
    return [words(row) for row in re.findall("<tr.*?</tr>", bodies, re.DOTALL)]
