"""`python -m tools.javascript` lints and type-checks the JavaScript. It needs Node.js 20."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.javascript.checks import complaints, scripts

with TemporaryDirectory() as folder:
    sys.exit(complaints(scripts(), Path(folder)) or None)
