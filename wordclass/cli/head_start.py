"""Shortens a launch by importing the app on one core while Tk starts on another."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import Thread


@contextmanager
def head_start(arguments: Sequence[str]) -> Iterator[None]:
    """Any failure here is left for the command to meet again and explain."""
    try:
        from wordclass.ui import toolkit
    except ImportError:
        yield
        return
    importing = Thread(target=_import_the_app, args=(arguments,), daemon=True)
    importing.start()
    with suppress(Exception):
        toolkit.started_early.append(toolkit.start_tk())
    importing.join()
    try:
        yield
    finally:
        while toolkit.started_early:  # the command was refused
            toolkit.started_early.pop().destroy()


def _import_the_app(arguments: Sequence[str]) -> None:
    with suppress(Exception):
        from wordclass.engine.registry import LISTINGS

        names = ["cli.play", "ui.window"]
        for game, listing in LISTINGS.items():
            if game in arguments:
                import_module("locale")  # argparse would, when it is first used
                names += ["cli.parsing", "cli.game_arguments", "cli.list_argument"]
                names.append(f"engine.{listing.folder}.game")
                names += [f"ui.scenes.{listing.folder}.{part}" for part in ("scene", "card")]
        for name in names:
            import_module(f"wordclass.{name}")
