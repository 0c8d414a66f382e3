"""What a process leaves in memory as it exits, since to free a job takes 2% of its time."""

from collections import deque

unfreed: deque[object] = deque(maxlen=0)  # nothing, in a program that goes on


def spare_the_last_job() -> None:
    global unfreed
    unfreed = deque(maxlen=1)
