"""The pages under docs/ lead only to what exists, and leave out no page, command or flag."""

import re
from pathlib import Path

import pytest

from sheetapp.cli import arguments

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def links(page):
    """Each link that stays in the repository, as a path and an anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_each_link_leads_somewhere(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_each_page_is_listed_and_each_picture_is_shown():
    docs = (ROOT / "docs").resolve()
    lists = [ROOT / "README.md", docs / "README.md", docs / "developers" / "README.md"]
    listed = {path for page in lists for path, _ in links(page)}
    assert set(docs.rglob("*.md")) - listed == set()
    shown = {path for page in PAGES for path, _ in links(page)}
    assert set(docs.glob("pictures/*")) - shown == set()


def test_the_interface_page_has_every_command_and_flag(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            arguments.parse([*command, "--help"])
        return capsys.readouterr().out

    commands = re.findall(r"[.;]\s+(\w+):\s", help_of())
    assert {"new", "serve"} <= set(commands)
    flags = re.findall(
        r"(?m)^  (?:-\w.*?, )?(--[\w-]+)", help_of() + "".join(map(help_of, commands))
    )
    page = (ROOT / "docs" / "developers" / "interface.md").read_text("utf-8")
    assert [each for each in commands if f"`sheetapp {each} " not in page] == []
    assert set(flags) - set(re.findall(r"--[\w-]+", page)) == set()
