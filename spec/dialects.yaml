# An op that the table lacks is an error in a complete dialect. In any other it is kept as written.
format: 1

dialects:
  stablehlo: complete
  chlo: complete
