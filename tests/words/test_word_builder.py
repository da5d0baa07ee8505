"""The tool that builds the word sets."""

import sys
import zlib

import pytest

from tools.words import patterns, public, rulings, tiers
from tools.words.__main__ import main
from wordclass.engine.errors import UserError
from wordclass.shipped.words import word_set

DICTIONARY = ["hop", "hope", "shop", "shopping", "top"]
needs_sources = pytest.mark.skipif(not public.is_installed(), reason="needs the public sources")


@needs_sources
def test_the_shipped_files_are_what_the_tool_builds():
    built = tiers.build(public.read())
    assert set(built) == {path.stem for path in (rulings.WORDLISTS / "words").iterdir()}
    assert [name for name, words in built.items() if words != set(word_set(name))] == []


@needs_sources
def test_a_source_that_has_changed_is_refused(monkeypatch, tmp_path):
    for archive in public.ARCHIVES:
        (tmp_path / archive.file).write_bytes(b"something else")
    monkeypatch.setattr(public, "DOWNLOADS", tmp_path)
    with pytest.raises(UserError, match="wrong checksum"):
        public.read()


def test_building_without_the_sources_says_how_to_get_them(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(public, "DOWNLOADS", tmp_path)
    assert main(["build"]) == 2
    assert "tools.words fetch" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("=hop", "hop"),
        ("hop box fly toy", "hop hops box boxes fly flies toy toys"),
        ("hop+", "hop hops hopped hopping hopper hoppers hoppy hoppier hoppiest"),
        ("hop*", "hop hope"),
        ("*hop", "hop shop"),
        ("*hop*", "hop hope shop shopping"),
        ("!shop* *op", "hop top"),
        ("zoo*", ""),
    ],
)
def test_patterns_name_the_right_words(written, named):
    assert patterns.expand(written.split(), DICTIONARY) == set(named.split())


def test_an_ending_takes_the_place_of_a_final_e():
    expanded = patterns.expand(["hope+"], (), patterns.VERB_ENDINGS)
    assert expanded == {"hope", "hopes", "hoped", "hoping"}


@pytest.mark.parametrize("mistake", ["Hop", "h*p", "*", "=hop+", "hip-hop", "!"])
def test_a_mistyped_pattern_is_named_rather_than_ignored(mistake):
    with pytest.raises(UserError, match="Cannot read the pattern"):
        patterns.expand([mistake], DICTIONARY)


@pytest.fixture
def ruling(monkeypatch, tmp_path):
    monkeypatch.setattr(rulings, "SOURCES", tmp_path)
    rulings.save(rulings.path_of("blocked"), "# Vegetables\nsprout\n")
    return rulings.path_of("blocked")


def use_editor(monkeypatch, tmp_path, code):
    script = tmp_path / "editor.py"
    script.write_text(f"import sys\n{code}\n", encoding="utf-8")
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" "{script}"')


def test_a_maintainer_edits_and_reads_the_blocked_list(ruling, monkeypatch, tmp_path, capsys):
    use_editor(monkeypatch, tmp_path, "with open(sys.argv[1], 'ab') as f: f.write(b'turnip')")
    assert main(["edit", "blocked"]) == 0
    assert zlib.decompress(ruling.read_bytes()) == b"# Vegetables\nsprout\nturnip"
    assert main(["show", "blocked"]) == 0
    assert capsys.readouterr().out.endswith("sprout\nturnip")


def test_an_editor_that_fails_changes_nothing(ruling, monkeypatch, tmp_path):
    before = ruling.read_bytes()
    use_editor(monkeypatch, tmp_path, "open(sys.argv[1], 'wb').close(); sys.exit(1)")
    assert main(["edit", "blocked"]) == 2
    assert ruling.read_bytes() == before
