"""Where the frozen app starts."""

import os
import sys
from collections.abc import MutableMapping

from sheetapp.cli import main


def restore_environment(environment: MutableMapping[str, str]) -> None:
    """Undoes PyInstaller's settings, or a file manager that we start would load our libraries.

    This process no longer needs them, since the dynamic loader read its path at the start.
    """
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    else:
        environment.pop("LD_LIBRARY_PATH", None)
    for name in list(environment):
        if name.startswith("_PYI_"):
            del environment[name]


if __name__ == "__main__":
    if sys.platform == "linux":
        restore_environment(os.environ)
    sys.exit(main())
