# The studies of cell N. Features come in related pairs, and the last two may be left out.
# Keep each name short, and to one word if you can: R and Python print them, and they label arrows.
athletes:
  text: A club tests {count} athletes on the track, in the gym and at rest.
  features: {1: sprint, 2: jump, 3: lift, 4: throw, 5: stamina, 6: pulse}
cars:
  text: A magazine compares {count} models of car.
  features: {1: power, 2: speed, 3: mass, 4: economy, 5: comfort, 6: safety}
countries:
  text: A report compares living conditions in {count} countries.
  features: {1: income, 2: poverty, 3: schooling, 4: literacy, 5: lifespan, 6: disease}
flats:
  text: An agency describes {count} apartments.
  features: {1: area, 2: rooms, 3: noise, 4: greenery, 5: age, 6: insulation}
pupils:
  text: A school records the test scores and the habits of {count} pupils.
  features: {1: algebra, 2: geometry, 3: reading, 4: writing, 5: homework, 6: absence}
lakes:
  text: An ecologist surveys {count} lakes.
  features: {1: algae, 2: clarity, 3: nitrate, 4: phosphate, 5: warmth, 6: depth}
