"""The tile engine: one loop that maps a function over items, in order and in bounded memory.

A `Job` holds the settings, the scratch folder and the progress of one run. Its items run on
`threads` or on a Dask `cluster`, and `process` runs another program under it. A `memo` shares
results among them.
"""

from .job import Feedback, Job, start_job

__all__ = ["Feedback", "Job", "start_job"]
