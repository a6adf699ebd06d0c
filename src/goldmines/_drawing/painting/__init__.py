"""Turns layouts, figures and nuggets into SVG markup."""
