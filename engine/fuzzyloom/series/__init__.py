"""Forecasting: a series becomes lagged rows for an ordinary system. See docs/methods/forecasting.md."""
