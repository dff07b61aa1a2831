"""Asks before quitting with edits that could not be saved."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from sheetapp.i18n import joined, tr
from sheetapp.play.core.events import Topic
from sheetapp.play.files.autosave import Autosave
from sheetapp.play.files.character_saver import CharacterSaver
from sheetapp.play.files.workspace import Workspace


def may_quit(parent: QWidget, workspace: Workspace, unsaved: list[Autosave]) -> bool:
    characters = {saver: each for each, saver in workspace.savers.items()}
    copied = [saver for saver, each in characters.items() if saver.copied == each.character]
    at_risk = [saver for saver in unsaved if saver not in copied]
    if not at_risk:
        return True
    first, names = at_risk[0], joined(", ", [saver.title for saver in at_risk])
    text = tr("These edits are not saved, and quitting loses them: {names}", names=names)
    if all(isinstance(saver, CharacterSaver) and saver.is_kept_aside for saver in at_risk):
        text = tr(
            "These edits are not saved in their files, and will be offered at the next launch: "
            "{names}",
            names=names,
        )
    box = QMessageBox(QMessageBox.Icon.Warning, str(tr("Not Saved")), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(str(joined("\n\n", [text, first.problem.text if first.problem else ""])))
    leave = box.addButton(str(tr("Quit Anyway")), QMessageBox.ButtonRole.DestructiveRole)
    stay = box.addButton(str(tr("Keep Playing")), QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(stay)
    box.setDefaultButton(stay)
    if isinstance(first, CharacterSaver):
        copy = box.addButton(str(tr("Save a Copy…")), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(copy)
    box.exec()
    box.deleteLater()
    if isinstance(first, CharacterSaver) and box.clickedButton() is copy:
        workspace.session.events.emit(Topic.COPY_ASKED, characters[first])
    return box.clickedButton() is leave
