"""The routes that serve the page alone, and may change in any release."""
