"""Runs of steps to places that chance alone would seldom reach."""

from contextlib import suppress

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDockWidget,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QSlider,
    QTabBar,
    QWidget,
)

from tests.desktop.monkey import eyes, files, whims
from tests.desktop.monkey.hands import Hands, Lost, Steps, wait_for


def press(hands: Hands, name: str, kind: type[QWidget] = QAbstractButton) -> Steps:
    found = yield from wait_for(lambda: eyes.find(name, kind), 0.1)
    yield from hands.click(hands.pick(found))


def menu(hands: Hands, *path: str) -> Steps:
    """An empty name is any item."""

    def items(name: str) -> list:
        source = eyes.overlay() or eyes.window().menuBar()
        named = [each for each in source.actions() if each.text() and each.isEnabled()]
        return [(source, each) for each in named if not name or eyes.is_called(each, name)]

    for place, name in enumerate(path):
        source, item = hands.pick(items(name))
        yield from whims.choose(hands, source, item)
        if place < len(path) - 1:
            yield from wait_for(
                lambda left=source: isinstance(eyes.overlay(), QMenu) and eyes.overlay() is not left
            )


def clear_the_way(hands: Hands) -> Steps:
    """Back to the main window, with the keyboard."""
    for _ in range(60):
        if not eyes.overlay() and eyes.window().isActiveWindow():
            return
        if not QApplication.activePopupWidget() and not eyes.front().isActiveWindow():
            eyes.front().activateWindow()
            with suppress(Lost):
                yield from wait_for(lambda: eyes.front().isActiveWindow())
        if eyes.overlay():
            yield from hands.key("ctrl+w" if eyes.overlay_kind() == "editor" else "Escape")
    raise AssertionError(f"Stuck at {eyes.front()}")


def float_or_dock(hands: Hands) -> Steps:
    if not eyes.shown(QDockWidget) or hands.random.random() < 0.3:
        yield from hands.key(hands.pick(["F1", "F9", "ctrl+d"]))
    docks = [each for each in eyes.shown(QDockWidget) if not eyes.area(each).isEmpty()]
    dock = hands.pick([each for each in docks if each.isFloating()] * 3 + docks)
    title = dock.mapToGlobal(QPoint(20, 12))
    way = hands.pick(["button", "button", "double click", "drag"])
    if way == "button":
        buttons = eyes.shown(QAbstractButton, dock)
        floats = [each for each in buttons if eyes.is_called(each, "Float or dock {panel}")]
        yield from hands.click(hands.pick(floats))
    elif way == "drag":
        main = eyes.window().geometry()
        across = hands.pick([main.left() + 5, main.center().x(), main.right() - 5])
        yield from hands.drag(title, QPoint(across, main.center().y()), "a dock's title")
    else:
        yield from hands.click_at(title, "a dock's title", way)


def resize(hands: Hands) -> Steps:
    size = hands.pick(["1366 768", "1580 860", "1580 860", "1100 700", "800 600", "300 300"])
    hands.journal.note("window size", size)
    main = eyes.window().winId()
    yield from hands.send(f"windowmove {main} 0 0 windowsize {main} {size}")


def zoom(hands: Hands) -> Steps:
    key = hands.pick(["ctrl+equal", "ctrl+minus", "ctrl+0", "ctrl+0"])
    yield from hands.key(*[key] * hands.pick([1, 1, 1, 2, 5]))


def theme(hands: Hands) -> Steps:
    yield from menu(hands, "View", "Theme", hands.pick(["Light", "Dark"]))


def language(hands: Hands) -> Steps:
    yield from menu(hands, "View", "Language", "")


def any_menu(hands: Hands) -> Steps:
    paths = [("File", "Games"), ("Character", "Earlier Versions"), ("Edit",), ("Dice",), ("Help",)]
    paths += [("Character",), ("Character", "Bring Back Deleted")]
    yield from menu(hands, *hands.pick(paths), "")


def switch_game(hands: Hands) -> Steps:
    def game() -> list[str]:
        return [each.accessibleDescription() for each in eyes.find("Game")]

    before = game()
    yield from menu(hands, "Character", "Game", "")
    yield from wait_for(lambda: game() not in ([], before), 0.1)
    hands.journal.note("game switched")


def export(hands: Hands) -> Steps:
    """And opens the PDF again."""
    path = files.DOCUMENTS / f"export-{hands.journal.tally['step']}.pdf"
    yield from hands.key("ctrl+e")
    yield from wait_for(eyes.overlay)
    yield from wait_for(lambda: eyes.front().isActiveWindow())
    if eyes.find("Several") and hands.random.random() < 0.6:
        yield from press(hands, "Several")
        yield from press(hands, "All or none")
    if hands.random.random() < 0.3:
        yield from press(hands, "Fillable PDF")
    ticked = sum(
        checklist.item(row).checkState() == Qt.CheckState.Checked
        for checklist in eyes.shown(QListWidget)
        for row in range(checklist.count())
    )
    yield from press(hands, "Export PDF…")
    yield from files.answer(hands, path)
    if hands.random.random() < 0.2:
        yield from hands.key(hands.pick(["Escape", "Return", "ctrl+e"]))
    yield from wait_for(path.exists, 2 + ticked / 2)
    hands.journal.note("export")
    if ticked >= 5:
        hands.journal.note("export of five")
    yield from clear_the_way(hands)
    yield from hands.key("ctrl+o")
    yield from files.answer(hands, path)
    yield from wait_for(lambda: eyes.find("Open the Library’s"))
    hands.journal.note("PDF opened")


def print_to_file(hands: Hands) -> Steps:
    yield from hands.key("ctrl+p")
    yield from wait_for(lambda: eyes.overlay() and eyes.front().isActiveWindow())
    yield from press(hands, "Print…")
    yield from wait_for(files.is_asking)


def fight(hands: Hands) -> Steps:
    if not eyes.find("Add foes"):
        yield from hands.key("ctrl+t")
    yield from press(hands, "Add characters")
    hands.journal.note("party")
    for _ in range(2):
        if eyes.overlay() and (buttons := eyes.shown(QAbstractButton)):
            yield from hands.click(hands.pick(buttons))
    yield from clear_the_way(hands)
    yield from press(hands, "Add foes")
    yield from wait_for(eyes.overlay)
    yield from hands.type(hands.pick(["goblin x3", "Ogre"]))
    yield from hands.key("Return")
    yield from hands.key("ctrl+Return")
    yield from wait_for(lambda: eyes.find("Round {round}", QLabel))
    hands.journal.note("fight")
    moves = ["Roll initiative", "Next turn", "Roll for {name}", "Harm or heal {name}", "Contest"]
    moves += ["Roll for {name}", "Target", "Conditions of {name}", "More for {name}", "Loot"]
    moves += ["More", "Everyone rolls", "Harm or heal", "Keep the order"]
    for _ in range(10):
        there = [name for name in (*moves, "Rest", *["Apply to…"] * 5) if eyes.find(name)]
        yield from press(hands, hands.pick(there))
        yield from _wander(hands, 5)


def prepare(hands: Hands) -> Steps:
    if not eyes.find("Prepare"):
        yield from hands.key("ctrl+t")
    if hands.random.random() < 0.3:
        yield from press(hands, "Parties")
        yield from _wander(hands, 2)
        yield from clear_the_way(hands)
    yield from press(hands, "Prepare")
    yield from press(hands, "New encounter")
    yield from hands.type(hands.pick(whims.TEXTS))
    yield from press(hands, "Add a foe")
    yield from _wander(hands, 3)
    hands.journal.note("encounter")
    yield from clear_the_way(hands)
    yield from press(hands, hands.pick(["Start {name}", "Start {name}", "Make a set", "New foe"]))
    yield from _wander(hands, 3)


def roll(hands: Hands) -> Steps:
    yield from hands.key("ctrl+d")
    yield from hands.type(hands.pick(whims.ROLLS))
    yield from hands.key("Return")


def real_dice(hands: Hands) -> Steps:
    def asked() -> list:
        return eyes.find("What does your {die} show?", QLineEdit)

    if not any(each.isChecked() for each in eyes.find("I throw real dice")):
        yield from menu(hands, "Dice", "I Throw Real Dice")
    yield from roll(hands) if hands.random.random() < 0.5 else hands.key("ctrl+1")
    yield from wait_for(asked, 0.1)
    for _ in range(8):
        yield from hands.type(hands.pick("0123456"))
        if not asked():
            hands.journal.note("real dice")
            break
    if hands.random.random() < 0.7:
        yield from menu(hands, "Dice", "I Throw Real Dice")


def undo(hands: Hands) -> Steps:
    if not eyes.find("Undo"):
        yield from press(hands, "Lock for Play")
    yield from press(hands, "Undo")
    yield from wait_for(lambda: eyes.find("Redo"), 0.1)
    hands.journal.note("undo")


def _wander(hands: Hands, steps: int) -> Steps:
    """Through popovers, for as long as one leads to the next."""
    for _ in range(steps):
        if eyes.overlay_kind() == "popover":
            yield from hands.click(hands.pick(eyes.shown(QAbstractButton)))


def extras(hands: Hands) -> Steps:
    yield from press(hands, "Add an effect or a counter")
    yield from wait_for(eyes.overlay)
    yield from _wander(hands, 6)
    yield from clear_the_way(hands)
    yield from hands.click(hands.pick(eyes.find("Edit {field}") + eyes.find("Details of {name}")))
    hands.journal.note("effect or row edited")
    yield from _wander(hands, 6)


def journal(hands: Hands) -> Steps:
    if not eyes.find("New entry"):
        yield from hands.key("ctrl+j")
    yield from press(hands, "New entry")
    yield from hands.type(hands.pick(whims.TEXTS))
    hands.journal.note("journal entry")
    if hands.random.random() < 0.6:
        yield from hands.key("ctrl+j")


def portrait(hands: Hands) -> Steps:
    yield from press(hands, "Portrait")
    yield from wait_for(eyes.overlay)
    yield from press(hands, hands.pick(["Crop…", "See large", "Paste", "Elf"]))


def half_screen(hands: Hands) -> Steps:
    main = eyes.window().winId()
    yield from hands.send(f"windowmove {main} 0 0 windowsize {main} {hands.pick([683, 400])} 768")
    yield from hands.key(*(f"ctrl+{hands.pick('123456')}" for _ in range(2)))
    yield from press(hands, "Dice tray")
    hands.journal.note("drawer")


def show_a_sheet(hands: Hands) -> Steps:
    yield from hands.key("alt+Home")
    if eyes.find("Add foes"):
        yield from hands.key("ctrl+t")
    starts = [each for each in eyes.shown(QAbstractButton) if ": " in eyes.label(each)]
    yield from hands.click(hands.pick(starts))


def _show_everything(hands: Hands) -> Steps:
    """A new character of the test game that has pages, boxes and offers."""
    if eyes.find("Add foes"):
        yield from hands.key("ctrl+t")
    yield from hands.key("alt+Home")
    yield from menu(hands, "Character", "Game", "Everything")
    yield from hands.key("ctrl+shift+n")


def pages_and_boxes(hands: Hands) -> Steps:
    yield from _show_everything(hands)
    for _ in range(3):
        tabs = hands.pick((yield from wait_for(lambda: eyes.find("Pages of the sheet", QTabBar))))
        page = hands.pick([n for n in range(tabs.count()) if n != tabs.currentIndex()])
        yield from hands.click_at(tabs.mapToGlobal(tabs.tabRect(page).center()), "a page's tab")
        if eyes.find("Pages of the sheet", QTabBar) == [tabs] and tabs.currentIndex() == page:
            hands.journal.note("page turned")
        names = ("Stress", "Harm", "Momentum", "Doom", "Renown")
        for boxes in [each for name in names for each in eyes.find(name, QSlider)][:2]:
            before, spot = boxes.value(), boxes.mapToGlobal(boxes.centre_of(2).toPoint())
            if eyes.area(boxes).contains(spot):
                yield from hands.click_at(spot, "a box")
                if boxes.value() != before:
                    hands.journal.note("box marked")


def offers(hands: Hands) -> Steps:
    def result() -> list[str]:
        return [each.accessibleDescription() for each in eyes.find("Latest roll", QWidget)]

    yield from _show_everything(hands)
    yield from hands.key("ctrl+1")
    for _ in range(2):
        before = result()
        yield from hands.key("F6")
        yield from wait_for(eyes.overlay, 0.2)
        yield from _wander(hands, 6)
        yield from clear_the_way(hands)
        if result() != before:
            hands.journal.note("offer taken")


def edit_a_game(hands: Hands) -> Steps:
    if hands.random.random() < 0.5:
        yield from menu(hands, "File", "Games", "Make Your Own Game…")
    else:
        yield from menu(hands, "Edit", "Edit This Game")
    yield from wait_for(eyes.overlay, 2)
    if eyes.overlay_kind() == "dialog":
        yield from hands.click(hands.pick(eyes.find("Make it") + eyes.find("Edit a Copy")))
    yield from wait_for(lambda: eyes.overlay_kind() == "editor", 2)
    for _ in range(hands.random.randint(40, 120)):
        if not eyes.editor():
            return
        with suppress(Lost):
            yield from _drag_onto_sheet(hands) if hands.random.random() < 0.2 else whims.whim(hands)
    if eyes.overlay_kind() == "editor" and eyes.find("Undo"):
        hands.journal.note("game edited")


def _drag_onto_sheet(hands: Hands) -> Steps:
    sheet = hands.pick(eyes.find("Sample sheet", QWidget))
    widget = hands.pick([each for each in eyes.shown(QAbstractButton) if eyes.area(each).isValid()])
    amid = hands.pick(["", "", "", "", "Escape", "ctrl+z", "ctrl+2"])
    start, end = hands.spot(eyes.area(widget)), hands.spot(eyes.area(sheet))
    return hands.drag(start, end, eyes.label(widget), amid)


# Each with its share, and the kinds of thing that it is there to reach.
ERRANDS = {
    float_or_dock: (5, {"float", "re-dock"}),
    resize: (3, {"resize"}),
    zoom: (2, {"zoom"}),
    theme: (1, {"theme"}),
    language: (1, {"language"}),
    any_menu: (4, {"menu"}),
    switch_game: (2, {"game switched"}),
    export: (1, {"export", "export of five", "PDF opened"}),
    print_to_file: (0.5, {"print dialog"}),
    fight: (2.5, {"party", "fight"}),
    prepare: (1.5, {"encounter"}),
    roll: (3, set()),
    real_dice: (2, {"real dice"}),
    undo: (1, {"undo"}),
    extras: (3, {"effect or row edited"}),
    journal: (1.5, {"journal entry"}),
    portrait: (1, set()),
    half_screen: (1, {"drawer"}),
    pages_and_boxes: (2, {"page turned", "box marked"}),
    offers: (2, {"offer taken"}),
    show_a_sheet: (3, set()),
    edit_a_game: (2, {"editor", "game edited"}),
}
