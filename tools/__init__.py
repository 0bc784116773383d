"""Programs for developers. They are no part of the plugin."""
