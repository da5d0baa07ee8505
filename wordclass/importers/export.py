"""Writes a list as a text or CSV file that reads back as the same list."""

import csv
import io

from wordclass.engine.wordlist import WordList


def file_bytes(word_list: WordList, file_name: str) -> bytes:
    """CSV if the name ends in .csv, otherwise text; both open rightly in Notepad and Excel."""
    out = io.StringIO()
    if file_name.lower().endswith(".csv"):
        csv.writer(out).writerows([("Word", "Sentence"), *word_list.entries])
    else:
        out.writelines(" - ".join(filter(None, entry)) + "\r\n" for entry in word_list.entries)
    return out.getvalue().encode("utf-8-sig")
