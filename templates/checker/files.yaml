# Why a file cannot be read at all.
missing:
  cause: There is no such file.
  remedy: Check its name and folder.
unreadable:
  cause: "It cannot be read: {reason}."
  remedy: Name a readable file.
too_large:
  cause: The file is larger than {megabytes} MB.
  remedy: Check that it is the right file.
not_utf8:
  cause: This is not UTF-8 text.
  remedy: "Save it with the encoding UTF-8 (in Excel: 'CSV UTF-8')."
not_one_file:
  cause: This is not one file of answers.
  remedy: To mark a class, add --key.

# By what the file holds.
not_text:
  pdf: This is a PDF, not a text file.
  zip: This is a zip, Word or Excel file, not a text file.
  office: This is a Word or Excel file, not a text file.
  rich_text: This is rich text, not a text file.
  picture: This is a picture, not a text file.
save_as_text: Save it as plain text.

# By the name of a file that was handed in.
not_answers:
  pdf: This is a PDF, not an answer file.
  document: This is a word processor's document, not an answer file.
  spreadsheet: This is a spreadsheet, not an answer file.
  picture: This is a picture, not an answer file.
  archive: This is an archive, not an answer file.
encrypted:
  cause: It is encrypted, or packed in an unusual way.
  remedy: Pack it as a plain zip.
damaged: It is damaged inside the zip.
# In place of a file's name, for answers that were typed into the LMS.
online_text: online text
