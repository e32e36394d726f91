static inline T SCALAR(acme_softsign)(T operand)
{
    return operand / (1 + fabs(operand));
}
