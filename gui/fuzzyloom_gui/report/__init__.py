"""The report for a manager or a thesis, as a web page or a PDF."""
