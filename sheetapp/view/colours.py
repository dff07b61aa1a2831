"""The colours of both themes, and the words for choosing a theme or a language."""

from sheetapp.i18n import tr

THEME_LABELS = {"light": tr("Light"), "dark": tr("Dark")}
AS_THE_SYSTEM = tr("As the System")
MACHINE_TRANSLATED = tr("The translations are machine-translated.")

_LIGHT_AND_DARK = {
    "desk": ("#f3eee4", "#191613"),
    "panel": ("#faf7f1", "#201c18"),
    "card": ("#fffdf8", "#292420"),
    "ink": ("#26211b", "#f1eadd"),
    "quiet": ("#6d6456", "#b6ab99"),
    "rule": ("#ddd5c6", "#3c352d"),
    "edge": ("#cdc2ae", "#61574a"),
    "ink_tint": ("#efe9dc", "#373029"),
    "red": ("#a8322a", "#f2958b"),
    "red_tint": ("#f9e9e5", "#452925"),
    "purple": ("#5f3f9e", "#c0aaf4"),
    "purple_tint": ("#eee8f8", "#362d4c"),
    "gold": ("#855f08", "#e4ba58"),
    "gold_tint": ("#f8efd6", "#3e331b"),
    "amber": ("#d59a1a", "#e9b53c"),
    "teal": ("#1f6468", "#7acece"),
    "teal_tint": ("#e1f0ee", "#1f3b3c"),
    "green": ("#2c6a35", "#92d299"),
    "green_tint": ("#e6f1e1", "#263a28"),
}
LIGHT, DARK = ({name: both[i] for name, both in _LIGHT_AND_DARK.items()} for i in (0, 1))
TONES = {"": "ink", "plain": "ink", "good": "green", "warning": "gold", "bad": "red"}
