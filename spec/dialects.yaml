# An op that the table lacks is an error in a complete dialect. In any other it is kept as written.
# Only upstream's test tools know a testing dialect. Its other readers take such an op in generic
# form alone, and tell its properties from its attributes, so `print` keeps both as they were.
format: 1

dialects:
  stablehlo: complete
  chlo: complete
  check: testing
  interpreter: testing
