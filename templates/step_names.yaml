# A step's title is in its table in steps/. Your own copy of this file can rename many steps at once, with lines
# such as `mean: Average`. The line for `pc` is followed by the component's number.
{}
