"""The frozen application that every installer carries."""
