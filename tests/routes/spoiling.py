"""Turns a good request into a bad one."""

import json
from dataclasses import replace

from tests.routes.club import HOSTILE
from tests.routes.sending import Upload

NUMBERS = [0, 1, 2, 3, 5, 7, 24, -1, 32_768, 2**31, 2**63, -(2**63) - 1, 10**30, 10**400]
TEXTS = [
    *map(str, NUMBERS),
    *("", " ", "-", ".", ",", "0.5", "-0", "1e999", "1e-999", "NaN", "inf", "0x10", "1_0"),
    *("9" * 12, "-" + "9" * 12, "9" * 5000, "²", "٣", "½", "−3", "true", "null", "[]", "on"),
    *("\0", "a\0b", "\ud800", "\r\nX: y", "\u202eevil", "\u0301", "İß" * 15, "🂡" * 30, "x" * 3000),
    *("0001-01-01", "9999-12-31", "2026-02-30", "31/12/9999", "9999", "0000"),
    *("//[", "../..", "%", "%00", "a=1&" * 1100, "{{ 1 }}", "' OR 1=1 --", HOSTILE),
    *("00000000-0000-0000-0000-000000000000", "A" * 22),
]
JSON_VALUES = [
    *NUMBERS,
    *(None, True, False, 0.5, -0.0, 1e308, float("nan"), float("inf")),
    *([], {}, [[]], [None], [0] * 3000, [[0, 1]] * 500, {"": {}}, {"manual": []}, {"\0": 1}),
    json.loads("[" * 12 + "]" * 12),
    json.loads('{"a":' * 100 + "1" + "}" * 100),
]
BYTES = [
    b"",
    b"\0",
    b"\xff\xfe",
    b'"',
    b"\n",
    b";",
    b"PK\x03\x04",
    b"[" * 20_000,
    b"1e999",
    b"9" * 5000,
]
HEADERS = [
    *("CONTENT_TYPE", "HTTP_ACCEPT", "HTTP_ACCEPT_LANGUAGE", "HTTP_HOST", "HTTP_HX_REQUEST"),
    *("HTTP_IF_NONE_MATCH", "HTTP_ORIGIN", "HTTP_REFERER", "HTTP_X_FORWARDED_FOR"),
]
COOKIES = ["device", "django_language", "csrftoken", "messages"]


def spoil(request, asked, random):
    """`asked` holds the names of the fields that the view was seen to look for."""
    spoilt = replace(request, headers={"HTTP_HX_REQUEST": "true"} if random.random() < 0.2 else {})
    for _ in range(random.choice((1, 1, 2, 3))):
        spoilt = _spoil_once(spoilt, asked, random)
    return spoilt


def _spoil_once(request, asked, random):
    where = random.random()
    if where < 0.05:
        steps = request.path.split("/")
        steps[random.randrange(1, len(steps))] = random.choice(
            ["0", "999999999", "%00", "%ff", "é"]
        )
        return replace(request, path="/".join(steps))
    if where < 0.15 or not (request.query or request.form or request.body or asked):
        return replace(request, headers=request.headers | _header(random))
    if request.body is not None and where > 0.25:
        return replace(request, body=_content(request.body, random))
    if request.method == "POST" and request.body is None:
        return replace(request, form=_fields(request.form, asked, random))
    return replace(request, query=_fields(request.query, asked, random))


def _header(random):
    # As a server hands it over: bytes read as Latin-1, with no control character.
    sent = random.choice(TEXTS).encode(errors="surrogatepass")
    value = bytes(byte for byte in sent if byte >= 32).decode("latin-1")
    if random.random() < 0.4:
        return {"HTTP_COOKIE": f"{random.choice(COOKIES)}={value}"}
    return {random.choice(HEADERS): value}


def _fields(fields, asked, random):
    names = sorted({*(name for name, _ in fields), *asked}) or ["unknown"]
    name = random.choice(names)
    own = [field for field in fields if field[0] == name]
    others = [field for field in fields if field[0] != name]
    if own and isinstance(upload := own[0][1], Upload) and random.random() < 0.9:
        return (*others, (name, Upload(random.choice(TEXTS), _content(upload.content, random))))
    bad = (name, random.choice(TEXTS))
    kept = random.choice([[bad], [bad], [bad], [*own[1:], bad], [*own, bad], own[1:], own * 30])
    return (*others, *kept)


def _content(content, random):
    if not isinstance(content, bytes) and random.random() < 0.95:
        return _json(content, random)
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    cut = random.randint(0, len(content))
    junk = random.choice([*BYTES, random.choice(TEXTS).encode(errors="surrogatepass")])
    return content[:cut] + junk + random.choice([b"", content[cut:], content[cut:]])


def _json(value, random):
    keys = (
        list(value)
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else ()
    )
    if not keys or random.random() < 0.1:
        alike = NUMBERS if isinstance(value, int) else TEXTS
        return random.choice(random.choice([alike, JSON_VALUES]))
    changed, key = value.copy(), random.choice(keys)
    if random.random() < 0.1:
        del changed[key]
    else:
        changed[key] = _json(value[key], random)
    return changed
