"""Qt's calendar, in the theme's colours."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton

from sheetapp.ui import icons, theme


def plain_calendar() -> QCalendarWidget:
    calendar = QCalendarWidget()
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    # Qt's date editor opens at any stray key, and then grabs the mouse and the keyboard.
    calendar.setDateEditEnabled(False)
    heading = QTextCharFormat()
    heading.setForeground(theme.colour("quiet"))
    heading.setBackground(theme.colour("card"))
    calendar.setHeaderTextFormat(heading)
    for day in Qt.DayOfWeek:
        calendar.setWeekdayTextFormat(day, QTextCharFormat())
    for name, icon in (("prevmonth", "chevron-left"), ("nextmonth", "chevron-right")):
        if button := calendar.findChild(QToolButton, f"qt_calendar_{name}"):
            button.setIcon(icons.icon(icon))
    return calendar
