"""Reads PDFs back with qpdf and poppler, which share no code with the writer."""

import html
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

needs_pdf_readers = pytest.mark.skipif(
    not all(map(shutil.which, ("qpdf", "pdftotext", "pdffonts", "pdftoppm"))),
    reason="needs qpdf and poppler",
)


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class PrintedPage(NamedTuple):
    width: float
    height: float
    words: list[Word]

    @property
    def text(self):
        return " ".join(word.text for word in self.words)


def run_on(pdf, *command):
    """What a program prints for the PDF, which stands where FILE does. A warning is a failure."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "printed.pdf")
        path.write_bytes(pdf)
        arguments = [str(path) if part == "FILE" else part for part in command]
        done = subprocess.run(arguments, capture_output=True, check=True, timeout=120)
    assert done.stderr == b""
    return done.stdout


def pages_of(pdf):
    """Each page's words, in the order drawn. The file must be sound and nothing may overflow."""
    run_on(pdf, "qpdf", "--check", "FILE")
    xml = run_on(pdf, "pdftotext", "-raw", "-bbox", "-enc", "UTF-8", "FILE", "-").decode()
    pages = []
    for size, body in re.findall(r"<page (.*?)>(.*?)</page>", xml, re.DOTALL):
        words = [
            Word(html.unescape(text), *_numbers(box))
            for box, text in re.findall(r"<word (.*?)>(.*?)</word>", body)
        ]
        pages.append(page := PrintedPage(*_numbers(size), words))
        for word in words:
            assert 36 <= word.left <= word.right <= page.width - 36, word
            assert 30 <= word.top <= word.bottom <= page.height - 30, word
    return pages


def overprinted(page):
    """Pairs of words that lie on top of each other."""
    return [
        (one.text, other.text)
        for place, one in enumerate(page.words)
        for other in page.words[:place]
        if min(one.right, other.right) - max(one.left, other.left) > 1
        and min(one.bottom, other.bottom) - max(one.top, other.top) > 2
    ]


def _numbers(attributes):
    return [float(number) for number in re.findall(r'"(.*?)"', attributes)]
