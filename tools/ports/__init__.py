"""Builds, packages and runs the game for the web, Windows and ARM64."""
