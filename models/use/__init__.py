"""Learning and predicting the use of buildings."""
