"""Copying, saving and clearing the roll log."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.play.commands.players import ClearLog
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.evening_export import evenings, save_evening
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.ui.client import Client
from sheetapp.ui.dates import date_text
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.widgets.popover import ChipChoice, Popover


def copy_entries(entries: Sequence[LogEntry]) -> None:
    """In the order in which they were rolled."""
    QGuiApplication.clipboard().setText("\n".join(each.plain_text for each in reversed(entries)))


def copy_result(client: Client) -> None:
    """For a chat."""
    if (active := client.mine.roll) and active.is_logged and not client.refusal:
        QGuiApplication.clipboard().setText(active.log_entry.chat_text)
        client.notices.say(tr("Copied the result"))


def copy_log(client: Client) -> None:
    copy_entries(client.shown_log)


def clear_log(client: Client) -> None:
    if client.session.log.entries:
        client.do(ClearLog())
        remedy = Remedy(tr("Bring Back"), partial(client.do, ClearLog(bring_back=True)))
        client.notices.inform(tr("The log is cleared."), remedy)


def offer_evenings(anchor: QWidget, client: Client) -> None:
    """Of the rolls that the log's filter lets through."""
    chosen, dialogs = client.log_filter, FileDialogs(anchor.window(), client.stores)

    def ask_file(day: date) -> None:
        name, save = (
            tr("Rolls of {date}", date=day.isoformat()),
            partial(save_evening, client.workspace, day, chosen),
        )
        dialogs.ask_to_save(tr("Save an evening as text"), tr("Text files"), name, ".txt", save)

    days = evenings(client.workspace)
    popover = Popover(
        anchor, tr("Save an evening as text"), chosen.label if days else tr("None yet."), 290
    )
    popover.offer(ChipChoice(date_text(day), partial(ask_file, day)) for day in days)
    popover.open()
