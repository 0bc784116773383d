"""The kinds of parameter. Each has a title for the dialog, and reads what a caller gives.

`values` are numbers, choices and text. `inputs` are files, which are opened as they are read.
`outputs` are claimed before the work starts, and give a function the path to write to.
`signature` finds the parameters of a function in its annotations.
"""
