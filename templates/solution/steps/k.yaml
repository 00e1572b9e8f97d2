method: Look for the first cumulative share that is at least ${threshold}$.
# {enough} is the first share that reaches the threshold, and {short} is the one before it.
first_meets: Here ${enough}$ meets it exactly, which is enough.
first_exceeds: Here ${enough}$ exceeds it.
later_meets: Here ${short}$ falls short, and ${enough}$ meets it exactly, which is enough.
later_exceeds: Here ${short}$ falls short, and ${enough}$ exceeds it.
