"""What there is to say about the selection. It has a place of its own, so it moves no control."""

import re

from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import link
from sheetapp.editor.session import Editor, editor_of
from sheetapp.editor.warnings import warnings_at
from sheetapp.forms.form import Chips, Form, FormContext, Remark
from sheetapp.i18n import tr

_HOW_IT_ROLLS = ("roll", "pool", "at_least", "above", "at_most", "below", "succeeds", "outcomes")


def selection_notes(context: FormContext) -> Form:
    editor = editor_of(context)
    parts = warnings_at(editor, editor.selection) if editor.selection else []
    if _outdates_the_rules(editor, editor.selection):
        words = tr("You have changed this roll. Check that Rules and look still describes it.")
        parts.append(Remark(words))
    if name := _former_name_in_rules(editor, editor.selection):
        words = tr("You have renamed this. Rules and look still says “{name}”.", name=name)
        parts.append(Remark(words))
    came = [e for e in editor.came_with.get(editor.selection, ()) if editor.data.get(e) is not None]
    if came:
        c = Controls(context)
        parts += (
            Remark(tr("These came with it. Click one to change or remove it.")),
            Chips([link(c, each) for each in came]),
        )
    return Form(tr("About the selection"), parts)


def _outdates_the_rules(editor: Editor, path: Path) -> bool:
    """The rules and the tagline are the author's words, and do not follow a roll by themselves."""
    old, new = Draft(editor.as_opened), editor.data
    words = [new.get((key,)) for key in ("rules", "tagline")]
    if path[:1] != ("actions",) or old.get(path) is None or not any(words):
        return False
    is_changed = any(old.get((*path, key)) != new.get((*path, key)) for key in _HOW_IT_ROLLS)
    return is_changed and words == [old.get((key,)) for key in ("rules", "tagline")]


def _former_name_in_rules(editor: Editor, path: Path) -> str:
    """The label that the part had when the editor opened, if only the rules still use it."""
    old, new = Draft(editor.as_opened), editor.data
    if not path or not isinstance(path[-1], str) or None in (old.get(path), new.get(path)):
        return ""
    former, present = old.label(path).strip(), new.label(path).strip()
    if not former or former.casefold() == present.casefold():
        return ""
    texts = (f"{title}\n{new.get(('rules', title))}" for title in new.keys(("rules",)))
    words = "\n".join([str(new.get(("tagline",), "")), *texts])
    if _whole_words(former).search(present):
        words = _whole_words(present).sub("", words)
    return former if _whole_words(former).search(words) else ""


def _whole_words(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
