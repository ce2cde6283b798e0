"""What kind of file was sent, and how the preview carries it to the confirmation."""

import base64
import zlib
from typing import Literal

from games import limits
from games.refusals import TooLarge
from games.rules.outcome import Problem, Refused

Kind = Literal["json", "workbook", "text"]

ZIP_START = b"PK\x03\x04"  # of an xlsx or an ods
_XLS_START = b"\xd0\xcf\x11\xe0"  # also of an xlsx under a password
_REFUSED_STARTS = {
    b"%PDF-": "file_picture",
    b"\x89PNG": "file_picture",
    b"\xff\xd8\xff": "file_picture",
    b"GIF8": "file_picture",
    b"II*\x00": "file_picture",
    b"MM\x00*": "file_picture",
    b"RIFF": "file_picture",  # WebP
    b"\x00\x00\x00": "file_picture",  # HEIC, from an iPhone
    b"\x1f\x8b": "file_unknown",
    b"{\\rtf": "file_unknown",
    b"SQLite format": "file_backup",
}
# Byte-order marks, the zeros of UTF-16, and white space.
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


class TooLargeToSend(TooLarge):
    def __init__(self) -> None:
        super().__init__(Problem("upload_too_large", params={"limit": limits.IMPORT_BYTES >> 20}))


def too_large() -> Refused:
    return Refused(Problem("file_too_large", params={"limit": limits.IMPORT_BYTES >> 20}))


def kind_of(data: bytes) -> Kind:
    text = data.lstrip(_BEFORE_TEXT)
    is_json = text.startswith(b"{") or b'"format":' in text[:100]
    if len(data) > limits.IMPORT_BYTES and not is_json:  # an export has the request's own limit
        raise TooLargeToSend
    for start, code in _REFUSED_STARTS.items():
        if data.startswith(start):
            raise Refused(Problem(code))
    if data.startswith((ZIP_START, _XLS_START)):
        return "workbook"
    if not text:
        raise Refused(Problem("file_empty"))
    return "json" if is_json else "text"


def packed(data: bytes) -> str:
    """A file as the value of a form field, so that nothing is stored before it is confirmed."""
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def unpacked(field: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(field), limits.EXPORT_BYTES + 1)
    except (ValueError, zlib.error):
        raise Refused(Problem("file_damaged")) from None
    if len(data) > limits.EXPORT_BYTES:
        raise too_large()
    if not unpacker.eof:
        raise Refused(Problem("file_damaged"))
    return data
