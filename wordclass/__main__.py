"""`python -m wordclass`."""

import sys

from wordclass.cli.main import main

sys.exit(main())
