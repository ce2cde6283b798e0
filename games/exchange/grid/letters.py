"""Columns as a spreadsheet names them: 0 is A, and 26 is AA."""

from string import ascii_uppercase


def letter(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def column_at(letters: str) -> int:
    number = 0
    for one in letters:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(one) + 1
    return number - 1
