"""What has changed between a register of buildings and a detection."""
