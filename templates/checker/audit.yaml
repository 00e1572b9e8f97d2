# The evidence against a claim. {steps} names the wrong steps that it was worked from.
only_follows: It only follows from the wrong {steps}.
right_choice: The right choice is '{value}'.
right_value: The right value is {value}.
# {whole} is the same direction in whole numbers. Under a tie there are many right directions.
right_direction: The right direction is {vector}.
right_direction_whole: The right direction is {vector}, or {whole}.
one_direction: One right direction is {vector}.
one_direction_whole: One right direction is {vector}, or {whole}.
# {causes} are those of mistakes.yaml, joined by `or`.
likely_cause: "Likely cause: {causes}."
or: ", or "
zero_vector: The zero vector has no direction.
length: Its length is {length}, not 1.
other_eigenvalue: u = {vector} is an eigenvector, but of the eigenvalue {own}, not of {value}.
no_multiple: "Cu = {image} is no multiple of u = {vector}: with λ = {value}, λu = {scaled}."
nor_printed: Nor is the printed matrix times u, {image}.
angle: The vector is {angle}° off.
not_the_covariance_of_data: This is not the covariance matrix of the data.
not_the_covariance_of_givens: This is not the covariance matrix of the givens.
not_the_correlation_of_data: This is not the correlation matrix of the data.
not_the_correlation_of_givens: This is not the correlation matrix of the givens.
not_symmetric: It is not symmetric.
rank: Its rank is {rank}, but {rows} points allow at most {most}.
diagonal: A correlation matrix has ones on its diagonal.
sum_not_zero: The sum over the samples must be zero, but it is {total}.
sum_not_one: Shares must add up to 1, but these add up to {total}.
over_trace: "{value} cannot be an eigenvalue: it exceeds the trace, {trace}, which all the eigenvalues add up to."
negative: "{value} cannot be an eigenvalue: a variance is never negative."
too_many: "{positive} eigenvalues are above zero, but {rows} points allow at most {most}."
wrong_sum: They add up to {total}, but the trace is {trace}.
wrong_product: Their product is {product}, but the determinant is {determinant}.
