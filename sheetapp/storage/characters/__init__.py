"""Character files, the library and earlier versions."""
