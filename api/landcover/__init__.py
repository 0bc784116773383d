"""The toolbox group Land cover: classifiers, impervious surfaces and fees."""
