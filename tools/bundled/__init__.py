"""Train the bundled building network."""
