# The fixed words of a page. What stands in {braces} is filled in.
language: en
name: Name
student: Student ID
version: Version {code}
sheet: Sheet code {code}
answer: Answer
one_mark: "[{marks} mark]"
marks: "[{marks} marks]"
page: Page {page} of {pages}
open_all: Open all steps
close_all: Close all steps
contents: Contents
