singular: one
decimal_mark: comma
quoted: „{text}“
colon: ':'
