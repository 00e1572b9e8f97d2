lesson: >-
  Sort the eigenvalues, and keep components until their cumulative share first reaches the threshold. Meeting
  it exactly counts. The threshold is a choice that trades simplicity against lost variance; a scree plot
  shows how much each further component would add.
