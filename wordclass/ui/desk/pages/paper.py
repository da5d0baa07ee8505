"""The paper that this PC prints on."""

from wordclass.classroom.folder import ClassFolder

PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
_KEPT_AS = "desk/paper"


def paper_of(folder: ClassFolder) -> str:
    """Until it has been chosen, it goes with the class's spelling."""
    usual = "letter" if folder.settings_for(None).spelling == "american" else "a4"
    chosen = folder.preferences.get(_KEPT_AS, usual)
    return chosen if chosen in PAPER_NAMES else usual


def choose_paper(folder: ClassFolder, paper: str) -> None:
    folder.preferences.set(_KEPT_AS, paper)
