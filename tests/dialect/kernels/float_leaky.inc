static inline T SCALAR(acme_leaky_relu)(T operand, T slope)
{
    return operand < 0 ? operand * slope : operand;
}
