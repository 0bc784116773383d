"""Procedural towns with exact truth. They train the bundled network and are the sample data."""
