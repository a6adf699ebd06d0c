"""The routes that programs may rely on, and their reference."""
