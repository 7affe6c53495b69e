"""The screens and sheets that all games share."""
