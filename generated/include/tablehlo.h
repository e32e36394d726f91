/* Generated from the public headers' names by templates/include/tablehlo.h.j2. Edit those. */
/* All of libtablehlo's API. A program still links only the parts that it calls. */
#ifndef TABLEHLO_H
#define TABLEHLO_H


#endif
