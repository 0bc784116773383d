"""The toolbox group Set-up."""
