# The HTML sheet as a form. What stands in {braces} is filled in.
how: Work on paper, and type your results below. Then save your answer file at the end of the page, and hand that in.
no_script: To type your answers into this page, open it in a web browser with JavaScript on.
heading: Hand in
answered:
  one: You have answered {answered} of {count} part.
  other: You have answered {answered} of {count} parts.
gaps: Fill in every box.
has_gaps: Some matrix still has empty boxes.
nameless: You have not typed your name or ID at the top.
save: Save answer.yaml
saved: Hand in the file answer.yaml from your downloads. This page sends nothing by itself.
changed: You have changed your answers since you saved the file. Save it again before you hand it in.
kept: What you type stays in this browser. On a shared computer, clear it when you are done.
not_kept: This browser does not let the page keep your typing. Save the file before you leave.
clear_all: Clear all
confirm_clear: This removes everything that you have typed on this sheet.
