"""The parts of the main window: its central area, docks, banners and status bar."""
