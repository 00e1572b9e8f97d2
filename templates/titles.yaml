# The title of a document is --title, or else the default, followed by the ending for its kind.
default: Principal component analysis
sheet: ""
solutions: ": worked solutions"
scheme: ": marking scheme"
marking: ": marking"
