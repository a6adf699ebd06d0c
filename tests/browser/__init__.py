"""Tests in a real Chromium. As a package, they share one browser and close it when done."""
