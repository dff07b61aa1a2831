"""The data folder's own files: settings, parties, the roll log and sharing."""
