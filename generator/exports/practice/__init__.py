"""A web page that runs the checker, for any web host or as a SCORM package."""
