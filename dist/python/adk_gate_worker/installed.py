"""Tells libraries from the user's own code."""

import os
import sysconfig

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
EXTENSIONS = sysconfig.get_path("platstdlib") + os.sep


def is_installed(file: str) -> bool:
    """An editable install is not: its files stay in the user's project."""
    folders = file.split(os.sep)
    return (
        "site-packages" in folders
        or "dist-packages" in folders
        or file.startswith((STANDARD_LIBRARY, EXTENSIONS))
    )
