title: Covariance from the plot
hint: The cloud's slope gives the sign of the covariance. Its width and its height show which variance is the larger.
question: Which matrix is closest to the covariance matrix?
solution:
  rising: The cloud rises to the right, so the covariance is positive.
  falling: The cloud falls to the right, so the covariance is negative.
  wider: It is wider than it is tall, so the first variance is the larger.
  taller: It is taller than it is wide, so the second variance is the larger.
