singular: below-two
decimal_mark: comma
quoted: "«\u00a0{text}\u00a0»"
colon: "\u00a0:"
