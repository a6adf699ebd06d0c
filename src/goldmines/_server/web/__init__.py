"""HTTP and WebSocket routes. They translate, and leave every decision to `Games`."""

from .app import create_app

__all__ = ["create_app"]
