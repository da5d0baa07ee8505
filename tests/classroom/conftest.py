import sys

import pytest

from tests.support.classroom import School


@pytest.fixture
def school(tmp_path, monkeypatch):
    """A test fails if the worker thread of any of its PCs meets a bug."""
    bugs = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, bug, trace: bugs.append(bug))
    school = School(tmp_path, monkeypatch)
    yield school
    school.close()
    if bugs:
        raise bugs[0]
