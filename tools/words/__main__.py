"""The maintainer's command: python -m tools.words build | fetch | show NAME | edit NAME."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.words import patterns, public, rulings, tiers
from wordclass.engine.errors import UserError
from wordclass.shipped.words import UNREADABLE

DEFAULT_EDITOR = "notepad" if sys.platform == "win32" else "vi"


def build() -> None:
    for name, words in tiers.build(public.read()).items():
        file = f"{name}.bin" if name in UNREADABLE else f"{name}.txt"
        rulings.save(rulings.WORDLISTS / "words" / file, "\n".join(sorted(words)) + "\n")
        print(f"{file}: {len(words):,} words")


def edit(name: str) -> None:
    """Open a compressed ruling in an editor, leaving no readable copy behind."""
    # The backslashes of a Windows path are not escapes.
    editor = shlex.split((os.environ.get("EDITOR") or DEFAULT_EDITOR).replace("\\", "\\\\"))
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, f"{name}.txt")
        draft.write_bytes(rulings.text_of(name).encode())
        try:
            subprocess.run([*editor, str(draft)], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise UserError(f"{editor[0]} failed, so nothing changed. Set EDITOR.") from error
        text = draft.read_text(encoding="utf-8-sig", errors="replace")
    # Saved before it is checked, so that one slip does not lose the other edits.
    rulings.save(rulings.path_of(name), text)
    patterns.check(rulings.entries_in(text))
    print("Saved. Now run: python -m tools.words build")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.words")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("fetch", help="download the pinned sources with npm and pip")
    commands.add_parser("build", help="write wordlists/words/")
    for command, summary in (("show", "print a compressed ruling"), ("edit", "edit one")):
        commands.add_parser(command, help=summary).add_argument("name", choices=rulings.UNREADABLE)
    args = parser.parse_args(argv)
    try:
        if args.command == "fetch":
            public.fetch()
        elif args.command == "build":
            build()
        elif args.command == "show":
            print(rulings.text_of(args.name), end="")
        else:
            edit(args.name)
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
