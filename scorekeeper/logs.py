"""Keeps secret links out of the log, wherever they stand: a path, a query or an exception."""

import logging
import re

HIDDEN = "[secret]"
# Whatever stands in a secret's place, so that a link cut short is hidden too.
IN_A_PATH = re.compile(r"(/[sgt]/|/api/v1/(?:sessions|tournaments)/)[^/\s]+")
LONG_WORD = re.compile(r"[A-Za-z0-9_-]{20,}")
# A traceback needs its long names. About one secret in a hundred million is spelt like one.
PYTHON_NAME = re.compile(r"[a-z_]+|[A-Z_]+|[A-Za-z]+(Error|Exception|DoesNotExist|Returned)")


def without_secrets(text: str) -> str:
    text = IN_A_PATH.sub(rf"\1{HIDDEN}", text)
    return LONG_WORD.sub(lambda word: word[0] if PYTHON_NAME.fullmatch(word[0]) else HIDDEN, text)


class SecretHidingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))
