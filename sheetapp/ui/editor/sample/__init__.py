"""The sample sheet in the middle of the editor, on which parts are selected and dragged."""
