"""Reading characters back out of a PDF that Sheetapp made."""
