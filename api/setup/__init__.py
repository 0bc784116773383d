"""The toolbox group Set-up: data to try the algorithms on."""
