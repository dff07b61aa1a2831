"""A folder is small enough to show its parts at a glance."""

from collections import Counter
from pathlib import Path

import sheetapp


def test_no_folder_of_the_package_has_more_than_25_files():
    files = (path for path in Path(sheetapp.__file__).parent.rglob("*") if path.is_file())
    counts = Counter(path.parent for path in files if path.parent.name != "__pycache__")
    assert {folder: count for folder, count in counts.items() if count > 25} == {}
