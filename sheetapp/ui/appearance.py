"""Language, theme and zoom: from the settings, or else from the system."""

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from sheetapp import languages
from sheetapp.ui import theme
from sheetapp.ui.client import Client

ZOOMS = (75, 90, 100, 110, 125, 150, 175, 200)
_LEAST_GROWN = 125


class Appearance(QObject):
    changed = Signal()
    """Emitted when the language, theme or zoom has changed, so widgets must be rebuilt."""

    def __init__(self, client: Client, language: str | None = None) -> None:
        """`language` overrides the setting, until the player chooses one."""
        super().__init__(client)
        self._stores, self._override = client.stores, language
        self._applied: tuple[str, bool, int] | None = None
        self._qt_words = QTranslator(self)
        QApplication.styleHints().colorSchemeChanged.connect(self.apply)
        self.apply()

    def choose(self, key: str, value: object) -> None:
        if key == "language":
            self._override = None
        self._stores.remember(key, value)
        self.apply()

    def chosen(self, key: str) -> object:
        return (key == "language" and self._override) or self._stores.settings[key]

    @property
    def grows(self) -> bool:
        """Whether the zoom follows the window's size. A zoom that the player chose does not."""
        return bool(self._stores.settings["zoom_grows"] and self._stores.settings["zoom"] == 100)

    @property
    def zoom(self) -> int:
        return int(self._stores.settings["grown_zoom" if self.grows else "zoom"])

    def set_zoom(self, zoom: int, grows: bool = False) -> None:
        self._stores.remember("zoom_grows", grows)
        self.choose("zoom", zoom)

    def let_grow(self, grows: bool) -> None:
        self.set_zoom(100 if grows else self.zoom, grows)

    def zoom_by(self, steps: int) -> None:
        nearest = min(range(len(ZOOMS)), key=lambda i: abs(ZOOMS[i] - self.zoom))
        self.set_zoom(ZOOMS[max(0, min(len(ZOOMS) - 1, nearest + steps))])

    def fit(self, scale: float) -> None:
        """`scale` is how many times larger the window is than the size that sheets are made for."""
        fitting = max((e for e in ZOOMS if _LEAST_GROWN <= e <= 100 * scale), default=100)
        # It is a setting so that the next launch builds its widgets once, at the right size.
        if fitting != self._stores.settings["grown_zoom"]:
            self.choose("grown_zoom", fitting)

    def apply(self) -> None:
        settings = self._stores.settings
        wishes = [str(self.chosen("language")), *QLocale.system().uiLanguages()]
        language = languages.closest(wishes) or languages.ENGLISH
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = {"dark": True, "light": False}.get(settings["theme"], system_is_dark)
        if (wanted := (language, dark, self.zoom)) == self._applied:
            return
        self._applied = wanted
        self._speak(language)
        theme.apply(dark, self.zoom / 100)
        self.changed.emit()

    def _speak(self, language: str) -> None:
        languages.speak(language)
        system = QLocale.system()
        # The system's locale is preferred if it has this language, for its country's date format.
        QLocale.setDefault(system if system.name().startswith(language[:2]) else QLocale(language))
        QApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != languages.ENGLISH and self._qt_words.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._qt_words)
