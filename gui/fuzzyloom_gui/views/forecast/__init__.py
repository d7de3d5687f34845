"""The Forecast tab, and the forecast that it shows."""
