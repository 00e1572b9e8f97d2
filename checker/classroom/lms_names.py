"""What Moodle and Canvas call the columns and rows of the tables that they export."""

MOODLE_ID, MOODLE_NAME, MOODLE_STATUS = "identifier", "fullname", "status"
MOODLE_GRADE, MOODLE_MAXIMUM = "Grade", "maximumgrade"
CANVAS_ID, CANVAS_SECTION = "id", "section"
CANVAS_MAXIMUM, CANVAS_TEST_STUDENT = "Points Possible", "Student, Test"
