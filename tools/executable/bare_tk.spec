"""Builds the launch baseline as one file, trimmed just as the app is."""

import sys
from pathlib import Path

from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

sys.path.insert(0, str(Path(CONF["specpath"]).parents[1]))

from tools.executable.trimming import UNUSED_MODULES, trimmed

bare = Analysis([str(Path(CONF["specpath"], "bare_tk.py"))], excludes=UNUSED_MODULES)
files = trimmed(bare.binaries + bare.datas)
EXE(PYZ(bare.pure), bare.scripts, files, name="bare_tk", console=False, upx=False)
