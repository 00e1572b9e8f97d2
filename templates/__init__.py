"""All wording and layout. Importing this package loads no jinja2, so that pcacheck starts quickly."""
