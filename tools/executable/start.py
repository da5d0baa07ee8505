"""The executable's first script."""

import sys

from wordclass.cli.main import main

sys.exit(main())
