/* Generated from the public headers' names by templates/include/tablehlo.h.j2. Edit those. */
/* All of libtablehlo's API. A program still links only the parts that it calls. */
#ifndef TABLEHLO_H
#define TABLEHLO_H

#include <tablehlo/artifacts.h>
#include <tablehlo/builder.h>
#include <tablehlo/custom_calls.h>
#include <tablehlo/dtypes.h>
#include <tablehlo/enums.h>
#include <tablehlo/grid.h>
#include <tablehlo/hlo.h>
#include <tablehlo/matchers.h>
#include <tablehlo/opcodes.h>
#include <tablehlo/ops.h>
#include <tablehlo/patterns.h>
#include <tablehlo/plans.h>
#include <tablehlo/reader.h>
#include <tablehlo/serving.h>
#include <tablehlo/signature.h>
#include <tablehlo/steps.h>
#include <tablehlo/tablehlo.h>
#include <tablehlo/targets.h>
#include <tablehlo/values.h>
#include <tablehlo/visitor.h>
#include <tablehlo/weights.h>

#endif
