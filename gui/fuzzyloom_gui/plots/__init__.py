"""pyqtgraph plots. They draw what they are given and know nothing of the document."""
