"""The toolbox group Point clouds: the ground, surfaces and LiDAR features."""
